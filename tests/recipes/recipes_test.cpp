// What every recipe must do in the real sqlite3 shell, and what the smaller ones make.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <tuple>

#include "tests/support/database.h"
#include "tests/support/files.h"
#include "tests/support/shell.h"
#include "tests/support/wrong_solvers.h"

namespace frogjump::test {
namespace {

std::string text_of(const std::string& recipe) {
  return read_file(source_path("sql/" + recipe + ".sql"));
}

// The recipe, with its one place that has `from` changed.
std::string edited(const std::string& recipe, const std::string& from, const std::string& to) {
  std::string text = text_of(recipe);
  return text.replace(text.find(from), from.size(), to);
}

class Recipe : public testing::TestWithParam<std::string> {
 protected:
  // Only the demo prints columns, which each version of the shell pads in its own way.
  static std::string comparable(std::string output) {
    if (GetParam() == "demo") std::erase_if(output, [](char c) { return c == ' ' || c == '-'; });
    return output;
  }

  static std::string expected() {
    return comparable(read_file(source_path("tests/recipes/" + GetParam() + ".txt")));
  }
};

TEST_P(Recipe, PrintsWhatItShould) {
  const ShellResult result = Shell().run_recipe(GetParam());
  EXPECT_TRUE(result.ok);
  EXPECT_EQ(comparable(result.output) + result.errors, expected());
}

TEST_P(Recipe, ComesOutWholeAtATerminal) {
  EXPECT_EQ(comparable(Shell().run_at_terminal(text_of(GetParam()))), expected());
}

TEST_P(Recipe, StopsAtItsFirstError) {
  const ShellResult result =
      Shell().run_on_file(edited(GetParam(), ".load frogjump", ".load none"));
  EXPECT_FALSE(result.ok);
  EXPECT_EQ(result.output, "");
  EXPECT_EQ(std::ranges::count(result.errors, '\n'), 1) << result.errors;
}

TEST_P(Recipe, RunAgainEitherStopsAtOnceOrChangesNothing) {
  const Shell shell;
  const ShellResult first = shell.run_recipe(GetParam());
  const std::string dump = shell.query(".dump");
  const ShellResult second = shell.run_recipe(GetParam());
  EXPECT_EQ(shell.query(".dump"), dump);
  if (std::set<std::string>{"bank", "build_levels", "demo", "guarded_table", "stones_in_rows"}
          .contains(GetParam())) {
    EXPECT_TRUE(!second.ok && second.output.empty()) << second.output;
    EXPECT_NE(second.errors.find("already exists"), std::string::npos) << second.errors;
  } else {
    // The import ends on a count of what it added.
    EXPECT_EQ(second.output.substr(0, second.output.rfind("Added: ")),
              first.output.substr(0, first.output.rfind("Added: ")));
    EXPECT_TRUE(second.ok) << second.errors;
  }
}

TEST_P(Recipe, LeavesNoWorkingTableAndTouchesNoneOfTheUsers) {
  const Shell shell;
  shell.query("CREATE TABLE states AS SELECT 'mine'; CREATE TABLE moves AS SELECT 'mine'");
  const ShellResult result = shell.run_on_file(
      text_of(GetParam()) + ".mode list\n.headers off\n" +
      "SELECT *, (SELECT count(*) FROM sqlite_temp_master) FROM states, moves;\n");
  EXPECT_TRUE(result.output.ends_with("\nmine|mine|0\n")) << result.output << result.errors;
}

INSTANTIATE_TEST_SUITE_P(Sql, Recipe, testing::ValuesIn(names_in("sql", ".sql")),
                         [](const auto& test) { return test.param; });

TEST(Recipes, FailIfAFileCannotBeWritten) {
  for (const auto& [recipe, file] : {std::pair{"judge_tests", "03-two-stones.ans"},
                                     {"build_levels", "level-2-handout.svg"},
                                     {"grade_answers", "test-answer-1.svg"}}) {
    const Shell shell;
    std::filesystem::create_directory(shell.folder() / file);
    const ShellResult result = shell.run_recipe(recipe);
    EXPECT_FALSE(result.ok) << recipe;
    EXPECT_NE(result.errors.find(std::string("failed to write file: ") + file), std::string::npos);
  }
}

TEST(Recipes, TenTimesTheInputTakesAboutTenTimesTheSteps) {
  const auto steps = [](const std::string& recipe, const std::string& from, std::string to,
                        int size) {
    to.replace(to.find('N'), 1, std::to_string(size));
    return progress_reports_in(Shell().run(".progress 1000\n" + edited(recipe, from, to)));
  };
  for (const auto& [recipe, from, to] : {
           std::tuple{"explore", "'[0,1,2,3,5,6,8,12,17]'", "frog_generate(N, 1)"},
           {"build_levels", "LIMIT 300", "LIMIT N"},
           {"stones_in_rows", "ORDER BY river, step;",
            "; insert into stones select 'x', value from json_each(frog_generate(N, 1)); "
            "select count(*) from stones join rivers using (river), frog_reach(rivers.stones) as r "
            "where r.position = stones.position;"},
           {"stones_in_rows", "('gorge', 0);",
            "('gorge', 0); insert into stones select 'x', value from json_each(frog_generate(N, "
            "1));"},
       }) {
    const int few = steps(recipe, from, to, 300);
    EXPECT_GT(few, 2) << recipe;
    EXPECT_LT(steps(recipe, from, to, 3000), 15 * few) << recipe << " with " << to;
  }
}

TEST(GuardedTable, IsRestoredFromADumpAsTheManualSays) {
  const Shell shell;
  ASSERT_TRUE(shell.run_recipe("guarded_table").ok);
  const std::string dump = shell.query(".dump");
  shell.write("dump.sql", dump);
  ASSERT_TRUE(
      shell.run_commands(steps_under("docs/compatibility.md", "Functions in a schema").at(0)).ok);
  std::filesystem::rename(shell.folder() / "new.db", shell.folder() / "test.db");
  EXPECT_EQ(shell.query(".dump"), dump);
}

TEST(Judge, WritesEachRiverOfItsSeedWithItsAnswer) {
  const Shell shell;
  ASSERT_TRUE(shell.run_on_file(edited("judge_tests", "1 AS seed", "7 AS seed")).ok);
  EXPECT_EQ(read_file(shell.folder() / "02-example-no.in"), "8\n0 1 2 3 4 8 9 11\n");
  EXPECT_EQ(shell.query(R"(
      SELECT count(*), sum(frog_json(readfile(file || '.in')) = stones
        AND CAST(readfile(file || '.ans') AS TEXT) = iif(can_cross(stones), 'true', 'false') || char(10))
      FROM (SELECT printf('%02d-%s', row_number() OVER (), name) AS file, stones FROM frog_tests(7) WHERE suite = 'judge'))"),
            "50|50\n");
}

TEST(Explore, ListsEveryRoute) {
  const std::string output =
      Shell().run(edited("explore", "[0,1,2,3,5,6,8,12,17]", "[0,1,2,3,4,5]"));
  EXPECT_TRUE(
      output.ends_with("route\n3|0 1 3 5\n4|0 1 3 4 5\n4|0 1 2 4 5\n4|0 1 2 3 5\n5|0 1 2 3 4 5\n"))
      << output;
}

TEST(Levels, EachHasItsTwoPicturesAndDefeatsTheLongestJump) {
  const Shell shell;
  ASSERT_TRUE(shell.run_recipe("build_levels").ok);
  std::istringstream levels(shell.query("SELECT stones FROM levels ORDER BY level"));
  const Database db = Database::loaded();
  int level = 0;
  for (std::string json; std::getline(levels, json);) {
    const std::string name = "level-" + std::to_string(++level);
    EXPECT_EQ(read_file(shell.folder() / (name + "-handout.svg")),
              db.rows("SELECT frog_svg(?1, NULL)", {json}));
    EXPECT_EQ(read_file(shell.folder() / (name + "-solution.svg")),
              db.rows("SELECT frog_svg(?1)", {json}));
    std::istringstream positions(db.rows("SELECT position FROM frog_reach(?1)", {json}));
    EXPECT_FALSE(always_longest({std::istream_iterator<std::int64_t>(positions), {}})) << json;
  }
  EXPECT_EQ(level, 5);
}

}  // namespace
}  // namespace frogjump::test
