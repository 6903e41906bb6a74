// The upgrade step of docs/compatibility.md, for a database that an earlier release wrote.
#include <gtest/gtest.h>

#include <string_view>

#include "tests/support/database.h"

namespace frogjump::test {
namespace {

// Stands in for frog_error and frog_route_error of a release that read no labels.
void refuse_labels(sqlite3_context* context, int count, sqlite3_value** values) {
  const std::string_view list =
      reinterpret_cast<const char*>(sqlite3_value_text(values[count - 1]));
  if (list.starts_with("Input:")) sqlite3_result_text(context, "refused", -1, SQLITE_STATIC);
}

TEST(Upgrade, ReindexAndAnUpdateMendWhatDependsOnARefusal) {
  const Database db = Database::bare();
  for (const auto& [name, count] : {std::pair{"frog_error", 1}, std::pair{"frog_route_error", 2}}) {
    sqlite3_create_function(db.handle(), name, count,
                            SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, nullptr,
                            refuse_labels, nullptr, nullptr);
  }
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

  db.rows("REINDEX; UPDATE puzzles SET stones = stones");
  EXPECT_EQ(db.rows("PRAGMA integrity_check"), "ok");
  EXPECT_EQ(db.rows(counts), "2|2");
}

}  // namespace
}  // namespace frogjump::test
