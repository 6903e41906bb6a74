// Runs the recipes in the real sqlite3 shell.
#include <gtest/gtest.h>

#include <string>

#include "tests/support/database.h"
#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace frogjump::test {
namespace {

using Recipe = testing::TestWithParam<std::string>;

TEST_P(Recipe, PrintsWhatItShould) {
  EXPECT_EQ(Shell().run(read_file(source_path("sql/" + GetParam() + ".sql"))),
            read_file(source_path("tests/recipes/" + GetParam() + ".txt")));
}

INSTANTIATE_TEST_SUITE_P(Sql, Recipe, testing::ValuesIn(names_in("sql", ".sql")),
                         [](const auto& test) { return test.param; });

TEST(Levels, EachHasItsPictureInAFile) {
  const Shell shell;
  const std::string output =
      shell.run(".read sql/build_levels.sql\nSELECT stones FROM levels WHERE level = 5;\n");
  const std::string stones = output.substr(output.rfind('['));
  EXPECT_EQ(read_file(shell.folder() / "level-5.svg"),
            Database::loaded().rows("SELECT frog_svg(?1)", {stones}));
}

}  // namespace
}  // namespace frogjump::test
