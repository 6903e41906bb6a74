// The textbook solver's table: every state that the frog can be in, by stone and then by jump.
//
// There can be tens of millions of states, so they stay packed in the sweep's words. Only the
// states of the stone that is being read are unpacked.
#pragma once

#include <cstddef>
#include <vector>

#include "core/bytes.h"
#include "core/river.h"
#include "core/sweep/arrivals.h"

namespace frogjump {

class StateList {
 public:
  // The river must outlive the list. Only this constructor allocates.
  explicit StateList(RiverRef river);

  [[nodiscard]] std::size_t size() const { return first_state_.back(); }
  [[nodiscard]] std::size_t bytes() const {
    return states_.bytes() + bytes_in(finishers_, first_state_, arrivals_);
  }

  // The states on earlier stones, which is also the number of this stone's first state.
  [[nodiscard]] std::size_t count_before(std::size_t stone) const { return first_state_[stone]; }

  // Each is fastest when the states are read in order.
  [[nodiscard]] std::size_t stone_of(std::size_t state);
  [[nodiscard]] Jump jump_of(std::size_t state);
  [[nodiscard]] bool is_on_route(std::size_t state);

 private:
  std::size_t arrival_of(std::size_t state);

  ArrivalsByBlock states_;
  std::vector<Cells> finishers_;
  std::vector<std::size_t> first_state_;  // for each stone, and last of all the number of states
  std::size_t stone_ = 0;                 // the stone that was read last
  std::vector<std::size_t> arrivals_;     // those of stone_, or none if they are yet to be found
};

}  // namespace frogjump
