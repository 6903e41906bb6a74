#include "core/generate.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "core/answer/count.h"
#include "core/json.h"
#include "tests/support/brute_force.h"

namespace frogjump::test {
namespace {

constexpr int seeds = 200;
constexpr std::array all_kinds = {RiverKind::crossable, RiverKind::unique, RiverKind::blocked,
                                  RiverKind::stress};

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
  if (kind == RiverKind::crossable) return route_count > 0;
  return route_count == (kind == RiverKind::unique ? 1 : 0);
}

std::int64_t widest_gap(const Stones& stones) {
  Stones gaps(stones.size());
  std::adjacent_difference(stones.begin(), stones.end(), gaps.begin());
  return std::ranges::max(gaps);
}

bool has_stone(const Stones& stones, std::int64_t position) {
  return std::ranges::binary_search(stones, position);
}

// The classic wrong solvers.

bool always_longest(const Stones& stones) {
  std::int64_t position = 0;
  for (std::int64_t last = 0; position != stones.back();) {
    std::int64_t jump = last + 1;
    while (jump >= last - 1 && !has_stone(stones, position + jump)) --jump;
    if (jump < std::max<std::int64_t>(last - 1, 1)) return false;
    position += jump;
    last = jump;
  }
  return true;
}

bool keeping_one_arrival(const Stones& stones,
                         const std::function<bool(std::int64_t, std::int64_t)>& replaces) {
  std::map<std::int64_t, std::int64_t> arrivals = {{0, 0}};
  for (const auto& [position, last] : arrivals) {
    for (std::int64_t jump = std::max<std::int64_t>(last - 1, 1); jump <= last + 1; ++jump) {
      if (!has_stone(stones, position + jump)) continue;
      std::int64_t& kept = arrivals.try_emplace(position + jump, jump).first->second;
      if (replaces(jump, kept)) kept = jump;
    }
  }
  return arrivals.contains(stones.back());
}

bool only_fastest(const Stones& stones) {
  return keeping_one_arrival(stones, std::greater{});
}

bool only_slowest(const Stones& stones) {
  return keeping_one_arrival(stones, std::less{});
}

bool each_stone_once(const Stones& stones) {
  std::set<std::int64_t> visited;
  std::vector<std::pair<std::int64_t, std::int64_t>> stack = {{0, 0}};
  while (!stack.empty()) {
    const auto [position, last] = stack.back();
    stack.pop_back();
    if (!has_stone(stones, position) || !visited.insert(position).second) continue;
    for (const std::int64_t jump : {last - 1, last, last + 1}) {
      if (jump > 0) stack.emplace_back(position + jump, jump);
    }
  }
  return visited.contains(stones.back());
}

TEST(Generate, GivesTheSizeAndKindAskedFor) {
  for (const RiverKind kind : all_kinds) {
    for (std::size_t size = suits(kind, 1) ? 1 : 2; size <= 64; ++size) {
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
                                                 121883435070245597U, 5639897215792794953U}));
}

TEST(Generate, SeedsGiveDifferentRivers) {
  for (const RiverKind kind : {RiverKind::crossable, RiverKind::unique, RiverKind::blocked}) {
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
  for (const auto solver : {always_longest, each_stone_once, only_fastest, only_slowest}) {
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

}  // namespace
}  // namespace frogjump::test
