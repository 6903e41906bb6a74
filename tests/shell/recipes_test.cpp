// Runs the recipes in the real sqlite3 shell.
#include <gtest/gtest.h>

#include <iterator>
#include <sstream>
#include <string>

#include "tests/support/database.h"
#include "tests/support/files.h"
#include "tests/support/shell.h"
#include "tests/support/wrong_solvers.h"

namespace frogjump::test {
namespace {

using Recipe = testing::TestWithParam<std::string>;

TEST_P(Recipe, PrintsWhatItShould) {
  EXPECT_EQ(Shell().run(read_file(source_path("sql/" + GetParam() + ".sql"))),
            read_file(source_path("tests/recipes/" + GetParam() + ".txt")));
}

INSTANTIATE_TEST_SUITE_P(Sql, Recipe, testing::ValuesIn(names_in("sql", ".sql")),
                         [](const auto& test) { return test.param; });

// What a query on the recipe's tables gives, after the recipe has run.
std::string after(const Shell& shell, const std::string& recipe, const std::string& sql) {
  const std::string output =
      shell.run(".read sql/" + recipe + ".sql\n.headers off\n.print @@@\n" + sql + ";\n");
  return output.substr(output.find("@@@\n") + 4);
}

TEST(Levels, EachHasItsTwoPicturesAndDefeatsTheLongestJump) {
  const Shell shell;
  std::istringstream levels(
      after(shell, "build_levels", "SELECT stones FROM levels ORDER BY level"));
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

TEST(Grades, EachAnswerHasItsPicture) {
  const Shell shell;
  EXPECT_EQ(after(shell, "grade_answers", "SELECT count(*) FROM answers"), "9\n");
  EXPECT_EQ(read_file(shell.folder() / "answer-3.svg"),
            Database::loaded().rows("SELECT frog_svg('[0,1,2,3,5,8]', '[0,1,2,5,8]')"));
  EXPECT_TRUE(std::filesystem::exists(shell.folder() / "answer-9.svg"));
}

TEST(Grades, TakeAnswersAsPupilsTypeThem) {
  EXPECT_EQ(after(Shell(), "grade_answers", R"(
      DELETE FROM answers;
      INSERT INTO puzzles VALUES ('below', '[-2,-1,1]'), ('fork', '[0,1,2,3,6]');
      INSERT INTO answers(puzzle, route) VALUES
        ('below', '-2 --> -1 --> 1'), ('below', '[-2; -1; 1;]'), ('below', 'Route: (-2 => -1 => 1).'),
        ('below', '-1, 1'), ('fork', '0>1>2>'), ('fork', '0 1 3 6 9'), ('fork', '0-1-3-6'),
        ('ravine', NULL), ('ravine', ' [ ] '), ('ravine', 'It''s impossible.');
      SELECT id, points, could_finish FROM marks)"),
            "1|10|\n2|10|\n3|10|\n4|0|\n5|2|no\n6|6|yes\n7||\n8|0|\n9|0|\n10|10|\n");
}

}  // namespace
}  // namespace frogjump::test
