#include "core/decide/can_cross.h"

#include <cstddef>
#include <optional>

#include "core/decide/probe.h"
#include "core/decide/sweep.h"

namespace frogjump {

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

Decision decide(const River& river) {
  if (const std::optional<bool> answer = probe(river)) return {*answer, Stage::probe};
  if (has_hopeless_gap(river)) return {false, Stage::gap_check};

  // Words pay off on crowds. The probe follows a single frog several times as fast.
  Sweep sweep(river);
  if (const std::optional<Frog> frog = sweep.run_to_lone_frog()) {
    if (const std::optional<bool> answer = probe(river, *frog))
      return {*answer, Stage::second_probe};
  }
  return {sweep.crosses(), Stage::sweep};
}

}  // namespace frogjump
