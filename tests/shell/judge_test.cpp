// The suite that sql/judge_tests.sql writes, for several seeds.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <sstream>
#include <string>

#include "tests/support/shell.h"
#include "tests/support/wrong_solvers.h"

namespace frogjump::test {
namespace {

struct Case {
  Stones stones;
  bool answer;
};

Case read_case(std::filesystem::path path) {
  const std::string text = read_file(path);
  std::istringstream numbers(text);
  std::size_t count = 0;
  numbers >> count;
  const Stones stones{std::istream_iterator<std::int64_t>(numbers), {}};
  EXPECT_TRUE(std::ranges::count(text, '\n') == 2 && count == stones.size() && count >= 2 &&
              count <= 2000 && stones.front() == 0 && stones.back() <= INT32_MAX &&
              std::ranges::adjacent_find(stones, std::greater_equal{}) == stones.end())
      << path;
  const bool answer = solve({}, stones).value();
  EXPECT_EQ(read_file(path.replace_extension("ans")), answer ? "true\n" : "false\n") << path;
  return {stones, answer};
}

// Small ones first, as most slips show in those.
std::vector<Case> suite_of(const std::string& seed) {
  std::string recipe = read_file(source_path("sql/judge_tests.sql"));
  recipe.replace(recipe.find("1 AS seed"), 1, seed);
  const Shell shell;
  EXPECT_EQ(shell.run(recipe).find("error"), std::string::npos);
  std::vector<Case> suite;
  for (const auto& entry : std::filesystem::directory_iterator(shell.folder())) {
    if (entry.path().extension() == ".in") suite.push_back(read_case(entry.path()));
  }
  std::ranges::sort(suite, {}, [](const Case& test) { return test.stones.size(); });
  return suite;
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
    keyed("joined",
          [](Try at) { return std::stoll(std::to_string(at.position) + std::to_string(at.jump)); });
    keyed("32 bits", [](Try at) { return (at.position << 16 | at.jump) & 0xFFFF'FFFF; });
  }
  return all;
}

using Judge = testing::TestWithParam<std::string>;

TEST_P(Judge, WritesValidTestsThatCatchEachSlip) {
  const std::vector<Case> suite = suite_of(GetParam());
  EXPECT_TRUE(suite.size() >= 40 && suite.size() <= 50) << suite.size();
  const auto catches = [&suite](const auto& solver) {
    return std::ranges::any_of(
        suite, [&](const Case& test) { return solver(test.stones) != test.answer; });
  };
  for (const auto& slip : slips()) {
    EXPECT_TRUE(catches([&slip](const Stones& stones) { return solve(slip.second, stones); }))
        << slip.first;
  }
  EXPECT_TRUE(catches(only_fastest));
  EXPECT_TRUE(catches(only_slowest));
}

INSTANTIATE_TEST_SUITE_P(Seeds, Judge, testing::Values("1", "-9223372036854775807 - 1"),
                         [](const auto& test) { return std::to_string(test.index); });

}  // namespace
}  // namespace frogjump::test
