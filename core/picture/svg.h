// A picture as a self-contained SVG document. It is as narrow as a phone, so it never needs to
// shrink. It paints its own background, and each mark has its own shape as well as its own colour.
#pragma once

#include <string>

#include "core/picture/story.h"
#include "core/river.h"

namespace frogjump {

std::string to_svg(const River& river, const Story& story);

}  // namespace frogjump
