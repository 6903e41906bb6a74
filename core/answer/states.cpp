#include "core/answer/states.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "core/answer/reach.h"

namespace frogjump {

StateList::StateList(RiverRef river)
    : states_(river), finishers_(find_finishers(states_)), first_state_{0} {
  std::size_t most_arrivals = 0;
  for (BlockIndex block = 0; block < states_.blocks().size(); ++block) {
    std::array<std::size_t, block_width> states_on{};
    const auto count_on = [&states_on](Cells cell) -> std::size_t& {
      return states_on[static_cast<unsigned>(std::countr_zero(cell))];
    };
    for (const Arrival& arrival : states_.in(block)) {
      for_each_cell(arrival.frogs, [&](Cells cell) { ++count_on(cell); });
    }
    for_each_cell(states_.blocks().stones(block),
                  [&](Cells cell) { first_state_.push_back(size() + count_on(cell)); });
    most_arrivals = std::max(most_arrivals, states_.in(block).size());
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
