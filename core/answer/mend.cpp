#include "core/answer/mend.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <span>

#include "core/answer/reach.h"
#include "core/decide/can_cross.h"
#include "core/sweep/airborne.h"
#include "core/sweep/arrivals.h"
#include "core/sweep/sweep.h"

namespace frogjump {
namespace {

// The frogs that jump from an ordinary state into the water, and from there onto a stone.
class Rebounds {
 public:
  explicit Rebounds(const River& river)
      : blocks_(river), ordinary_(river), airborne_(blocks_.size()) {}

  // Adds those that come down in this block to a sweep. The blocks must be taken in order.
  void land(BlockIndex block, Sweep& sweep) {
    arrivals_.clear();
    ordinary_.record_block(arrivals_);
    // Up to three neighbouring arrivals can make one jump. The slowest makes it for them all.
    Jump jump = 1;
    for (std::size_t slowest = 0; slowest < arrivals_.size(); ++slowest) {
      const Jump last_jump = arrivals_[slowest].jump;
      for (jump = std::max(jump, shortest_after(last_jump)); jump <= longest_after(last_jump);
           ++jump) {
        splash(block, frogs_that_may_make(jump, slowest), jump);
      }
    }
    airborne_.take(block, [&sweep](Jump rebound, Cells frogs) { sweep.add({rebound, frogs}); });
  }

 private:
  [[nodiscard]] Cells frogs_that_may_make(Jump jump, std::size_t slowest) const {
    Cells frogs = 0;
    for (const Arrival& arrival : std::span(arrivals_).subspan(slowest)) {
      if (shortest_after(arrival.jump) > jump) break;
      frogs |= arrival.frogs;
    }
    return frogs;
  }

  // A block of open water has no index, so the two jumps are made as one, from the takeoff.
  void splash(BlockIndex block, Cells frogs, Jump jump) {
    const Targets dry = blocks_.targets(block, jump);
    frogs &= ~(out_of_nearer(dry.nearer.stones, jump) | out_of_farther(dry.farther.stones, jump));
    if (frogs == 0) return;
    for (Jump rebound = shortest_after(jump); rebound <= longest_after(jump); ++rebound) {
      const Jump both = jump + rebound;
      const auto [nearer, farther] = blocks_.targets(block, both);
      if (const Cells landed = into_nearer(frogs, both) & nearer.stones) {
        airborne_.add(nearer.block, rebound, landed);
      }
      if (const Cells landed = into_farther(frogs, both) & farther.stones) {
        airborne_.add(farther.block, rebound, landed);
      }
    }
  }

  Blocks blocks_;
  Sweep ordinary_;
  Airborne airborne_;
  std::vector<Arrival> arrivals_;  // the ordinary ones of the current block
};

// The cells, stone or water, from which the frogs that can finish took off. The key is the distance
// of their block from the first stone, as a block of open water has no index.
std::map<Jump, Cells> takeoffs_of_finishers(const ArrivalsByBlock& states) {
  const std::vector<Cells> finishers = find_finishers(states);
  std::map<Jump, Cells> takeoffs;
  for (BlockIndex block = 0; block < states.blocks().size(); ++block) {
    for (std::size_t index = states.first_of(block); index < states.first_of(block + 1); ++index) {
      const Jump jump = states.arrivals()[index].jump;
      const Jump offset = states.blocks().takeoff_offset(block, jump);
      if (const Cells cells = out_of_nearer(finishers[index], jump)) takeoffs[offset] |= cells;
      if (const Cells cells = out_of_farther(finishers[index], jump)) {
        takeoffs[offset - block_width] |= cells;
      }
    }
  }
  return takeoffs;
}

}  // namespace

std::vector<Position> mending_cells(const River& river) {
  if (can_cross(river)) return {};

  Rebounds rebounds(river);
  const ArrivalsByBlock states(
      river, [&](BlockIndex block, Sweep& sweep) { rebounds.land(block, sweep); });

  // Only a rebound takes off from the water.
  std::vector<Position> mends;
  std::size_t stone = 0;
  for (const auto& [offset, takeoffs] : takeoffs_of_finishers(states)) {
    const Position block_start = river[0] + static_cast<Position>(offset);
    for_each_cell(takeoffs, [&](Cells cell) {
      const Position position = block_start + std::countr_zero(cell);
      while (river[stone] < position) ++stone;
      if (river[stone] != position) mends.push_back(position);
    });
  }
  return mends;
}

}  // namespace frogjump
