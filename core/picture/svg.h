// A picture as a self-contained SVG document, which paints its own background.
//
// For the page's game, a stone's position stands in the attribute data-position of its group, the
// frog has the class `frog`, and also `stuck` if it is, and the end of a wrong jump has the class
// `splash`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/picture/story.h"
#include "core/river.h"

namespace frogjump {

// What frog_svg's modifiers ask for.
struct SvgOptions {
  std::size_t width = 372;  // in pixels, from 280 to 4000. This default suits a phone
  bool is_bare = false;
  bool shows_solution = false;  // for the caller, who chooses the story

  // Throws InputError unless the text is a modifier.
  void apply(std::string_view modifier);
};

std::string to_svg(const River& river, const Story& story, const SvgOptions& options = {});

}  // namespace frogjump
