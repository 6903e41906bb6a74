// The number of routes.
//
// One pass goes backwards over the states that the sweep found. The ways to finish from a state
// are the sum of the ways from the states that it can jump to. Only the jumps that span the current
// stone are held in memory.
#pragma once

#include "core/river.h"

namespace frogjump {

// The count is exact below 2^53, because no term of a sum is larger than the sum, and so none was
// rounded.
double count_routes(const River& river);

}  // namespace frogjump
