// Lays rivers by the jumps that a frog makes on them.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <iterator>

#include "core/river.h"

namespace frogjump {

// Where a frog stands after jumps of 1, 2, 3 and so on up to `speed`.
constexpr Position full_speed_at(std::int64_t speed) {
  return speed * (speed + 1) / 2;
}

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

  // Speeds up and slows down again, to land on that cell with that jump, in few jumps. Up to a peak
  // of p and down again is about p * p cells, so the search starts just above that.
  Trail& arrive(Position cell, std::int64_t speed) {
    std::int64_t peak = speed;
    while (peak * peak < cell - end() + speed_ * speed_ + speed * speed) ++peak;
    for (;; --peak) {
      assert(peak >= speed);
      Trail trail = Trail(*this).change_to(peak).brake(cell, speed);
      if (trail.end() == cell) return *this = trail;
    }
  }

  [[nodiscard]] std::int64_t speed() const { return speed_; }
  [[nodiscard]] Position end() const { return stones_.back(); }
  [[nodiscard]] const Stones& stones() const { return stones_; }

 private:
  // Slows down to that speed. It makes up what it can of the way to that cell by repeating jumps.
  Trail& brake(Position cell, std::int64_t speed) {
    const std::int64_t peak = speed_;
    Position spare = cell - end() - (full_speed_at(peak - 1) - full_speed_at(speed - 1));
    for (std::int64_t now = peak; now >= speed; --now) {
      change_to(now);
      for (; spare == now || spare >= now + speed; spare -= now) hold(1);
    }
    return *this;
  }

  Stones stones_ = {0};
  std::int64_t speed_ = 0;
};

// A river with the stones of both.
inline Stones join(const Stones& one, const Stones& other) {
  Stones stones;
  std::ranges::set_union(one, other, std::back_inserter(stones));
  return stones;
}

}  // namespace frogjump
