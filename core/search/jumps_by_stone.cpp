#include "core/search/jumps_by_stone.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace frogjump {

JumpsByStone::JumpsByStone(const Search& search)
    : search_(search), entries_(search.states().all().size()), starts_(search.blocks().size() + 1) {
  const std::vector<StateWord>& prints = search.states().all();
  for (const StateWord& print : prints) ++starts_[print.block];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const StateWord& print : prints) {
    entries_[--starts_[print.block]] = {print.jump, frogs_of(print)};
  }
  for (std::size_t block = 0; block + 1 < starts_.size(); ++block) {
    std::ranges::sort(entries_.data() + starts_[block], entries_.data() + starts_[block + 1], {},
                      &Entry::jump);
  }
}

void JumpsByStone::jumps_onto(std::size_t stone, std::vector<Jump>& jumps) const {
  const Place place = search_.blocks().place_of(search_.river()[stone]);
  const std::span<const Entry> entries(entries_.data() + starts_[place.block],
                                       entries_.data() + starts_[place.block + 1]);
  jumps.resize(entries.size());
  std::size_t count = 0;
  for (const Entry& entry : entries) {
    jumps[count] = entry.jump;
    count += (entry.frogs & place.cell) != 0 ? 1 : 0;
  }
  jumps.resize(count);
}

}  // namespace frogjump
