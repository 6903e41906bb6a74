#include "core/route.h"

namespace frogjump {

std::optional<Route> best_route(const River& river) {
  const Search search(river, Search::Until::crossed);
  if (!search.crossed()) return std::nullopt;
  return search.best_route_to(river.last());
}

std::vector<Position> positions_of(const Route& route, const River& river) {
  std::vector<Position> positions;
  positions.reserve(route.size());
  for (const std::size_t stone : route) positions.push_back(river[stone]);
  return positions;
}

}  // namespace frogjump
