// The states of a complete search, sorted by block so that they can be walked in order.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/blocks.h"
#include "core/search/search.h"

namespace frogjump {

// The frogs that reach one block with one jump.
struct Arrival {
  Jump jump;
  Cells frogs;
};

class ArrivalsByBlock {
 public:
  // Takes the search apart, so that its memory is free for what comes next.
  explicit ArrivalsByBlock(Search&& search);

  [[nodiscard]] const River& river() const { return river_; }
  [[nodiscard]] const Blocks& blocks() const { return blocks_; }

  // In order of block, then of jump. No two have the same block and jump, and each has a frog. The
  // arrivals of a block have the indexes from first_of(block) up to first_of(block + 1).
  [[nodiscard]] std::span<const Arrival> arrivals() const { return arrivals_; }
  [[nodiscard]] std::size_t first_of(BlockIndex block) const { return starts_[block]; }
  [[nodiscard]] std::span<const Arrival> in(BlockIndex block) const {
    return arrivals().subspan(starts_[block], starts_[block + 1] - starts_[block]);
  }

  // Sets `found` to the indexes of the arrivals that have a frog on the stone, shortest jump first.
  void find_onto(std::size_t stone, std::vector<std::size_t>& found) const;

 private:
  const River& river_;
  Blocks blocks_;
  std::vector<Arrival> arrivals_;
  std::vector<std::size_t> starts_;
};

}  // namespace frogjump
