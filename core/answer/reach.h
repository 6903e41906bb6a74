// Which states and stones the frog can reach, and which of those lie on a route.
#pragma once

#include <vector>

#include "core/sweep/arrivals.h"

namespace frogjump {

// For each of the arrivals, those of its frogs that can go on to the last stone.
//
// The frogs on the last stone have finished, and a frog can finish if it can make the jump of one
// that does. So the marks spread backwards from the last block to the first, 64 frogs at a time.
// Only the jumps within a block need more than one pass.
std::vector<Cells> find_finishers(const ArrivalsByBlock& states);

struct StoneReach {
  bool reachable = false;
  bool on_route = false;
};

// One for each stone.
std::vector<StoneReach> reach_of(const ArrivalsByBlock& states);

// The distance from the first stone to the farthest cell that any frog can jump to, stone or water.
Jump farthest_landing(const River& river);

}  // namespace frogjump
