// Every state that the frog can reach, as the sweep finds them.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/blocks.h"
#include "core/bytes.h"
#include "core/river.h"
#include "core/sweep/sweep.h"

namespace frogjump {

class ArrivalsByBlock {
 public:
  using BeforeBlock = std::function<void(BlockIndex, Sweep&)>;

  // The river must outlive this. `before_block` may add frogs to the sweep, which then count like
  // those from the first stone.
  explicit ArrivalsByBlock(RiverRef river, const BeforeBlock& before_block = nullptr);

  [[nodiscard]] const River& river() const { return river_; }
  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[nodiscard]] std::size_t bytes() const { return blocks_.bytes() + bytes_in(arrivals_, starts_); }

  // In order of block, then of jump. No two have the same block and jump, and each has a frog. The
  // arrivals of a block have the indexes from first_of(block) up to first_of(block + 1).
  [[nodiscard]] std::span<const Arrival> arrivals() const { return arrivals_; }
  [[nodiscard]] std::size_t first_of(BlockIndex block) const { return starts_[block]; }
  [[nodiscard]] std::span<const Arrival> in(BlockIndex block) const {
    return arrivals().subspan(starts_[block], starts_[block + 1] - starts_[block]);
  }

  // The cells of a block that the frog can reach with any jump.
  [[nodiscard]] Cells frogs_in(BlockIndex block) const;

  // The farthest stone that the frog can reach.
  [[nodiscard]] std::size_t farthest() const { return farthest_; }
  [[nodiscard]] bool crossed() const { return farthest_ == river_.last(); }

  // Sets `found` to the indexes of the arrivals that have a frog on the stone, shortest jump first.
  void find_onto(std::size_t stone, std::vector<std::size_t>& found) const;

 private:
  const River& river_;
  Blocks blocks_;
  std::vector<Arrival> arrivals_;
  std::vector<std::size_t> starts_;
  std::size_t farthest_ = 0;
};

}  // namespace frogjump
