// What a picture shows, whether it is then drawn as text or as SVG.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/answer/explain.h"
#include "core/message.h"
#include "core/river.h"

namespace frogjump {

// In the order of the legend.
enum class Mark {
  route,        // on the best route to the last stone, or to the farthest
  stuck,        // the farthest stone, if it is not the last
  other_route,  // on some route, but not the best
  trap,
  unreachable,
  splash,      // water in which a jump from the farthest stone ends
  water,       // one cell
  wide_water,  // too many cells to draw
};

constexpr bool is_stood_on(Mark mark) {
  return mark == Mark::route || mark == Mark::stuck;
}

struct Item {
  Mark mark;
  std::string label;  // a stone's position, or the cells in wide water
  std::string jump;   // the jump that ends here, if one is shown
};

// Neighbouring stones and the water between them.
struct Stretch {
  std::string left_out;  // a sentence on the stones between this stretch and the one before, if any
  std::vector<Item> items;
};

struct Scene {
  std::string headline;
  std::vector<Stretch> stretches;
  std::vector<Mark> legend;  // the marks that occur
};

// About as many stones as a person can take in.
inline constexpr std::size_t usual_max_shown = 100;

// Solves a river once, and gives scenes of it at any size.
class Survey {
 public:
  explicit Survey(const River& river);

  // With more stones than `max_shown`, it shows the start, the end, and where the frog is stuck.
  [[nodiscard]] Scene scene(std::size_t max_shown) const;

 private:
  struct Stone {
    Mark mark = Mark::unreachable;
    Jump jump = 0;
  };

  void add_stone(std::vector<Item>& items, std::size_t stone) const;
  void add_water_after(std::vector<Item>& items, std::size_t stone) const;
  [[nodiscard]] std::string describe_left_out(std::size_t begin, std::size_t end) const;

  const River& river_;
  std::string headline_;
  std::vector<Stone> stones_;
  std::size_t farthest_ = 0;
  std::vector<JumpRange> splashes_;
};

// A mark's line in the legend.
std::string_view meaning_of(Mark mark);

}  // namespace frogjump
