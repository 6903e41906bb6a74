// Finds every state that the frog can reach, but not how it gets there. This is the stage of
// can_cross that decides any river.
//
// The sweep visits the blocks from first to last. For the current block, it knows the cells on
// which frogs arrive with each jump. Frogs only move forward, so once the earlier blocks are done,
// only the jumps within this block are missing. The sweep repeats those until they add nothing. It
// takes about one step for each (block, jump) that occurs, and memory only for the frogs in the
// air.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/blocks.h"
#include "core/river.h"
#include "core/sweep/airborne.h"

namespace frogjump {

// The frogs that reach one block with one jump.
struct Arrival {
  Jump jump;
  Cells frogs;
};

// A jump is short if it is below block_width: it ends in the same block or the next, so it needs no
// trip through Airborne.
class Sweep {
 public:
  explicit Sweep(const River& river);

  // Runs until a crowd has thinned out to one frog, and gives that frog. Every route must pass
  // through it. Gives nothing if the sweep reaches the last block first.
  std::optional<Frog> run_to_lone_frog() { return run(true); }

  // Runs on to the last stone.
  bool crosses();

  // Runs through one block, and appends its arrivals, shortest jump first.
  void record_block(std::vector<Arrival>& arrivals);

  // Puts more frogs on stones of the block that is next to be recorded.
  void add(Arrival arrival);

 private:
  // A jump's length, used as an index. A frog from the first stone never jumps more cells than
  // the river has stones.
  using Speed = std::size_t;

  std::optional<Frog> run(bool pauses);
  void land_long_jumps();
  [[nodiscard]] std::optional<Frog> lone_frog() const;
  void hop_within();
  void leave_block();
  void hop_out();
  void launch_long_jumps();
  void launch(Speed shortest, Speed longest);

  Blocks blocks_;
  Place goal_;
  Airborne airborne_;
  BlockIndex block_ = 0;
  // For each jump, the cells of the current block that frogs reach with it. Only the jumps that the
  // two members below list have any.
  std::vector<Cells> arrived_;
  std::uint64_t short_jumps_ = 1;  // a bit for each short jump that may have arrivals
  std::vector<Speed> long_jumps_;  // the long jumps that have arrivals
};

}  // namespace frogjump
