// How the sweep and the search hold stones and move frogs. The river is cut into blocks of 64
// cells, and a set of cells within a block is one word. A shift and a mask then make one jump for
// 64 frogs at once.
#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/bytes.h"
#include "core/river.h"

namespace frogjump {

using Cells = std::uint64_t;  // a set of cells of one block. Bit 0 is the cell nearest the start
using BlockIndex = std::uint32_t;

inline constexpr unsigned block_width = 64;

// Where a stone lies: its block, and its one bit there.
struct Place {
  BlockIndex block;
  Cells cell;
};

// A block that frogs may land on. If the jump ends in open water, `stones` is empty and `block`
// means nothing.
struct Target {
  BlockIndex block;
  Cells stones;
};

// The two neighbouring blocks in which a jump can end. They are the same for all jumps from one
// block with the same jump / block_width.
struct Targets {
  Target nearer;
  Target farther;
};

// The cells on which frogs come down after a jump, in the nearer and in the farther of its two
// targets.
constexpr Cells into_nearer(Cells frogs, Jump jump) {
  return frogs << jump % block_width;
}
constexpr Cells into_farther(Cells frogs, Jump jump) {
  return frogs >> 1 >> ~jump % block_width;  // in two steps, as a shift by 64 is undefined
}

// The reverse: the cells from which these frogs took off, given that the block they are in was the
// nearer or the farther target of their jump.
constexpr Cells out_of_nearer(Cells frogs, Jump jump) {
  return frogs >> jump % block_width;
}
constexpr Cells out_of_farther(Cells frogs, Jump jump) {
  return frogs << 1 << ~jump % block_width;
}

// Calls `visit` with each of the cells as a set of its own, from the nearest to the farthest.
void for_each_cell(Cells cells, auto visit) {
  for (; cells != 0; cells &= cells - 1) visit(cells & (~cells + 1));
}

// The blocks of a river that hold at least one stone, in order. Blocks of open water are not
// stored, so a wide gap costs nothing.
class Blocks {
 public:
  explicit Blocks(const River& river);

  [[nodiscard]] BlockIndex size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_in(blocks_); }
  [[nodiscard]] Cells stones(BlockIndex block) const { return blocks_[block].stones; }

  // The distance from the first stone to the block's first cell.
  [[nodiscard]] Jump offset(BlockIndex block) const { return blocks_[block].number * block_width; }

  // The offset of the block, stored or not, whose nearer target for this jump is `landing`.
  [[nodiscard]] Jump takeoff_offset(BlockIndex landing, Jump jump) const {
    return offset(landing) - jump / block_width * block_width;
  }

  [[nodiscard]] Cells cell_of(Position stone) const {
    return Cells{1} << (jump_between(origin_, stone) % block_width);
  }

  [[nodiscard]] Place place_of(Position stone) const {
    return {targets(0, jump_between(origin_, stone)).nearer.block, cell_of(stone)};
  }

  [[nodiscard]] std::size_t stone_on(Place place) const {
    const Block& block = blocks_[place.block];
    assert((block.stones & place.cell) != 0);
    return block.last_stone + 1 -
           static_cast<unsigned>(std::popcount(block.stones & ~(place.cell - 1)));
  }

  [[nodiscard]] Targets targets(BlockIndex from, Jump jump) const {
    const std::uint64_t number = blocks_[from].number + jump / block_width;
    // Most jumps are shorter than a block. They end in this block or the next, so the caller can go
    // on without waiting for a search.
    if (jump < block_width) {
      return {{from, stones(from)},
              {from + 1, stones_if(blocks_[from + 1].number == number + 1, from + 1)}};
    }
    const BlockIndex nearer = blocks_[from + 1].number < number ? seek(from + 1, number) : from + 1;
    const bool hit = blocks_[nearer].number == number;
    const BlockIndex farther = nearer + (hit ? 1 : 0);
    return {{nearer, stones_if(hit, nearer)},
            {farther, stones_if(blocks_[farther].number == number + 1, farther)}};
  }

 private:
  struct Block {
    std::uint64_t number;  // its distance from the first stone, in blocks
    Cells stones;
    std::size_t last_stone;  // the index of its last stone in the river
  };

  // The block's stones, or none. This takes no branch, because the condition is hard to predict.
  [[nodiscard]] Cells stones_if(bool condition, BlockIndex block) const {
    return stones(block) & (Cells{0} - static_cast<Cells>(condition));
  }

  // The first block after `before` whose number is at least `number`.
  [[nodiscard]] BlockIndex seek(BlockIndex before, std::uint64_t number) const;

  Position origin_;
  std::vector<Block> blocks_;  // ends with a sentinel that no jump reaches
  BlockIndex size_ = 0;
};

}  // namespace frogjump
