#include "core/answer/count.h"

#include <cstddef>
#include <span>
#include <utility>

#include "core/search/jumps_by_stone.h"

namespace frogjump {
namespace {

// A jump from some stone, and the ways to finish once it is made.
struct Departure {
  Jump jump;
  double ways;
};

// `departures` come longest first, and calls shortest first: each drops the departures it outgrew.
double ways_after(Jump arrival, std::span<const Departure>& departures) {
  std::size_t end = departures.size();
  while (end > 0 && departures[end - 1].jump < shortest_after(arrival)) --end;
  departures = departures.first(end);
  double ways = 0;
  for (; end > 0 && departures[end - 1].jump <= longest_after(arrival); --end) {
    ways += departures[end - 1].ways;
  }
  return ways;
}

}  // namespace

RouteCensus count_routes(const Search& search) {
  const River& river = search.river();
  RouteCensus routes{0, std::vector<bool>(river.size())};
  if (!search.crossed()) return routes;

  const JumpsByStone arrivals(search);
  std::vector<std::vector<Departure>> leaving(river.size());
  std::vector<Jump> jumps;
  for (std::size_t stone = river.size(); stone-- > 0;) {
    const std::vector<Departure> departures = std::move(leaving[stone]);
    if (departures.empty() && stone != river.last()) continue;
    routes.use_stone[stone] = true;

    std::span<const Departure> remaining = departures;
    std::size_t source = stone;
    arrivals.jumps_onto(stone, jumps);
    for (const Jump jump : jumps) {
      const double ways = stone == river.last() ? 1 : ways_after(jump, remaining);
      if (stone == 0) {
        routes.count = ways;
      } else if (ways > 0) {
        source = river.takeoff(stone, jump, source);
        leaving[source].push_back({jump, ways});
      }
    }
  }
  return routes;
}

}  // namespace frogjump
