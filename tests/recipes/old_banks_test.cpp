// Banks that earlier versions of sql/bank.sql made, and the changelog's steps for them.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace frogjump::test {
namespace {

constexpr const char* views_of_0_6 = R"(
    DROP VIEW required_stones;
    DROP VIEW mending_stones;
    CREATE VIEW required_stones(puzzle, position) AS SELECT name, position FROM puzzles, frog_required(stones);
    CREATE VIEW mending_stones(puzzle, position) AS SELECT name, position FROM puzzles, frog_mend(stones);)";

constexpr const char* users_own = R"(
    PRAGMA user_version = 4;
    ALTER TABLE puzzles ADD COLUMN level INTEGER DEFAULT 2 CHECK (level > 0);
    CREATE INDEX by_level ON puzzles(level);
    CREATE TABLE notes(id INTEGER PRIMARY KEY AUTOINCREMENT, puzzle REFERENCES puzzles ON DELETE CASCADE);
    CREATE TABLE log(name);
    CREATE TRIGGER logged AFTER INSERT ON puzzles BEGIN INSERT INTO log VALUES (new.name); END;
    CREATE VIEW noted AS SELECT id, level, mending_stones.position FROM notes
      JOIN puzzles ON name = puzzle JOIN mending_stones USING (puzzle);
    INSERT INTO puzzles VALUES ('gone', '[0]', 9), ('brook', '0 1 2 3', 1), ('gorge', '[0,1,5]', 4);
    DELETE FROM puzzles WHERE name = 'gone';
    DELETE FROM log WHERE name = 'gone';
    INSERT INTO notes VALUES (7, 'gorge'), (8, 'brook');
    DELETE FROM notes WHERE id = 8)";

class OldBank : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    shell.query(read_file(source_path("tests/recipes/bank_0.5.sql")) +
                (GetParam() == "0_6" ? views_of_0_6 : "") + users_own);
    expect_whole();
  }

  void expect_whole() const {
    EXPECT_EQ(shell.query(R"(
        PRAGMA user_version; PRAGMA foreign_key_check; SELECT * FROM sqlite_sequence;
        SELECT name, stones, level FROM puzzles ORDER BY name; SELECT rowid, name FROM log;
        SELECT * FROM noted; SELECT * FROM required_stones ORDER BY 2; SELECT count(*) FROM paths)"),
              "4\nnotes|8\nbrook|0 1 2 3|1\ngorge|[0,1,5]|4\n2|brook\n3|gorge\n"
              "7|4|3\nbrook|0\nbrook|1\nbrook|3\n3\n");
  }

  // Runs the changelog's step on the database, which it knows as bank.db.
  [[nodiscard]] ShellResult copy_to_new_schema() const {
    const std::vector<std::string> steps =
        steps_under("docs/changelog.md", "Copy a bank to the new schema");
    shell.write("upgrade.sql", steps.at(0));
    std::filesystem::copy_file(shell.folder() / "test.db", shell.folder() / "bank.db");
    return shell.run_commands(steps.at(1));
  }

  void use_the_copy() const {
    std::filesystem::rename(shell.folder() / "new.db", shell.folder() / "test.db");
  }

  static std::string schema_of(const Shell& bank, const std::string& names) {
    return bank.query("SELECT sql FROM sqlite_master WHERE name IN (" + names + ") ORDER BY name");
  }

  void expect_as_in_a_new_bank(const std::string& names) const {
    const Shell fresh;
    ASSERT_TRUE(fresh.run_recipe("bank").ok);
    EXPECT_EQ(schema_of(shell, names), schema_of(fresh, names));
  }

  Shell shell;
};

TEST_P(OldBank, TakesAnImport) {
  shell.write("sql/puzzles.csv", "name,stones,level\nnew,0 1,5\nbad,1 0,5\n");
  EXPECT_TRUE(shell.run_recipe("import_csv").ok);
  EXPECT_EQ(shell.query("SELECT name, level, position FROM puzzles JOIN paths ON puzzle = name "
                        "WHERE level = 5 ORDER BY step"),
            "new|5|0\nnew|5|1\n");
}

TEST_P(OldBank, GetsTheNewViews) {
  shell.query(steps_under("docs/changelog.md", "Give a bank the new views").at(0) +
              "ALTER TABLE puzzles ADD position");
  expect_whole();
  expect_as_in_a_new_bank("'required_stones', 'mending_stones'");
}

TEST_P(OldBank, IsCopiedWholeToTheNewSchemaAndLeftAsItIs) {
  const ShellResult result = copy_to_new_schema();
  ASSERT_TRUE(result.ok && result.output.ends_with("\nok\n")) << result.output << result.errors;
  EXPECT_EQ(read_file(shell.folder() / "bank.db"), read_file(shell.folder() / "test.db"));
  use_the_copy();
  expect_whole();
  expect_as_in_a_new_bank(
      "'required_stones', 'mending_stones', 'paths_by_position', 'stones_before_insert', "
      "'stones_before_update'");

  EXPECT_EQ(shell
                .run_commands("sqlite3 test.db .dump | sqlite3 -bail restored.db;"
                              "sqlite3 restored.db VACUUM 'SELECT count(*) FROM puzzles'")
                .output,
            "2\n");
  EXPECT_EQ(shell.query("PRAGMA foreign_keys = ON; DELETE FROM puzzles WHERE name = 'gorge';"
                        "INSERT INTO puzzles(name, stones) VALUES ('new', '0 1');"
                        "SELECT count(*) FROM notes; SELECT max(name) FROM log"),
            "0\nnew\n");
  const std::string errors = shell
                                 .run_on_file(
                                     ".load frogjump\nUPDATE puzzles SET level = 0;\n"
                                     "UPDATE OR IGNORE puzzles SET stones = '[1,0]';\n")
                                 .errors;
  EXPECT_NE(errors.find("CHECK constraint failed"), std::string::npos) << errors;
  EXPECT_NE(errors.find("stones[1] = 0 is not greater"), std::string::npos) << errors;
}

TEST_P(OldBank, IsNotCopiedOverAnotherFile) {
  ASSERT_TRUE(shell.run_commands("sqlite3 new.db 'CREATE TABLE mine(x)'").ok);
  const std::string other = read_file(shell.folder() / "new.db");
  EXPECT_NE(copy_to_new_schema().errors.find("output file already exists"), std::string::npos);
  EXPECT_EQ(read_file(shell.folder() / "new.db"), other);
}

TEST_P(OldBank, IsCopiedWholeWithAnIndexThatStillNeedsTheExtension) {
  shell.query("CREATE INDEX by_jumps ON puzzles(frog_min_jumps(stones))");
  EXPECT_NE(copy_to_new_schema().errors.find("unknown function"), std::string::npos);
  use_the_copy();
  expect_whole();
}

INSTANTIATE_TEST_SUITE_P(Version, OldBank, testing::Values("0_5", "0_6"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace frogjump::test
