// Questions about one route: the best one.
#pragma once

#include <optional>
#include <vector>

#include "core/river.h"
#include "core/search.h"

namespace frogjump {

// The fewest jumps; among those the longest last jump, then the longest before that, and so on.
std::optional<Route> best_route(const River& river);

std::vector<Position> positions_of(const Route& route, const River& river);

}  // namespace frogjump
