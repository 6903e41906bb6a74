// The stage of can_cross that decides any river.
//
// It visits the blocks from first to last and knows, for the current one, the cells on which frogs
// arrive with each jump. Frogs only move forward, so once the earlier blocks are done, all that is
// missing are the jumps within this block, and those are repeated until they add nothing. The time
// is about one step for each (block, jump) that occurs. The memory is that of the frogs in the air.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/blocks.h"
#include "core/decide/airborne.h"
#include "core/river.h"

namespace frogjump {

// A jump is short if it is below block_width: it ends in the same block or the next, so it needs no
// trip through Airborne.
class Sweep {
 public:
  explicit Sweep(const River& river);

  // Pauses where a crowd has thinned out to one frog, which every route must then pass through.
  std::optional<Frog> run_to_lone_frog() { return run(true); }

  // Runs on to the last stone.
  bool crosses();

 private:
  // A jump's length as an index. From the first stone, it never exceeds max_stones.
  using Speed = std::size_t;

  std::optional<Frog> run(bool pauses);
  void land_long_jumps();
  [[nodiscard]] std::optional<Frog> lone_frog() const;
  void hop_within();
  void hop_out();
  void launch_long_jumps();
  void launch(Speed shortest, Speed longest);

  Blocks blocks_;
  Place goal_;
  Airborne airborne_;
  BlockIndex block_ = 0;
  std::vector<Cells> arrived_;     // by jump, for the current block
  std::uint64_t short_jumps_ = 1;  // a bit for each short jump that may have arrivals
  std::vector<Speed> long_jumps_;  // the long jumps that have arrivals
};

inline bool sweep(const River& river) {
  return Sweep(river).crosses();
}

}  // namespace frogjump
