// What a picture tells about a whole river: its solution, or someone's attempt at it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/answer/grade.h"
#include "core/picture/marks.h"
#include "core/river.h"

namespace frogjump {

// Where a jump ends that the frog cannot make, or several neighbouring ones.
struct Miss {
  Mark mark;
  std::size_t stone;  // the first stone at or beyond the miss, or the river's size if there is none
  bool is_on_stone;
  Jump cell;   // for a miss in the water before that stone: its place there, from 0
  Jump cells;  // how many neighbouring places are missed, from that one on
  std::string label;
};

struct Story {
  std::string headline;
  std::string footnote;
  std::vector<Mark> marks;  // by stone
  Route route;              // the misses start at its end. If it is empty, no jump leads to them
  std::vector<Miss> misses;
  // The cells of water that the misses need outside the river.
  Jump water_before = 0;
  Jump water_after = 0;
};

Story tell_solution(const River& river);

// This solves nothing, so the story cannot give away whether the river has a route.
Story tell_attempt(const River& river, const Attempt& attempt);

}  // namespace frogjump
