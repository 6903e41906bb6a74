#include "core/answer/route.h"

#include <cassert>

#include "core/decide/can_cross.h"

namespace frogjump {

// In a dense river, a scout goes first. If it finds a route, the real search can drop every frog
// that could not finish in as few jumps, which is most of them. A sparse river has too few frogs
// for that to pay.
std::optional<Route> best_route(const River& river) {
  constexpr Jump max_cells_per_stone = 3;
  if (!can_cross(river)) return std::nullopt;

  const auto route_of = [&river](const Search& search) {
    assert(search.crossed() && "can_cross found a route");
    return search.best_route_to(river.last());
  };
  if (river.distance(0, river.last()) < max_cells_per_stone * river.size()) {
    const Search scout = Search::scout(river);
    if (!scout.narrowed()) return route_of(scout);
    if (scout.crossed()) return route_of(Search::within(river, scout.min_jumps(river.last())));
  }
  return route_of(Search::until_crossed(river));
}

Route best_try(const River& river) {
  const Search search = Search::until_crossed(river);
  std::size_t farthest = river.last();
  while (!search.reached(farthest)) --farthest;
  return search.best_route_to(farthest);
}

std::vector<std::size_t> min_jumps_of(const River& river) {
  const Search search = Search::complete(river);
  std::vector<std::size_t> jumps(river.size());
  for (std::size_t stone = 0; stone < river.size(); ++stone) {
    if (search.reached(stone)) jumps[stone] = search.min_jumps(stone);
  }
  return jumps;
}

std::optional<std::size_t> hint(const River& river, Frog frog) {
  const Search search = Search::until_crossed(river, frog);
  if (!search.crossed() || frog.stone == river.last()) return std::nullopt;
  return search.best_route_to(river.last())[1];
}

}  // namespace frogjump
