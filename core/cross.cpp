#include "core/cross.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/sweep.h"

namespace frogjump {
namespace {

// A jump still to be tried.
struct Hop {
  std::uint16_t from;
  std::uint16_t to;
};
static_assert(max_stones <= std::numeric_limits<std::uint16_t>::max());

constexpr std::size_t max_pending_hops = 1024;

// n more jumps cover n * last_jump cells, give or take 1 + 2 + ... + n. Close to the last stone
// those ranges leave holes, and a frog whose distance lies in one must miss.
bool must_miss(Jump distance, Jump last_jump) {
  constexpr Jump close = 16;
  if (distance / close >= last_jump) return false;
  const Jump fewer = distance / last_jump;
  const Jump left_over = distance % last_jump;
  return left_over > fewer * (fewer + 1) / 2 &&
         last_jump - left_over > (fewer + 1) * (fewer + 2) / 2;
}

}  // namespace

// Every route that the probe finds is real, and it says no only after trying every jump that might
// work, so any answer it gives is right. It recalls only the latest way onto each stone, which
// makes a step cheap and the worst case exponential. The budget turns that into linear time.
std::optional<bool> probe(const River& river) {
  const std::span<const Position> stones = river.positions();
  const std::size_t last = river.last();
  std::array<Hop, max_pending_hops> pending;  // NOLINT(*-member-init): written before it is read
  std::size_t pending_count = 0;
  std::vector<std::uint16_t> tried_from(river.size());
  std::size_t dead_ends = 0;
  std::size_t steps = 0;
  std::size_t credit = 0;

  std::size_t from = 0;
  std::size_t here = 0;
  while (here != last) {
    const auto distance = [&](std::size_t stone) {
      return jump_between(stones[here], stones[stone]);
    };
    const Jump last_jump = jump_between(stones[from], stones[here]);

    std::size_t farthest = here;
    if (tried_from[here] != from + 1 && !must_miss(distance(last), last_jump)) {
      tried_from[here] = static_cast<std::uint16_t>(from + 1);
      // The farthest stone in range. A jump passes about as many stones as the one before it.
      farthest = std::min(2 * here - from, last);
      for (; farthest < last && distance(farthest + 1) <= longest_after(last_jump); ++farthest)
        ++steps;
      for (; distance(farthest) > longest_after(last_jump); --farthest) ++steps;
    }

    if (distance(farthest) >= shortest_after(last_jump)) {
      if (++steps > 1024 + 4 * last || pending_count + 2 > pending.size()) return std::nullopt;
      std::size_t other = farthest;
      while (distance(other - 1) >= shortest_after(last_jump)) --other;
      credit += other == farthest;
      for (; other < farthest; ++other) {
        pending[pending_count++] = {static_cast<std::uint16_t>(here),
                                    static_cast<std::uint16_t>(other)};
      }
      from = here;
      here = farthest;
    } else {
      if (pending_count == 0) return false;
      if (++dead_ends > 64 + credit / 4) return std::nullopt;
      const Hop hop = pending[--pending_count];
      from = hop.from;
      here = hop.to;
    }
  }
  return true;
}

// Some jump must span each gap, and starts no later than the stone before it. A jump of k follows
// jumps of 1 to k - 1, which take k - 1 stones and k(k - 1)/2 cells.
bool has_hopeless_gap(const River& river) {
  Jump widest_cleared = 0;
  for (std::size_t stone = 1; stone < river.size(); ++stone) {
    const Jump gap = river.distance(stone - 1, stone);
    if (gap <= widest_cleared) continue;
    if (gap > stone || gap * (gap - 1) / 2 > river.distance(0, stone - 1)) return true;
    widest_cleared = gap;
  }
  return false;
}

bool can_cross(const River& river) {
  if (const std::optional<bool> answer = probe(river)) return *answer;
  return !has_hopeless_gap(river) && sweep(river);
}

}  // namespace frogjump
