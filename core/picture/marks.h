// What a picture can show at a place, and how each of those things looks in text and in SVG.
#pragma once

#include <string_view>

namespace frogjump {

// In the order of the legend. Those before `miss` are stones.
enum class Mark {
  // In an attempt.
  frog,
  stuck_frog,
  stood_on,
  stone,
  // In the solution of a river that has a route.
  best_route,
  other_route,
  trap,
  // In the solution of a river that has none, where every stone within reach is a trap.
  best_try,
  stuck,
  reachable,
  // In either solution.
  unreachable,
  miss,   // where a jump of a stuck frog ends
  wrong,  // where an attempt breaks a rule
  water,
  wide_water,  // too many cells to draw each
  left_out,    // stones that are not shown
};

constexpr bool is_stone(Mark mark) {
  return mark < Mark::miss;
}

struct Look {
  std::string_view meaning;  // its words in the legend
  std::string_view glyph;
  std::string_view shape;  // SVG, with a {} for the x and a {} for the y of its centre
};

const Look& look_of(Mark mark);

}  // namespace frogjump
