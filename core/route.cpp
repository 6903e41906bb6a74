#include "core/route.h"

#include "core/cross.h"

namespace frogjump {

// A scout that follows only the fastest frogs is cheap. In a narrow river it is the whole search.
// In a wide one, the route that it finds sets a deadline that spares the full search most of its
// frogs.
std::optional<Route> best_route(const River& river) {
  constexpr std::size_t scout_width = 16;
  if (!can_cross(river)) return std::nullopt;

  Scope scope;
  scope.until_crossed = true;
  {
    Scope narrow = scope;
    narrow.width = scout_width;
    const Search scout(river, narrow);
    if (!scout.narrowed()) return scout.best_route_to(river.last());
    if (scout.crossed()) scope.deadline = scout.min_jumps(river.last());
  }
  return Search(river, scope).best_route_to(river.last());
}

std::optional<std::size_t> hint(const River& river, Frog frog) {
  Scope scope;
  scope.start = frog;
  scope.until_crossed = true;
  const Search search(river, scope);
  if (!search.crossed() || frog.stone == river.last()) return std::nullopt;
  return search.best_route_to(river.last())[1];
}

std::vector<Position> positions_of(const Route& route, const River& river) {
  std::vector<Position> positions;
  positions.reserve(route.size());
  for (const std::size_t stone : route) positions.push_back(river[stone]);
  return positions;
}

}  // namespace frogjump
