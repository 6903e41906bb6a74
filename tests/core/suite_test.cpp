// What the rivers of frog_tests catch.
#include "core/suite/suite.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <string>

#include "core/decide/can_cross.h"
#include "tests/support/wrong_solvers.h"

namespace frogjump::test {
namespace {

// The first river on which the solver is wrong or gives no answer.
template <typename Solver>
const TestRiver* first_failure(const Suite& suite, const Solver& solver) {
  const auto found = std::ranges::find_if(suite, [&](const TestRiver& test) {
    return solver(test.stones) != can_cross(River(test.stones));
  });
  return found != suite.end() ? &*found : nullptr;
}

const TestRiver* first_failure(const Suite& suite, const Backtracker& solver) {
  return first_failure(suite, [&solver](const Stones& stones) { return solve(solver, stones); });
}

std::int64_t joined(std::initializer_list<std::int64_t> numbers) {
  std::string text;
  for (const std::int64_t number : numbers) text += std::to_string(number);
  return std::stoll(text);
}

std::vector<std::pair<std::string, Backtracker>> slips() {
  std::vector<std::pair<std::string, Backtracker>> all = {
      {"never slower", {.changes = {1, 0}}},
      {"never the same", {.changes = {1, -1}}},
      {"2 slower", {.changes = {1, 0, -1, -2}}},
      {"2 faster", {.changes = {2, 1, 0, -1}}},
      {"backwards", {.shortest = -100}},
      {"at most 1,998", {.longest = 1998}},
      {"a first jump of 2", {.jump_before_start = 1}},
  };
  for (const std::int64_t width : {1001, 1005, 1010, 1100}) {
    const auto key = [width](Try at) { return at.index * width + at.jump; };
    all.emplace_back("index * " + std::to_string(width),
                     Backtracker{.changes = {-1, 0, 1}, .key = key});
  }
  for (const std::vector<std::int64_t>& order : {Stones{1, 0, -1}, Stones{-1, 0, 1}}) {
    const auto keyed = [&](const std::string& name, std::function<std::int64_t(Try)> key) {
      all.emplace_back(name, Backtracker{.changes = order, .key = std::move(key)});
    };
    all.emplace_back("greedy", Backtracker{.changes = order, .goes_back = false});
    keyed("no memo", nullptr);
    keyed("by stone", [](Try at) { return at.index; });
    keyed("by jump", [](Try at) { return at.jump; });
    keyed("index * 1000", [](Try at) { return at.index * 1000 + at.jump; });
    keyed("index * 1024", [](Try at) { return at.index * 1024 + at.jump; });
    keyed("joined", [](Try at) { return joined({at.position, at.jump}); });
    keyed("32 bits", [](Try at) { return (at.position << 16 | at.jump) & 0xFFFF'FFFF; });
  }
  return all;
}

TEST(JudgeSuite, CatchesEachSlipAtAnySeed) {
  for (const std::int64_t seed :
       {std::int64_t{1}, std::int64_t{2}, std::numeric_limits<std::int64_t>::min()}) {
    Suite suite = judge_suite(seed);
    ASSERT_EQ(suite.size(), 50);
    std::ranges::sort(suite, {}, [](const TestRiver& test) { return test.stones.size(); });
    EXPECT_EQ(first_failure(suite, Backtracker{}), nullptr);
    for (const auto& [name, slip] : slips()) EXPECT_NE(first_failure(suite, slip), nullptr) << name;
    EXPECT_NE(first_failure(suite, only_fastest), nullptr);
    EXPECT_NE(first_failure(suite, only_slowest), nullptr);
    const TestRiver* const failure = first_failure(suite, every_speed_in_between);
    EXPECT_TRUE(failure != nullptr && failure->name == "speed-in-between");
  }
}

TEST(SmallSuite, ShowsASlipOnTheFewestStonesThatCan) {
  const Suite suite = small_suite();
  const auto size_of = [](const TestRiver* test) {
    return test != nullptr ? test->stones.size() : 0;
  };
  EXPECT_EQ(size_of(first_failure(suite, Backtracker{.jump_before_start = 1})), 2);
  EXPECT_EQ(size_of(first_failure(suite, Backtracker{.changes = {1, 0}})), 4);
  EXPECT_EQ(size_of(first_failure(suite, only_slowest)), 5);
  EXPECT_EQ(size_of(first_failure(suite, only_fastest)), 6);
  EXPECT_EQ(size_of(first_failure(suite, always_longest)), 6);
}

TEST(RandomSuite, FindsASlipThatNoRiverIsAimedAt) {
  for (std::int64_t seed = 0; seed < 5; ++seed) {
    EXPECT_NE(first_failure(random_suite(seed), every_speed_in_between), nullptr) << seed;
  }
}

}  // namespace
}  // namespace frogjump::test
