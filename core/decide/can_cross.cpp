#include "core/decide/can_cross.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/decide/probe.h"
#include "core/sweep/sweep.h"

namespace frogjump {

// To cross a gap, the frog needs a jump at least as long, from a stone before the gap. A jump of k
// can only follow jumps of 1 to k - 1, and those take k - 1 stones and k(k - 1)/2 cells.
bool has_hopeless_gap(const River& river) {
  constexpr std::size_t stride = 8;
  const auto is_hopeless = [&river](std::size_t from, std::size_t to) {
    const Jump gap = river.distance(from, to);
    return gap > from + 1 || gap * (gap - 1) / 2 > river.distance(0, from);
  };
  // If one jump could span eight stones in a row, none of the gaps between them needs a look.
  for (std::size_t first = 0; first < river.last(); first += stride) {
    const std::size_t last = std::min(first + stride, river.last());
    if (!is_hopeless(first, last)) continue;
    for (std::size_t stone = first; stone < last; ++stone) {
      if (is_hopeless(stone, stone + 1)) return true;
    }
  }
  return false;
}

Decision decide(const River& river) {
  if (const std::optional<bool> answer = probe(river)) return {*answer, Stage::probe};
  if (has_hopeless_gap(river)) return {false, Stage::gap_check};

  // The sweep is fast on a crowd of frogs, but the probe follows a single frog several times as
  // fast.
  Sweep sweep(river);
  if (const std::optional<Frog> frog = sweep.run_to_lone_frog()) {
    if (const std::optional<bool> answer = probe(river, *frog))
      return {*answer, Stage::second_probe};
  }
  return {sweep.crosses(), Stage::sweep};
}

}  // namespace frogjump
