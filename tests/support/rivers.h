// Rivers for the tests and the benchmark.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "tests/support/brute_force.h"

namespace frogjump::test {

// Seeded, and the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }

  std::size_t below(std::size_t count) { return engine_() % count; }

 private:
  std::mt19937_64 engine_;
};

// Lays a river from 0 onwards, one stretch after another.
class RiverBuilder {
 public:
  explicit RiverBuilder(std::uint64_t seed) : dice_(seed) {}

  // Each cell has a stone with this chance.
  RiverBuilder& field(std::size_t count, int percent = 100);

  // Each gap is one more than the last.
  RiverBuilder& ramp(std::size_t count, std::int64_t first_gap = 1);

  // Goes on from the last gap, with gaps that wander by one and drift upwards.
  RiverBuilder& trail(std::size_t count);

  RiverBuilder& gap(std::int64_t width);

  // Adds stones anywhere between those laid so far.
  RiverBuilder& decoys(std::size_t count);

  // The top speed that a frog could have by now if every cell had a stone.
  [[nodiscard]] std::int64_t top_speed() const;

  [[nodiscard]] const Stones& stones() const { return stones_; }

 private:
  Dice dice_;
  Stones stones_ = {0};
};

// Every river that starts at 0 and lies within this many cells.
std::vector<Stones> all_rivers_within(int cells);

// Seeded rivers that change character on the way. They have jumps past 64, 128 and 1,000, and some
// lie at either end of the 64-bit range.
std::vector<Stones> varied_rivers();

// A river at the limit with three million (block, jump) words, about the most that anyone has
// arranged. It has a route.
Stones worst_river();

}  // namespace frogjump::test
