// Why a river can or cannot be crossed. The search must be complete.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/search/search.h"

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

// The search must have found no route.
Impasse find_impasse(const Search& search);

// One sentence.
std::string explain(const Search& search);

// The sentence for a river with no route, which calls the farthest stone by this name.
std::string explain(const River& river, const Impasse& impasse, const std::string& stone_name);

}  // namespace frogjump
