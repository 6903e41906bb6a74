#include "tests/support/rivers.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <set>

namespace frogjump::test {
namespace {

// A run-up to `speed`, then stretches of any kind.
Stones patchwork(std::uint64_t seed, std::size_t speed) {
  Dice dice(~seed);
  RiverBuilder river(seed);
  river.ramp(speed);
  for (std::size_t stretches = 1 + dice.below(3); stretches > 0; --stretches) {
    const std::size_t length = 1 + dice.below(100 + 3 * speed);
    const std::int64_t pace = speed > 0 ? static_cast<std::int64_t>(speed) : river.top_speed();
    switch (dice.below(6)) {
      case 0:
        river.trail(length / 2);
        break;
      case 1:
        river.ramp(length / 4, std::max<std::int64_t>(1, pace + dice.between(-4, 1)));
        break;
      case 2:
        river.field(length).gap(std::max<std::int64_t>(1, river.top_speed() + dice.between(-4, 3)));
        break;
      default:
        river.field(length, static_cast<int>(dice.between(50, 100)));
    }
  }
  return river.decoys(dice.below(2) * dice.below(speed + 1)).stones();
}

Stones moved_by(Stones stones, std::int64_t shift) {
  for (std::int64_t& stone : stones) stone += shift;
  return stones;
}

constexpr std::int64_t triangle(std::int64_t n) {
  return n * (n + 1) / 2;
}

// A frog that always speeds up stands on the triangular numbers, and those leave only 12 of the 45
// remainders. A field of just such cells carries frogs of every speed, but few in any one word.
constexpr std::int64_t period = 45;

struct Flight {
  std::int64_t position;
  std::int64_t speed;
};

// Adds the shortest trail that leaves a known flight and enters the field, in step with it, at
// about this speed.
void add_feeder(std::vector<Flight>& flights, std::int64_t field, std::int64_t wanted) {
  Flight from{0, -1'000'000};
  std::int64_t goal = 0;
  for (std::int64_t speed = wanted; speed < wanted + 10; ++speed) {
    for (const Flight& flight : flights) {
      const std::int64_t end =
          flight.position + (speed > flight.speed
                                 ? triangle(speed) - triangle(flight.speed)
                                 : triangle(flight.speed - 1) - triangle(speed - 1));
      if (end < field || end >= field + 5600 || (end - triangle(speed)) % period != 0) continue;
      if (std::abs(speed - flight.speed) >= std::abs(goal - from.speed)) continue;
      from = flight;
      goal = speed;
    }
  }
  while (goal != 0 && from.speed != goal) {
    from.speed += goal > from.speed ? 1 : -1;
    from.position += from.speed;
    flights.push_back(from);
  }
}

}  // namespace

RiverBuilder& RiverBuilder::field(std::size_t count, int percent) {
  for (; count > 0; --count) {
    std::int64_t width = 1;
    while (dice_.between(1, 100) > percent) ++width;
    gap(width);
  }
  return *this;
}

RiverBuilder& RiverBuilder::ramp(std::size_t count, std::int64_t first_gap) {
  for (; count > 0; --count) gap(first_gap++);
  return *this;
}

RiverBuilder& RiverBuilder::trail(std::size_t count) {
  std::int64_t width = stones_.size() > 1 ? stones_.back() - stones_[stones_.size() - 2] : 0;
  for (; count > 0; --count) {
    width = std::max<std::int64_t>(1, width + std::min<std::int64_t>(dice_.between(-1, 2), 1));
    gap(width);
  }
  return *this;
}

RiverBuilder& RiverBuilder::gap(std::int64_t width) {
  stones_.push_back(stones_.back() + width);
  return *this;
}

RiverBuilder& RiverBuilder::decoys(std::size_t count) {
  std::set<std::int64_t> all(stones_.begin(), stones_.end());
  const std::size_t wanted = std::min(all.size() + count, static_cast<std::size_t>(stones_.back()));
  while (all.size() < wanted) all.insert(dice_.between(0, stones_.back()));
  stones_.assign(all.begin(), all.end());
  return *this;
}

std::int64_t RiverBuilder::top_speed() const {
  std::int64_t speed = 0;
  while ((speed + 1) * (speed + 2) / 2 <= stones_.back()) ++speed;
  return speed;
}

std::vector<Stones> all_rivers_within(int cells) {
  std::vector<Stones> rivers;
  for (unsigned pattern = 0; pattern < 1U << (cells - 1); ++pattern) {
    Stones& stones = rivers.emplace_back(Stones{0});
    for (int cell = 1; cell < cells; ++cell) {
      if ((pattern >> (cell - 1) & 1U) != 0) stones.push_back(cell);
    }
  }
  return rivers;
}

std::vector<Stones> varied_rivers() {
  constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
  constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();
  std::vector<Stones> rivers = {
      {lowest, highest}, {lowest, lowest + 1, highest}, {highest}, {highest - 1, highest}};

  // The speeds straddle the places where a jump stops fitting one block, or two.
  constexpr auto speeds = std::to_array<std::size_t>({0, 0, 3, 28, 58, 62, 66, 124, 128});
  for (std::uint64_t seed = 0; seed < 460; ++seed) {
    const Stones stones = patchwork(seed, seed < 450 ? speeds[seed % speeds.size()] : 1020);
    const std::array<std::int64_t, 4> shifts = {0, -77, lowest, highest - stones.back()};
    rivers.push_back(moved_by(stones, shifts[seed % shifts.size()]));
  }

  // Fields wide enough for every speed up to 64 and beyond to be present at once.
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    RiverBuilder river(seed);
    river.field(20).field(1700, 70);
    rivers.push_back(river.gap(river.top_speed() - 2 * static_cast<std::int64_t>(seed)).stones());
  }
  return rivers;
}

Stones worst_river() {
  constexpr std::int64_t top_speed = 1400;
  constexpr std::int64_t field = triangle(top_speed);
  std::vector<Flight> flights;
  for (std::int64_t speed = 0; speed <= top_speed; ++speed) {
    flights.push_back({triangle(speed), speed});
  }
  // Halves first, then quarters and so on, so that most feeders can branch off a near one.
  for (std::int64_t parts = 2; parts <= 64; parts *= 2) {
    for (std::int64_t part = 1; part < parts; part += 2) {
      add_feeder(flights, field, top_speed * part / parts);
    }
  }

  std::set<std::int64_t> stones;
  for (const Flight& flight : flights) stones.insert(flight.position);
  std::set<std::int64_t> remainders;
  for (std::int64_t n = 0; n < period; ++n) remainders.insert(triangle(n) % period);
  for (std::int64_t cell = field; stones.size() < 50'000; ++cell) {
    if (remainders.contains(cell % period)) stones.insert(cell);
  }
  return {stones.begin(), stones.end()};
}

}  // namespace frogjump::test
