#include "core/sweep/arrivals.h"

#include <bit>

namespace frogjump {

ArrivalsByBlock::ArrivalsByBlock(RiverRef river, const BeforeBlock& before_block)
    : river_(river), blocks_(river), starts_(blocks_.size() + 1) {
  Sweep sweep(river);
  for (BlockIndex block = 0; block < blocks_.size(); ++block) {
    if (before_block) before_block(block, sweep);
    sweep.record_block(arrivals_);
    starts_[block + 1] = arrivals_.size();
    if (const Cells frogs = frogs_in(block)) {
      farthest_ = blocks_.stone_on({block, std::bit_floor(frogs)});
    }
  }
}

Cells ArrivalsByBlock::frogs_in(BlockIndex block) const {
  Cells frogs = 0;
  for (const Arrival& arrival : in(block)) frogs |= arrival.frogs;
  return frogs;
}

void ArrivalsByBlock::find_onto(std::size_t stone, std::vector<std::size_t>& found) const {
  const Place place = blocks_.place_of(river_[stone]);
  const std::size_t begin = starts_[place.block];
  const std::size_t end = starts_[place.block + 1];
  found.resize(end - begin);
  std::size_t count = 0;
  for (std::size_t index = begin; index < end; ++index) {
    found[count] = index;
    count += (arrivals_[index].frogs & place.cell) != 0 ? 1U : 0U;
  }
  found.resize(count);
}

}  // namespace frogjump
