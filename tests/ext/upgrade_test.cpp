// The upgrade steps of docs/changelog.md, as written there, for a database that an earlier release
// wrote.
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/database.h"
#include "tests/support/files.h"

namespace frogjump::test {
namespace {

// The indented blocks of SQL under a heading of the changelog.
std::vector<std::string> steps_under(const std::string& heading) {
  const std::string page = read_file(source_path("docs/changelog.md"));
  const std::size_t start = page.find("# " + heading + "\n");
  std::istringstream lines(page.substr(start, page.find("\n#", start) - start));
  std::vector<std::string> steps;
  bool inside = false;
  for (std::string line; std::getline(lines, line); inside = line.starts_with("    ")) {
    if (!line.starts_with("    ")) continue;
    if (!inside) steps.emplace_back();
    steps.back() += line;
  }
  return steps;
}

void add_old_function(const Database& db, const char* name, int count,
                      void (*function)(sqlite3_context*, int, sqlite3_value**)) {
  sqlite3_create_function(db.handle(), name, count,
                          SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, nullptr, function,
                          nullptr, nullptr);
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
  db.rows(R"(
      CREATE TABLE puzzles(stones, is_good AS (frog_error(stones) IS NULL) STORED);
      CREATE INDEX good ON puzzles(stones) WHERE frog_error(stones) IS NULL;
      CREATE INDEX graded ON puzzles(frog_route_error('[0,1]', stones) IS NULL, is_good);
      INSERT INTO puzzles VALUES ('[0,1]'), ('Input: [0,1]'))");
  ASSERT_EQ(sqlite3_load_extension(db.handle(), FROGJUMP_EXTENSION, nullptr, nullptr), SQLITE_OK);

  constexpr std::string_view counts = R"(SELECT
      (SELECT count(stones) FROM puzzles INDEXED BY good WHERE frog_error(stones) IS NULL),
      (SELECT sum(is_good) FROM puzzles))";
  EXPECT_NE(db.rows("PRAGMA integrity_check"), "ok");
  EXPECT_EQ(db.rows(counts), "1|1");

  db.rows(steps_under("Refresh stored refusals").at(0));
  EXPECT_EQ(db.rows("PRAGMA integrity_check"), "ok");
  EXPECT_EQ(db.rows(counts), "2|2");
}

// A table with [0] and a column that starts with NaN, as a release wrote it that took NaN for a
// header. The present release is then loaded.
Database with_missing_value(const std::string& schema) {
  Database db = Database::bare();
  add_old_function(db, "frog_min_jumps", 1,
                   [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
                     sqlite3_result_int(context, sqlite3_value_text(values[0])[0] == 'N' ? 1 : 0);
                   });
  db.rows(schema + "; INSERT INTO puzzles VALUES ('[0]'), ('NaN\n0\n1')");
  EXPECT_EQ(sqlite3_load_extension(db.handle(), FROGJUMP_EXTENSION, nullptr, nullptr), SQLITE_OK);
  EXPECT_EQ(db.run("UPDATE puzzles SET stones = '[0,1,3]' WHERE rowid = 2").text,
            "frog_min_jumps: stones[0] = NaN is a missing value; every stone needs a position");
  return db;
}

TEST(Upgrade, ARiverWithAMissingValueIsFoundAndMendedUnderAnIndex) {
  const std::string index = "CREATE INDEX by_jumps ON puzzles(frog_min_jumps(stones))";
  const Database db = with_missing_value(
      "CREATE TABLE puzzles(stones, jumps AS (frog_min_jumps(stones)) STORED);" + index);
  const auto steps = steps_under("Mend rivers that start with a missing value");
  EXPECT_EQ(db.rows(steps.at(0)),
            "2|stones[0] = NaN is a missing value; every stone needs a position");
  EXPECT_EQ(db.rows(steps.at(1)), index);
  db.rows(steps.at(2));
  EXPECT_EQ(db.rows("PRAGMA integrity_check"), "ok");
  EXPECT_EQ(db.rows("SELECT * FROM puzzles WHERE frog_min_jumps(stones) = 2"), "[0,1,3]|2");
}

TEST(Upgrade, ARiverWithAMissingValueIsMendedUnderAUniqueColumn) {
  const std::string columns = "(stones, jumps AS (frog_min_jumps(stones)) UNIQUE)";
  const Database db = with_missing_value("CREATE TABLE puzzles" + columns);
  db.rows("CREATE TABLE mended" + columns);
  db.rows(steps_under("Mend rivers that start with a missing value").at(3));
  EXPECT_EQ(db.rows("PRAGMA integrity_check"), "ok");
  EXPECT_EQ(db.rows("SELECT * FROM puzzles"), "[0]|0\n[0,1,3]|2");
}

}  // namespace
}  // namespace frogjump::test
