#include "core/search/arrivals.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace frogjump {

ArrivalsByBlock::ArrivalsByBlock(Search&& search)
    : river_(search.river()), blocks_(search.blocks()), starts_(blocks_.size() + 1) {
  assert(search.is_complete());
  const StatePages pages = std::move(search).release_states();
  for (const std::vector<StateWord>& page : pages) {
    for (const StateWord& word : page) ++starts_[word.block()];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  arrivals_.resize(starts_.back());
  for (const std::vector<StateWord>& page : pages) {
    for (const StateWord& word : page)
      arrivals_[--starts_[word.block()]] = {word.jump(), frogs_of(word)};
  }
  for (BlockIndex block = 0; block < blocks_.size(); ++block) {
    std::ranges::sort(arrivals_.data() + starts_[block], arrivals_.data() + starts_[block + 1], {},
                      &Arrival::jump);
  }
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
