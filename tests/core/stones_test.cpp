// Holds the required stones to taking out each stone, and the mending cells to adding each cell.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <vector>

#include "core/answer/mend.h"
#include "core/answer/required.h"
#include "core/decide/can_cross.h"
#include "tests/support/brute_force.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

using Solver = bool (*)(const Stones&);

bool by_brute_force(const Stones& stones) {
  return BruteForce(stones).crosses();
}

// Brute force is too slow to try each cell of a long river. solve_test.cpp holds this solver to it.
bool by_can_cross(const Stones& stones) {
  return can_cross(River(stones));
}

Stones without(Stones stones, std::size_t stone) {
  stones.erase(stones.begin() + static_cast<std::ptrdiff_t>(stone));
  return stones;
}

Stones with(Stones stones, Position cell) {
  stones.insert(std::ranges::upper_bound(stones, cell), cell);
  return stones;
}

std::vector<std::size_t> take_out_each_stone(const Stones& stones, Solver crosses) {
  std::vector<std::size_t> required;
  if (!crosses(stones)) return required;
  for (std::size_t stone = 0; stone < stones.size(); ++stone) {
    const bool is_end = stone == 0 || stone + 1 == stones.size();
    if (is_end || !crosses(without(stones, stone))) required.push_back(stone);
  }
  return required;
}

Stones add_each_cell(const Stones& stones, Solver crosses) {
  Stones mends;
  if (crosses(stones)) return mends;
  for (Position cell = stones.front(); cell < stones.back(); ++cell) {
    if (std::ranges::binary_search(stones, cell)) continue;
    if (crosses(with(stones, cell))) mends.push_back(cell);
  }
  return mends;
}

TEST(Stones, AgreeOnEveryRiverWithin14Cells) {
  for (const Stones& stones : all_rivers_within(14)) {
    const River river(stones);
    ASSERT_EQ(required_stones(river), take_out_each_stone(stones, by_brute_force))
        << to_json(stones);
    ASSERT_EQ(mending_cells(river), add_each_cell(stones, by_brute_force)) << to_json(stones);
  }
}

TEST(Stones, ThoseThatAreRequiredAgreeOnVariedRivers) {
  for (const Stones& stones : varied_rivers()) {
    if (stones.size() > 500) continue;
    ASSERT_EQ(required_stones(River(stones)), take_out_each_stone(stones, by_can_cross))
        << to_json(stones);
  }
}

// The jumps straddle the widths of one block and of two, so some mends lie in blocks of open water.
TEST(Stones, ThoseThatMendAgreeOnFastRivers) {
  int with_several_mends = 0;
  for (const std::size_t speed : {5U, 30U, 32U, 62U, 64U, 66U, 128U}) {
    for (std::size_t seed = 0; seed < 8; ++seed) {
      RiverBuilder river(seed);
      const auto pace = static_cast<std::int64_t>(speed);
      river.ramp(speed).field(6 * speed, 85).gap(2 * pace - 2).field(seed % 4 * speed, 85);
      const Stones mends = add_each_cell(river.stones(), by_can_cross);
      ASSERT_EQ(mending_cells(River(river.stones())), mends) << to_json(river.stones());
      with_several_mends += mends.size() > 1 ? 1 : 0;
    }
  }
  EXPECT_GE(with_several_mends, 10);
}

TEST(Stones, ARequiredOneThatIsTakenOutIsAmongThoseThatMend) {
  Dice dice(3);
  int tried = 0;
  for (const Stones& stones : varied_rivers()) {
    const std::vector<std::size_t> required = required_stones(River(stones));
    if (required.size() < 3) continue;
    const std::size_t stone = required[1 + dice.below(required.size() - 2)];
    const Stones blocked = without(stones, stone);
    const Stones mends = mending_cells(River(blocked));
    ASSERT_TRUE(std::ranges::binary_search(mends, stones[stone])) << to_json(blocked);
    for (const Position cell : mends) ASSERT_TRUE(by_can_cross(with(blocked, cell))) << cell;
    ++tried;
  }
  EXPECT_GE(tried, 100);
}

TEST(Stones, MayLieAtEitherEndOfTheRangeOfPositions) {
  constexpr Position lowest = std::numeric_limits<Position>::min();
  constexpr Position highest = std::numeric_limits<Position>::max();
  EXPECT_EQ(mending_cells(River({highest - 3, highest})), Stones{highest - 2});
  EXPECT_EQ(mending_cells(River({lowest, lowest + 1, lowest + 6})), Stones{lowest + 3});
  EXPECT_EQ(mending_cells(River({lowest, highest})), Stones{});
}

}  // namespace
}  // namespace frogjump::test
