#include "core/answer/count.h"

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/sweep/arrivals.h"

namespace frogjump {
namespace {

// A jump from some stone, and the ways to finish once it is made.
struct Departure {
  Jump jump;
  double ways;
};

// The ways to finish after an arrival, which is the sum over the departures that can follow it.
// `departures` is sorted longest first. Calls for one stone come with rising arrivals, so each call
// removes the departures that are too short for it and for all later calls.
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

double count_routes(const River& river) {
  const ArrivalsByBlock states(river);
  if (!states.crossed()) return 0;

  std::vector<std::vector<Departure>> leaving(river.size());
  std::vector<std::size_t> arrivals;
  for (std::size_t stone = river.last(); stone > 0; --stone) {
    const std::vector<Departure> departures = std::move(leaving[stone]);
    if (departures.empty() && stone != river.last()) continue;

    std::span<const Departure> remaining = departures;
    std::size_t source = stone;
    states.find_onto(stone, arrivals);
    for (const std::size_t arrival : arrivals) {
      const Jump jump = states.arrivals()[arrival].jump;
      const double ways = stone == river.last() ? 1 : ways_after(jump, remaining);
      if (ways == 0) continue;
      source = river.takeoff(stone, jump, source);
      leaving[source].push_back({jump, ways});
    }
  }
  // Only one jump leaves the first stone.
  return river.size() > 1 ? leaving[0].front().ways : 1;
}

}  // namespace frogjump
