#include "core/cross.h"

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/sweep.h"

namespace frogjump {
namespace {

// A jump still to be tried. Both numbers are below max_stones.
struct Hop {
  std::uint32_t to;
  std::uint32_t from;
};

constexpr std::size_t max_pending_hops = 1024;

}  // namespace

// Every route that the probe finds is real, and it says no only after trying every jump, so any
// answer it gives is right. It keeps no record of where it has been, which makes a step cheap and
// the worst case exponential. The budget turns that into linear time.
std::optional<bool> probe(const River& river) {
  const std::span<const Position> stones = river.positions();
  const std::size_t last = river.last();
  std::array<Hop, max_pending_hops> pending;  // NOLINT(*-member-init): written before it is read
  std::size_t pending_count = 0;
  std::size_t dead_ends_left = 64 + river.size() / 8;
  std::size_t steps_left = 1024 + 4 * river.size();

  std::size_t here = 0;
  std::size_t previous = 0;
  while (here != last) {
    const Jump last_jump = jump_between(stones[previous], stones[here]);
    const auto distance = [&](std::size_t stone) {
      return jump_between(stones[here], stones[stone]);
    };

    // The farthest stone in range. A jump passes about as many stones as the one before it.
    const std::size_t guess = std::min(2 * here - previous, last);
    std::size_t farthest = guess;
    while (farthest < last && distance(farthest + 1) <= longest_after(last_jump)) ++farthest;
    while (distance(farthest) > longest_after(last_jump)) --farthest;

    const std::size_t steps = 1 + std::max(farthest, guess) - std::min(farthest, guess);
    if (steps > steps_left || pending_count + 2 > pending.size()) return std::nullopt;
    steps_left -= steps;

    if (distance(farthest) >= shortest_after(last_jump)) {
      std::size_t other = farthest;
      while (distance(other - 1) >= shortest_after(last_jump)) --other;
      for (; other < farthest; ++other) {
        pending[pending_count++] = {static_cast<std::uint32_t>(other),
                                    static_cast<std::uint32_t>(here)};
      }
      previous = here;
      here = farthest;
    } else {
      if (pending_count == 0) return false;
      if (--dead_ends_left == 0) return std::nullopt;
      const Hop hop = pending[--pending_count];
      previous = hop.from;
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
