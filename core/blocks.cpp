#include "core/blocks.h"

#include <limits>

namespace frogjump {

Blocks::Blocks(const River& river) : origin_(river[0]) {
  const Jump span = river.distance(0, river.last());
  blocks_.reserve(static_cast<std::size_t>(std::min<Jump>(river.last(), span / block_width)) + 2);

  Block block{0, 0, 0};
  for (std::size_t stone = 0; stone < river.size(); ++stone) {
    const Jump offset = jump_between(origin_, river[stone]);
    if (offset / block_width != block.number) {
      blocks_.push_back(Block{block.number, block.stones, block.first_stone});
      block = {offset / block_width, 0, stone};
    }
    block.stones |= Cells{1} << (offset % block_width);
  }
  blocks_.push_back(Block{block.number, block.stones, block.first_stone});
  blocks_.push_back({std::numeric_limits<std::uint64_t>::max(), 0, river.size()});
}

}  // namespace frogjump
