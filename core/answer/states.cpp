#include "core/answer/states.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "core/answer/reach.h"

namespace frogjump {

StateList::StateList(const River& river)
    : states_(Search::complete(river)), finishers_(find_finishers(states_)), first_state_{0} {
  std::size_t most_arrivals = 0;
  for (BlockIndex block = 0; block < states_.blocks().size(); ++block) {
    std::array<std::size_t, block_width> states_on{};
    const std::size_t end = states_.first_of(block + 1);
    for (std::size_t index = states_.first_of(block); index < end; ++index) {
      for (Cells frogs = states_.arrivals()[index].frogs; frogs != 0; frogs &= frogs - 1) {
        ++states_on[static_cast<unsigned>(std::countr_zero(frogs))];
      }
    }
    for (Cells stones = states_.blocks().stones(block); stones != 0; stones &= stones - 1) {
      first_state_.push_back(size() + states_on[static_cast<unsigned>(std::countr_zero(stones))]);
    }
    most_arrivals = std::max(most_arrivals, end - states_.first_of(block));
  }
  arrivals_.reserve(most_arrivals);
}

std::size_t StateList::stone_of(std::size_t state) {
  assert(state < size());
  if (state < first_state_[stone_] || state >= first_state_[stone_ + 1]) {
    const auto after = std::ranges::upper_bound(first_state_, state);
    stone_ = static_cast<std::size_t>(after - first_state_.begin()) - 1;
    arrivals_.clear();
  }
  return stone_;
}

Jump StateList::jump_of(std::size_t state) {
  return states_.arrivals()[arrival_of(state)].jump;
}

bool StateList::is_on_route(std::size_t state) {
  const Cells finishers = finishers_[arrival_of(state)];
  return (finishers & states_.blocks().cell_of(states_.river()[stone_])) != 0;
}

std::size_t StateList::arrival_of(std::size_t state) {
  const std::size_t stone = stone_of(state);
  if (arrivals_.empty()) states_.find_onto(stone, arrivals_);
  return arrivals_[state - first_state_[stone]];
}

}  // namespace frogjump
