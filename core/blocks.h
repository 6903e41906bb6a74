// How both searches hold stones and move frogs. The river is cut into blocks of 64 cells, and a set
// of cells within a block is one word. A shift and a mask then make one jump for 64 frogs at once.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/river.h"

namespace frogjump {

using Cells = std::uint64_t;
using BlockIndex = std::uint32_t;

inline constexpr unsigned block_width = 64;

// Where a stone lies: its block, and its one bit there.
struct Place {
  BlockIndex block;
  Cells cell;
};

// One of the two blocks in which a jump from a given block can end.
struct Landing {
  BlockIndex block;
  Cells stones;  // only those that the jump can reach from the given block
  int shift;
};

// The stones hit by frogs that take off from `frogs`.
constexpr Cells land(const Landing& landing, Cells frogs) {
  return std::rotl(frogs, landing.shift) & landing.stones;
}

// Only blocks that hold a stone are stored, so open water costs nothing.
class Blocks {
 public:
  explicit Blocks(const River& river);

  [[nodiscard]] BlockIndex size() const { return static_cast<BlockIndex>(blocks_.size() - 1); }
  [[nodiscard]] Cells stones(BlockIndex block) const { return blocks_[block].stones; }

  // The stones in the 64 cells right after the block.
  [[nodiscard]] Cells stones_after(BlockIndex block) const {
    return blocks_[block + 1].number == blocks_[block].number + 1 ? stones(block + 1) : 0;
  }

  [[nodiscard]] Cells cell_of(Position stone) const {
    return Cells{1} << (jump_between(origin_, stone) % block_width);
  }

  [[nodiscard]] Place place_of(Position stone) const {
    return {seek(0, jump_between(origin_, stone) / block_width), cell_of(stone)};
  }

  [[nodiscard]] std::size_t stone_on(Place place) const {
    const Block& block = blocks_[place.block];
    return block.first_stone +
           static_cast<unsigned>(std::popcount(block.stones & (place.cell - 1)));
  }

  [[nodiscard]] std::array<Landing, 2> landings(BlockIndex from, Jump jump) const {
    const auto shift = static_cast<int>(jump % block_width);
    const std::uint64_t number = blocks_[from].number + jump / block_width;
    const BlockIndex nearer = seek(from, number);
    const bool hit = blocks_[nearer].number == number;
    const BlockIndex farther = nearer + (hit ? 1 : 0);
    const Cells unwrapped = ~Cells{0} << shift;
    return {{{nearer, hit ? stones(nearer) & unwrapped : 0, shift},
             {farther, blocks_[farther].number == number + 1 ? stones(farther) & ~unwrapped : 0,
              shift}}};
  }

 private:
  struct Block {
    std::uint64_t number;  // its distance from the first stone, in blocks
    Cells stones;
    std::size_t first_stone;
  };

  // The first block from `from` on whose number is at least `number`.
  [[nodiscard]] BlockIndex seek(BlockIndex from, std::uint64_t number) const {
    // Numbers rise by at least one a block. A dense river meets that bound, and in a sparse one the
    // very next block is the answer.
    const auto bound = static_cast<BlockIndex>(
        std::min<std::uint64_t>(from + (number - blocks_[from].number), size()));
    if (blocks_[bound].number == number) return bound;
    if (blocks_[from + 1].number >= number) return from + 1;
    const auto found = std::ranges::lower_bound(blocks_.begin() + from + 2, blocks_.begin() + bound,
                                                number, {}, &Block::number);
    return static_cast<BlockIndex>(found - blocks_.begin());
  }

  Position origin_;
  std::vector<Block> blocks_;  // ends with a sentinel that no jump reaches
};

}  // namespace frogjump
