// The best route, from the first stone or from anywhere.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/river.h"
#include "core/search/search.h"

namespace frogjump {

// The fewest jumps; among those the longest last jump, then the longest before that, and so on.
std::optional<Route> best_route(const River& river);

// The best route to the farthest stone that the frog can reach.
Route best_try(const River& river);

// For each stone, the fewest jumps that reach it, or 0 if none do.
std::vector<std::size_t> min_jumps_of(const River& river);

// The next stone on the best route for this frog, whether or not it could have got where it is.
// Nothing if it has no way on, or stands on the last stone.
std::optional<std::size_t> hint(const River& river, Frog frog);

}  // namespace frogjump
