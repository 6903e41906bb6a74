#include "core/decide/probe.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace frogjump {
namespace {

// A jump still to be tried.
struct Hop {
  std::uint16_t from;
  std::uint16_t to;
};
static_assert(max_stones <= std::numeric_limits<std::uint16_t>::max());

// The hops still to be tried are kept in an array of this size. A river that needs more is crowded,
// and better left to the sweep.
constexpr std::size_t max_pending_hops = 1024;

// Crossing without a dead end takes about one step for each stone. This budget allows a few such
// crossings, and enough to try a small river in full.
constexpr std::size_t max_steps_for(std::size_t stones) {
  return 1024 + 4 * stones;
}

// A probe that meets many dead ends is seldom near an answer. This limit keeps the time that it
// wastes to a fraction of the sweep that follows.
constexpr std::size_t max_dead_ends_for(std::size_t stones) {
  return std::min<std::size_t>(20 + stones / 16, 64);
}

// Whether no number of jumps can add up to this distance. n more jumps cover n * last_jump cells,
// give or take 1 + 2 + ... + n. For small n those ranges have holes between them, and a frog whose
// distance to the last stone lies in a hole must miss it. A slow frog has too few holes to be worth
// the test.
bool must_miss(Jump distance, Jump last_jump) {
  constexpr Jump close = 16;  // jumps; the divisions below are too slow for every step
  if (last_jump < 9 || distance / close >= last_jump) return false;
  const Jump fewer = distance / last_jump;
  const Jump left_over = distance % last_jump;
  return left_over > fewer * (fewer + 1) / 2 &&
         last_jump - left_over > (fewer + 1) * (fewer + 2) / 2;
}

// The farthest stone within `reach` of `here`, found by walking from a guess.
std::size_t farthest_within(const River& river, std::size_t here, Jump reach, std::size_t guess,
                            std::size_t& steps) {
  std::size_t stone = std::min(guess, river.last());
  for (; stone < river.last() && river.distance(here, stone + 1) <= reach; ++stone) ++steps;
  for (; river.distance(here, stone) > reach; --stone) ++steps;
  return stone;
}

}  // namespace

std::optional<bool> probe(const River& river, Frog frog) {
  std::array<Hop, max_pending_hops> pending;  // NOLINT(*-member-init): written before it is read
  std::size_t pending_count = 0;
  std::vector<std::uint16_t> tried_from(river.size());  // by stone: a stone's index plus 1, or 0
  const std::size_t max_steps = max_steps_for(river.size());
  std::size_t steps = 0;
  std::size_t dead_ends_left = max_dead_ends_for(river.size());

  std::size_t here = frog.stone;
  std::size_t from = river.takeoff(here, frog.last_jump, here);
  while (here != river.last()) {
    if (steps > max_steps || pending_count + 2 > pending.size()) return std::nullopt;
    const Jump last_jump = river.distance(from, here);

    std::size_t farthest = here;
    if (tried_from[here] != from + 1 && !must_miss(river.distance(here, river.last()), last_jump)) {
      tried_from[here] = static_cast<std::uint16_t>(from + 1);
      // A jump passes about as many stones as the one before it.
      farthest = farthest_within(river, here, longest_after(last_jump), 2 * here - from, steps);
    }

    if (river.distance(here, farthest) >= shortest_after(last_jump)) {
      ++steps;
      std::size_t nearest = farthest;
      while (river.distance(here, nearest - 1) >= shortest_after(last_jump)) --nearest;
      for (; nearest < farthest; ++nearest) {
        pending[pending_count++] = {static_cast<std::uint16_t>(here),
                                    static_cast<std::uint16_t>(nearest)};
      }
      from = std::exchange(here, farthest);
    } else {
      if (pending_count == 0) return false;
      if (--dead_ends_left == 0) return std::nullopt;
      --pending_count;
      from = pending[pending_count].from;
      here = pending[pending_count].to;
    }
  }
  return true;
}

}  // namespace frogjump
