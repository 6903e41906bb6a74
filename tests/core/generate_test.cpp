#include "core/generate.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "core/answer/count.h"
#include "tests/support/brute_force.h"
#include "tests/support/wrong_solvers.h"

namespace frogjump::test {
namespace {

constexpr int seeds = 200;
constexpr std::array all_kinds = {RiverKind::crossable, RiverKind::unique, RiverKind::blocked,
                                  RiverKind::stress,    RiverKind::tight,  RiverKind::fast};

Stones generated(std::int64_t stone_count, std::int64_t seed, RiverKind kind) {
  const River river = generate(stone_count, seed, kind);
  return {river.positions().begin(), river.positions().end()};
}

std::vector<Stones> puzzles(RiverKind kind) {
  std::vector<Stones> rivers;
  rivers.reserve(seeds);
  for (int seed = 0; seed < seeds; ++seed) rivers.push_back(generated(30, seed, kind));
  return rivers;
}

bool suits(RiverKind kind, double route_count) {
  if (kind == RiverKind::crossable || kind >= RiverKind::tight) return route_count > 0;
  return route_count == (kind == RiverKind::unique ? 1 : 0);
}

std::int64_t widest_gap(const Stones& stones) {
  Stones gaps(stones.size());
  std::adjacent_difference(stones.begin(), stones.end(), gaps.begin());
  return std::ranges::max(gaps);
}

TEST(Generate, GivesTheSizeAndKindAskedFor) {
  for (const RiverKind kind : all_kinds) {
    for (std::size_t size = kind <= RiverKind::unique ? 1 : 2; size <= 64; ++size) {
      for (std::int64_t seed = -8; seed < 8; ++seed) {
        const Stones stones = generated(static_cast<std::int64_t>(size), seed, kind);
        ASSERT_TRUE(stones.size() == size && stones.front() == 0 &&
                    suits(kind, BruteForce(stones).route_count()))
            << size << " stones of kind " << static_cast<int>(kind) << ": " << to_json(stones);
      }
    }
  }
}

TEST(Generate, WorksAtTheLimit) {
  for (const RiverKind kind : all_kinds) {
    const River river = generate(max_stones, 1, kind);
    EXPECT_EQ(river.size(), max_stones);
    EXPECT_TRUE(suits(kind, count_routes(river)));
  }
}

// Users have stored these rivers. If this fails, mend the generator and never the numbers.
TEST(Generate, NeverChanges) {
  std::vector<std::uint64_t> digests;
  for (const RiverKind kind : all_kinds) {
    std::uint64_t digest = 0;
    for (const std::int64_t size : {2, 3, 5, 8, 13, 30, 100, 700, 2000}) {
      for (std::int64_t seed = -10; seed < 10; ++seed) {
        for (const std::int64_t stone : generated(size, seed, kind)) {
          digest = digest * 1'000'003 + static_cast<std::uint64_t>(stone);
        }
      }
    }
    digests.push_back(digest);
  }
  EXPECT_EQ(digests, (std::vector<std::uint64_t>{10242523207292854085U, 760807037978794611U,
                                                 121883435070245597U, 5639897215792794953U,
                                                 6538511353297016012U, 11703292755726763703U}));
}

TEST(Generate, SeedsGiveDifferentRivers) {
  for (const RiverKind kind : {RiverKind::crossable, RiverKind::unique, RiverKind::blocked,
                               RiverKind::tight, RiverKind::fast}) {
    const std::vector<Stones> rivers = puzzles(kind);
    EXPECT_EQ(std::set(rivers.begin(), rivers.end()).size(), seeds);
  }
}

TEST(Generate, NearlyEveryUniqueRiverHasTraps) {
  const auto has_traps = [](const Stones& stones) {
    const BruteForce truth(stones);
    int traps = 0;
    for (std::size_t stone = 0; stone < stones.size(); ++stone) {
      traps += truth.reaches(stone) && !truth.on_route(stone) ? 1 : 0;
    }
    return traps >= 3;
  };
  EXPECT_GE(std::ranges::count_if(puzzles(RiverKind::unique), has_traps), seeds * 98 / 100);
}

TEST(Generate, BlockedRiversFailLateAtVariedPlacesAndOrdinaryGaps) {
  std::multiset<std::size_t> places;
  int at_the_widest_gap = 0;
  for (const Stones& stones : puzzles(RiverKind::blocked)) {
    const std::size_t stuck = BruteForce(stones).farthest();
    places.insert(stuck);
    at_the_widest_gap += stones[stuck + 1] - stones[stuck] == widest_gap(stones) ? 1 : 0;
    EXPECT_LE(widest_gap(stones), 13);
  }
  EXPECT_GT(std::accumulate(places.begin(), places.end(), std::size_t{0}), 18 * seeds);
  for (const std::size_t place : places) EXPECT_LT(places.count(place), seeds / 5);
  EXPECT_LT(at_the_widest_gap, seeds / 3);
}

TEST(Generate, CatchesEachClassicWrongSolver) {
  for (const auto solver : {&always_longest, &each_stone_once, only_fastest, only_slowest}) {
    ASSERT_TRUE(solver({0, 1, 3, 6}));
    for (const RiverKind kind : {RiverKind::crossable, RiverKind::unique}) {
      EXPECT_LT(std::ranges::count_if(puzzles(kind), solver), seeds * 9 / 10);
    }
  }
}

TEST(Generate, StressRiversHaveManyStatesAndNoHopelessGap) {
  for (int seed = 0; seed < 3; ++seed) {
    const Stones stones = generated(2000, seed, RiverKind::stress);
    EXPECT_GE(BruteForce(stones).state_count(), 40'000);
    for (std::size_t stone = 1; stone < stones.size(); ++stone) {
      const std::int64_t gap = stones[stone] - stones[stone - 1];
      ASSERT_LE(gap * (gap - 1) / 2, stones[stone - 1]) << "the run-up to stone " << stone;
    }
  }
}

TEST(Generate, TightRiversHaveNoRouteWithTheLastStoneAnyFarther) {
  for (std::int64_t size = 2; size < 80; ++size) {
    Stones stones = generated(size, size, RiverKind::tight);
    for (int further = 0; further < 20; ++further) {
      ++stones.back();
      ASSERT_FALSE(BruteForce(stones).crosses()) << to_json(stones);
    }
  }
  EXPECT_GE(BruteForce(generated(2000, 1, RiverKind::tight)).state_count(), 40'000);
}

TEST(Generate, FastRiversReachTheirSpeedAmongDecoys) {
  for (std::int64_t size = 2; size <= 2000; size += 1 + size / 20 * (size / 40)) {
    for (std::int64_t seed = 0; seed < 8; ++seed) {
      const Stones stones = generated(size, seed, RiverKind::fast);
      Stones route;
      for (const std::size_t stone :
           BruteForce(stones).best_route_to(stones.size() - 1).value_or(Route{0})) {
        route.push_back(stones[stone]);
      }
      ASSERT_GE(widest_gap(route), 3 * (size - 1) / 4) << to_json(stones);
      ASSERT_GE(size - std::ssize(route), size / 12) << to_json(stones);
    }
  }
}

}  // namespace
}  // namespace frogjump::test
