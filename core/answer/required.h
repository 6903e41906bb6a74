// The stones that no route can do without.
#pragma once

#include <cstddef>
#include <vector>

#include "core/river.h"

namespace frogjump {

// The indexes of the stones that every route stands on, in order. None if there is no route.
//
// A route that does not stand on a stone jumps over it. So a stone is required if no jump of any
// route passes over it, and of the jumps that land on one stone, only the longest matters. That
// costs one sweep, its backward pass, and one walk back along the stones.
std::vector<std::size_t> required_stones(const River& river);

}  // namespace frogjump
