// The upgrade steps of docs/changelog.md, as written there, on databases as full as a user's: with
// ids, other columns, a view and a foreign key.
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/database.h"
#include "tests/support/files.h"

namespace frogjump::test {
namespace {

std::vector<std::string> steps_for(const std::string& heading) {
  return steps_under("docs/changelog.md", heading);
}

void add_old_function(const Database& db, const char* name, int count,
                      void (*function)(sqlite3_context*, int, sqlite3_value**)) {
  sqlite3_create_function(db.handle(), name, count,
                          SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, nullptr, function,
                          nullptr, nullptr);
}

void load_this_release(const Database& db) {
  ASSERT_EQ(sqlite3_load_extension(db.handle(), FROGJUMP_EXTENSION, nullptr, nullptr), SQLITE_OK);
}

// `puzzles` gets the column, and the stones in the row whose id is 2. Deleting a puzzle would
// delete its notes.
void fill(const Database& db, const std::string& column, const std::string& stones) {
  db.rows(R"(
      PRAGMA foreign_keys = ON;
      CREATE TABLE puzzles(id INTEGER PRIMARY KEY, name TEXT, stones TEXT, level, )" +
          column + R"();
      CREATE TABLE notes(puzzle REFERENCES puzzles ON DELETE CASCADE, note);
      CREATE VIEW noted AS SELECT id, name, level, note FROM puzzles JOIN notes ON puzzle = id)");
  db.rows("INSERT INTO puzzles VALUES (2, 'pasted', ?1, 5), (40, 'plain', '[0]', 1)", {stones});
  db.rows("INSERT INTO notes VALUES (2, 'mossy'), (40, 'flat')");
}

void expect_whole(const Database& db) {
  EXPECT_EQ(db.rows("PRAGMA integrity_check; PRAGMA foreign_key_check"), "ok");
  EXPECT_EQ(db.rows("SELECT * FROM noted ORDER BY id"), "2|pasted|5|mossy\n40|plain|1|flat");
}

// Stands in for frog_error and frog_route_error of a release that read no labels.
void refuse_labels(sqlite3_context* context, int count, sqlite3_value** values) {
  const std::string_view list =
      reinterpret_cast<const char*>(sqlite3_value_text(values[count - 1]));
  if (list.starts_with("Input:")) sqlite3_result_text(context, "refused", -1, SQLITE_STATIC);
}

TEST(Upgrade, ReindexAndAnUpdateMendWhatDependsOnARefusal) {
  const Database db = Database::bare();
  add_old_function(db, "frog_error", 1, refuse_labels);
  add_old_function(db, "frog_route_error", 2, refuse_labels);
  fill(db, "is_good AS (frog_error(stones) IS NULL) STORED", "Input: [0,1]");
  db.rows(R"(
      CREATE INDEX good ON puzzles(stones) WHERE frog_error(stones) IS NULL;
      CREATE INDEX graded ON puzzles(frog_route_error('[0,1]', stones) IS NULL, is_good))");
  load_this_release(db);

  constexpr std::string_view counts = R"(SELECT
      (SELECT count(stones) FROM puzzles INDEXED BY good WHERE frog_error(stones) IS NULL),
      (SELECT sum(is_good) FROM puzzles))";
  EXPECT_NE(db.rows("PRAGMA integrity_check"), "ok");
  EXPECT_EQ(db.rows(counts), "1|1");

  db.rows(steps_for("Update indexes and columns that depend on frog_error").at(0));
  expect_whole(db);
  EXPECT_EQ(db.rows(counts), "2|2");
}

class MissingValue : public testing::Test {
 protected:
  // Stands in for a release that took NaN for a header. It knows the three rivers of these tests.
  void load_older_release() const {
    add_old_function(db, "frog_min_jumps", 1,
                     [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
                       const std::string_view stones =
                           reinterpret_cast<const char*>(sqlite3_value_text(values[0]));
                       if (stones == "[0]") return sqlite3_result_int(context, 0);
                       sqlite3_result_int(context, stones == "[0,1,3]" ? 2 : 1);
                     });
  }

  void store_and_upgrade(const std::string& column, const std::string& index) const {
    load_older_release();
    fill(db, column, "NaN\n0\n1");
    db.rows(index);
    load_this_release(db);
    const std::string cause = "stones[0] = NaN is a missing value; every stone needs a position";
    EXPECT_EQ(db.run("UPDATE puzzles SET stones = '[0,1,3]' WHERE rowid = 2").text,
              "frog_min_jumps: " + cause);
    EXPECT_EQ(db.rows(steps.at(0)), "2|" + cause);
  }

  void expect_mended() const {
    expect_whole(db);
    EXPECT_EQ(db.rows("SELECT * FROM puzzles WHERE frog_min_jumps(stones) = 2 AND jumps = 2"),
              "2|pasted|[0,1,3]|5|2");
  }

  Database db = Database::bare();
  std::vector<std::string> steps = steps_for("Mend rivers that start with a missing value");
};

TEST_F(MissingValue, IsFoundAndMendedUnderAnIndex) {
  const std::string index = "CREATE INDEX by_jumps ON puzzles(frog_min_jumps(stones))";
  store_and_upgrade("jumps AS (frog_min_jumps(stones)) STORED", index);
  EXPECT_EQ(db.rows(steps.at(1)), index);
  db.rows(steps.at(2));
  expect_mended();
}

TEST_F(MissingValue, IsMendedUnderAUniqueColumnWithTheOlderLibrary) {
  store_and_upgrade("jumps AS (frog_min_jumps(stones)) UNIQUE", "");
  const std::string& step = steps.at(3);
  ASSERT_NE(step.find(".load older/frogjump\n"), std::string::npos);
  load_older_release();
  db.rows(step.substr(step.find('\n')));
  load_this_release(db);
  expect_mended();
}

}  // namespace
}  // namespace frogjump::test
