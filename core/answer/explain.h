// Why a river can or cannot be crossed.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/sweep/arrivals.h"

namespace frogjump {

struct JumpRange {
  Jump shortest;
  Jump longest;
};

// "1", "2, 3 or 4", "1 to 9 or 20 to 22", or a summary of what would be too long a list.
std::string list_jumps(const std::vector<JumpRange>& ranges);

// The farthest stone reached, and the jumps possible from there. All of them end in the water.
struct Impasse {
  std::size_t stone = 0;
  std::vector<JumpRange> jumps;  // ascending, and no two touch
};

// The river must have no route.
Impasse find_impasse(const ArrivalsByBlock& states);

// One sentence.
std::string explain(const River& river);

// The sentence for a river that has this best route.
std::string explain(const Route& best);

// The sentence for a river with no route, which calls the farthest stone by this name.
std::string explain(const River& river, const Impasse& impasse, const std::string& stone_name);

}  // namespace frogjump
