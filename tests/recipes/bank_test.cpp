// The tables and views of sql/bank.sql.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/brute_force.h"
#include "tests/support/rivers.h"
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

TEST_F(Bank, HasPathsThatAreReadWithoutTheExtension) {
  EXPECT_EQ(shell.run_on_file("SELECT max(step) FROM paths JOIN puzzles ON name = puzzle;").output,
            "6\n");
}

// A river that raises an error whenever it is solved shows whether it was.
TEST_F(Bank, SolvesOnlyThePuzzleThatIsAskedFor) {
  shell.query(
      "DROP TRIGGER paths_after_insert; PRAGMA ignore_check_constraints = ON;"
      "INSERT INTO puzzles VALUES ('bad', 'x')");
  EXPECT_EQ(shell.query(R"(
      SELECT count(*) FROM required_stones WHERE puzzle = 'brook';
      SELECT count(*) FROM required_stones CROSS JOIN paths USING (puzzle, position) WHERE puzzle = 'brook';
      SELECT count(*) FROM mending_stones WHERE puzzle IN (SELECT 'gorge');
      SELECT count(*) FROM (SELECT 'gorge' AS wanted) JOIN mending_stones ON puzzle = wanted)"),
            "7\n7\n3\n3\n");
}

// Every river on the cells 0 to 9, some longer ones, and some at the ends of the range of
// positions.
std::vector<Stones> rivers_to_try() {
  std::vector<Stones> rivers = {{INT64_MAX - 3, INT64_MAX},
                                {INT64_MIN, INT64_MIN + 1, INT64_MIN + 6}};
  for (unsigned cells = 0; cells < 1U << 9; ++cells) {
    Stones& stones = rivers.emplace_back(1, 0);
    for (unsigned cell = 0; cell < 9; ++cell) {
      if ((cells >> cell & 1) != 0) stones.push_back(cell + 1);
    }
  }
  for (std::size_t seed = 0; seed < 100; ++seed) {
    rivers.push_back(RiverBuilder(seed).field(2).field(20, 45).stones());
  }
  return rivers;
}

TEST_F(Bank, HasViewsThatAgreeWithBruteForce) {
  std::ostringstream insert;
  std::ostringstream required;
  std::ostringstream mending;
  int name = 1000;
  for (const Stones& stones : rivers_to_try()) {
    insert << "INSERT INTO puzzles VALUES (" << ++name << ", '[";
    for (const std::int64_t stone : stones) insert << stone << ",";
    insert << "]');\n";
    const bool crosses = BruteForce(stones).crosses();
    for (std::int64_t offset = 0; offset <= stones.back() - stones.front(); ++offset) {
      const std::int64_t cell = stones.front() + offset;
      Stones changed = stones;
      const bool is_end = cell == stones.front() || cell == stones.back();
      if (std::erase(changed, cell) == 0) {
        changed.insert(std::ranges::upper_bound(changed, cell), cell);
        if (!crosses && BruteForce(changed).crosses()) mending << name << "|" << cell << "\n";
      } else if (crosses && (is_end || !BruteForce(changed).crosses())) {
        required << name << "|" << cell << "\n";
      }
    }
  }
  shell.query("BEGIN; DELETE FROM puzzles;" + insert.str() + "COMMIT");
  const std::string select = "PRAGMA trusted_schema = OFF; SELECT * FROM ";
  EXPECT_EQ(shell.query(select + "required_stones ORDER BY 1, 2"), required.str());
  EXPECT_EQ(shell.query(select + "mending_stones ORDER BY 1, 2"), mending.str());
  EXPECT_GT(mending.str().size(), 1000);
}

}  // namespace
}  // namespace frogjump::test
