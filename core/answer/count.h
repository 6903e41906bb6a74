// All routes at once: how many there are, and which stones they use.
//
// One pass goes backwards over the states that the search found. The ways to finish from a state
// are the sum of the ways from the states that it can jump to. Only the jumps that span the current
// stone are held in memory.
#pragma once

#include <vector>

#include "core/search/search.h"

namespace frogjump {

struct RouteCensus {
  // Exact below 2^53: every term of a sum is at most the sum, so none was rounded.
  double count = 0;
  std::vector<bool> use_stone;
};

// The search must have left nothing out.
RouteCensus count_routes(const Search& search);

}  // namespace frogjump
