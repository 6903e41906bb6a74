#include "core/answer/route.h"

#include "core/decide/can_cross.h"

namespace frogjump {

// In a dense river, a scout that follows only the fastest frogs goes first. The route that it finds
// sets a deadline that spares the full search most of its frogs. In a sparse river there are few to
// spare.
std::optional<Route> best_route(const River& river) {
  constexpr std::size_t scout_width = 16;
  constexpr Jump max_cells_per_stone = 3;
  if (!can_cross(river)) return std::nullopt;

  Scope scope;
  scope.until_crossed = true;
  if (river.distance(0, river.last()) < max_cells_per_stone * river.size()) {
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
