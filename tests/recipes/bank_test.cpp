// The tables and views of sql/bank.sql.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <utility>

#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace frogjump::test {
namespace {

class Bank : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(shell.run_recipe("bank").ok); }

  // The number of rows in which `paths` differs from what frog_path gives now, after the change.
  [[nodiscard]] std::string stale_after(const std::string& change) const {
    return shell.query(change + R"(;
        WITH fresh AS (SELECT name, step, position, jump FROM puzzles, frog_path(stones))
        SELECT (SELECT count(*) FROM (SELECT * FROM paths EXCEPT SELECT * FROM fresh))
             + (SELECT count(*) FROM (SELECT * FROM fresh EXCEPT SELECT * FROM paths)))");
  }

  // Its river raises an error whenever it is solved, which shows whether it was.
  void add_unsolvable_puzzle() const {
    shell.query(
        "DROP TRIGGER paths_after_insert; DROP TRIGGER stones_before_insert;"
        "INSERT INTO puzzles VALUES ('bad', 'x')");
  }

  Shell shell;
};

TEST_F(Bank, KeepsItsPathsTrueThroughEveryKindOfChange) {
  for (const std::string pragma : {"", "PRAGMA recursive_triggers = ON;"}) {
    for (const std::string change : {
             "INSERT INTO puzzles VALUES ('a', '[0,1,3,6,10]'), ('b', '0 1 2'), (7, '[5,6]')",
             "UPDATE puzzles SET stones = '[0,1]' WHERE name = 'a'",
             "UPDATE puzzles SET name = 'c' WHERE name = 'b'",
             "INSERT INTO puzzles VALUES ('a', '0 1') ON CONFLICT(name) DO UPDATE SET stones='0 1'",
             "INSERT OR IGNORE INTO puzzles VALUES ('a', '[0,2]')",
             "INSERT OR REPLACE INTO puzzles VALUES ('a', '[0,2]')",
             "UPDATE OR REPLACE puzzles SET name = 'c' WHERE name = 'a'",
             "DELETE FROM puzzles WHERE name = 7",
             "DELETE FROM puzzles",
         }) {
      EXPECT_EQ(stale_after(pragma + change), "0\n") << change;
    }
  }
}

// docs/recipes.md advises the pragma.
TEST_F(Bank, WithAnotherUniqueColumnNeedsRecursiveTriggers) {
  EXPECT_EQ(stale_after("CREATE UNIQUE INDEX once ON puzzles(stones); PRAGMA recursive_triggers = "
                        "ON; INSERT OR REPLACE INTO puzzles VALUES ('steps', '[0,1,3,6]')"),
            "0\n");
}

TEST_F(Bank, RefusesABadRiverAndASecondUseOfAName) {
  for (const auto& [row, message] : {
           std::pair{"('a', '[0,3,1]')", "stones[2] = 1 is not greater than stones[1] = 3"},
           {"('a', NULL)", "NOT NULL constraint failed: puzzles.stones"},
           {"(NULL, '[0,1]')", "NOT NULL constraint failed: puzzles.name"},
           {"('brook', '[0,1]')", "UNIQUE constraint failed: puzzles.name"},
       }) {
    const ShellResult result =
        shell.run_on_file(std::string(".load frogjump\nINSERT INTO puzzles VALUES ") + row + ";");
    EXPECT_NE(result.errors.find(message), std::string::npos) << result.errors;
  }
}

TEST_F(Bank, KeepsNoBadRiverWhateverTheConflictRule) {
  for (const std::string rule : {"ABORT", "FAIL", "IGNORE", "REPLACE", "ROLLBACK"}) {
    for (const std::string& change : {"INSERT OR " + rule + " INTO puzzles VALUES ('a', '[1,0]')",
                                      "UPDATE OR " + rule + " puzzles SET stones = '[1,0]'"}) {
      const ShellResult result =
          shell.run_on_file(".load frogjump\nBEGIN;\n" + change + ";\nCOMMIT;\n");
      EXPECT_NE(result.errors.find("stones[1] = 0 is not greater"), std::string::npos) << change;
      EXPECT_EQ(shell.query("SELECT count(*), count(frog_error(stones)) FROM puzzles"), "3|0\n");
    }
  }
}

TEST_F(Bank, HasViewsThatNoColumnOfTheUsersBreaks) {
  EXPECT_EQ(shell.query("ALTER TABLE puzzles ADD position; ALTER TABLE puzzles ADD frog_input;"
                        "SELECT * FROM mending_stones;"
                        "SELECT * FROM required_stones WHERE position = 6"),
            "gorge|5\ngorge|6\ngorge|7\nstairs|6\n");
}

TEST_F(Bank, FindsAPathsPositionByAnIndexWithNoAnalyze) {
  const std::string plan = shell.query(
      "CREATE TABLE notes(puzzle TEXT, position INTEGER, note);\n"
      "EXPLAIN QUERY PLAN SELECT * FROM paths JOIN notes USING (puzzle, position)");
  EXPECT_NE(plan.find("paths_by_position (puzzle=? AND position=?)"), std::string::npos) << plan;
}

TEST_F(Bank, GivesTheStonesOfATypedRiverAsTheManualSays) {
  EXPECT_EQ(shell.query("UPDATE puzzles SET stones = '0 1 3';" +
                        steps_under("docs/recipes.md", "Keep a bank of puzzles").at(1)),
            "0\n1\n3\n");
}

TEST_F(Bank, HasPathsThatAreReadWithoutTheExtension) {
  EXPECT_EQ(shell.run_on_file("SELECT max(step) FROM paths JOIN puzzles ON name = puzzle;").output,
            "6\n");
}

TEST_F(Bank, SolvesOnlyThePuzzleThatIsAskedFor) {
  add_unsolvable_puzzle();
  EXPECT_EQ(shell.query(R"(
      SELECT count(*) FROM required_stones WHERE puzzle = 'brook';
      SELECT count(*) FROM required_stones CROSS JOIN paths USING (puzzle, position) WHERE puzzle = 'brook';
      SELECT count(*) FROM mending_stones WHERE puzzle IN (SELECT 'gorge');
      SELECT count(*) FROM (SELECT 'gorge' AS wanted) JOIN mending_stones ON puzzle = wanted)"),
            "7\n7\n3\n3\n");
}

// The manual advises this form, as SQLite works a view out whole on the right of a LEFT JOIN.
TEST_F(Bank, SolvesOnlyThePuzzleThatIsAskedForInALeftJoin) {
  add_unsolvable_puzzle();
  EXPECT_EQ(shell.query(steps_under("docs/recipes.md", "Keep a bank of puzzles").at(0)),
            "gorge|5\ngorge|6\ngorge|7\n");
}

TEST_F(Bank, HasViewsThatWorkInAnUntrustedSchema) {
  EXPECT_EQ(shell.query("PRAGMA trusted_schema = OFF; SELECT * FROM mending_stones;"
                        "SELECT * FROM required_stones WHERE position = 6"),
            "gorge|5\ngorge|6\ngorge|7\nstairs|6\n");
}

TEST(BankWithACollation, KeepsOnePathIfItsPathsHaveTheSame) {
  std::string recipe = read_file(source_path("sql/bank.sql"));
  for (const std::string column : {"  name   TEXT", "  puzzle TEXT"}) {
    recipe.insert(recipe.find(column) + column.size(), " COLLATE NOCASE");
  }
  const Shell shell;
  ASSERT_TRUE(shell.run_on_file(recipe).ok);
  EXPECT_EQ(shell.query("REPLACE INTO puzzles VALUES ('BROOK', '[0,1]');"
                        "SELECT puzzle, position FROM paths WHERE puzzle LIKE 'brook'"),
            "BROOK|0\nBROOK|1\n");
}

// The schema and the rows, in one order whatever the order in which they were made.
std::string contents_of(const Shell& shell, const std::string& file) {
  return shell.run_commands("sqlite3 " + file + " .dump | sort").output;
}

TEST_F(Bank, IsCopiedAndCheckedWithoutTheExtension) {
  shell.query(R"(
      ALTER TABLE puzzles ADD COLUMN level INTEGER DEFAULT 3;
      CREATE TABLE notes(id INTEGER PRIMARY KEY, puzzle REFERENCES puzzles, note);
      INSERT INTO notes VALUES (7, 'gorge', 'hard'))");
  std::filesystem::rename(shell.folder() / "test.db", shell.folder() / "bank.db");
  const std::string contents = contents_of(shell, "bank.db");
  ASSERT_NE(contents.find("'gorge','[0,1,2,3,4,8,9,11]',3"), std::string::npos) << contents;
  const ShellResult result =
      shell.run_commands(steps_under("docs/recipes.md", "Back up a bank").at(0));
  ASSERT_TRUE(result.ok) << result.errors;
  for (const std::string copy : {"copy.db", "clone.db", "new.db"}) {
    EXPECT_EQ(shell.run_commands("sqlite3 " + copy + " VACUUM 'PRAGMA integrity_check'").output,
              "ok\n");
    EXPECT_EQ(contents_of(shell, copy), contents) << copy;
  }
}

}  // namespace
}  // namespace frogjump::test
