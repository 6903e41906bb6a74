#include "core/blocks.h"

#include <algorithm>
#include <limits>
#include <span>

namespace frogjump {

Blocks::Blocks(const River& river) : origin_(river[0]) {
  const Jump span = river.distance(0, river.last());
  blocks_.resize(static_cast<std::size_t>(std::min<Jump>(river.last(), span / block_width)) + 2);

  // The loop writes the current block again for each stone. That spares it a branch at the end of a
  // block, which would be hard to predict.
  const std::span<const Position> stones = river.positions();
  const Position origin = stones.front();
  Block* block = blocks_.data();
  std::uint64_t number = 0;
  Cells cells = 0;
  for (std::size_t stone = 0; stone < stones.size(); ++stone) {
    const Jump offset = jump_between(origin, stones[stone]);
    const auto is_new = static_cast<Cells>(offset / block_width != number);
    number = offset / block_width;
    cells = (cells & (is_new - 1)) | Cells{1} << offset % block_width;
    block += is_new;
    *block = {number, cells, stone};
  }
  ++block;
  block->number = std::numeric_limits<std::uint64_t>::max();
  size_ = static_cast<BlockIndex>(block - blocks_.data());
}

BlockIndex Blocks::seek(BlockIndex before, std::uint64_t number) const {
  // Each stored block has a higher number than the one before, so the answer is no farther on than
  // `bound`. In a dense river it is exactly there.
  const auto bound = static_cast<BlockIndex>(
      std::min<std::uint64_t>(before + (number - blocks_[before].number), size_));
  if (blocks_[bound - 1].number < number) return bound;
  const Block* const found = std::ranges::lower_bound(
      blocks_.data() + before + 1, blocks_.data() + bound - 1, number, {}, &Block::number);
  return static_cast<BlockIndex>(found - blocks_.data());
}

}  // namespace frogjump
