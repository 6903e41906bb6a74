// Lays rivers by the jumps that a frog makes on them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "core/river.h"

namespace frogjump {

// The stones that one frog stands on, from 0.
class Trail {
 public:
  // Makes one jump of each length on the way to this speed, faster or slower.
  Trail& change_to(std::int64_t speed) {
    while (speed_ != speed) jump(speed_ + (speed > speed_ ? 1 : -1));
    return *this;
  }

  // The length need not be legal, so a trail can be one that the frog cannot follow.
  Trail& jump(std::int64_t length, std::int64_t times = 1) {
    for (; times > 0; --times) {
      stones_.push_back(end() + length);
      speed_ = length;
    }
    return *this;
  }

  Trail& hold(std::int64_t times) { return jump(speed_, times); }

  [[nodiscard]] std::int64_t speed() const { return speed_; }
  [[nodiscard]] Position end() const { return stones_.back(); }
  [[nodiscard]] const Stones& stones() const { return stones_; }

 private:
  Stones stones_ = {0};
  std::int64_t speed_ = 0;
};

// A river with the stones of both trails.
inline Stones join(const Trail& one, const Trail& other) {
  Stones stones;
  std::ranges::set_union(one.stones(), other.stones(), std::back_inserter(stones));
  return stones;
}

// Where a frog stands after jumps of 1, 2, 3 and so on up to `speed`.
constexpr Position full_speed_at(std::int64_t speed) {
  return speed * (speed + 1) / 2;
}

}  // namespace frogjump
