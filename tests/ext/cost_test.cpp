// What queries cost, counted in allocations, bytes and SQLite's steps, which unlike time are the
// same in every run.
#include <gtest/gtest.h>

#include <string>

#include "core/search/search.h"
#include "tests/support/database.h"
#include "tests/support/heap.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

struct Cost {
  std::size_t allocations;
  std::size_t peak_bytes;  // ours
  sqlite3_int64 sqlite_bytes;
  std::size_t steps;
};

Cost cost_of(const std::string& sql, const Database& db) {
  Cost cost{};
  const auto count_step = [](void* steps) {
    ++*static_cast<std::size_t*>(steps);
    return 0;
  };
  sqlite3_progress_handler(db.handle(), 1, count_step, &cost.steps);
  const std::size_t allocations = heap().allocations;
  const sqlite3_int64 sqlite_bytes = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  cost.peak_bytes = peak_bytes_of([&] { db.rows(sql); });
  cost.allocations = heap().allocations - allocations;
  cost.sqlite_bytes = sqlite3_memory_highwater(0) - sqlite_bytes;
  return cost;
}

// With the river in the table `one`, and each of its stones in `marks`.
Cost cost_of(const std::string& sql, const Stones& stones) {
  const Database db = Database::loaded();
  db.rows("CREATE TABLE one AS SELECT ?1 AS stones", {to_json(stones)});
  db.rows("CREATE TABLE marks AS SELECT value AS mark FROM one, json_each(stones)");
  return cost_of(sql, db);
}

// `puzzles` has different rivers, and `rounds` ten rows.
Database bank_of(int puzzles, int stones, const std::string& kind = "crossable") {
  Database db = Database::loaded();
  db.rows("CREATE TABLE puzzles(id INTEGER PRIMARY KEY, stones)");
  for (int seed = 1; seed <= puzzles; ++seed) {
    db.rows("INSERT INTO puzzles(stones) VALUES (frog_generate(" + std::to_string(stones) + ", " +
            std::to_string(seed) + ", '" + kind + "'))");
  }
  db.rows("CREATE TABLE rounds AS SELECT value AS round FROM json_each('[0,1,2,3,4,5,6,7,8,9]')");
  return db;
}

std::size_t bytes_of(const std::string& call, const RiverBuilder& river) {
  return cost_of("SELECT length(" + call + ") FROM one", river.stones()).peak_bytes;
}

TEST(Cost, AJoinSolvesOnceAndScansForNoKey) {
  const Stones stones = RiverBuilder(1).trail(500).decoys(500).stones();
  const Cost scan = cost_of("SELECT sum(on_route) FROM one, frog_reach(stones)", stones);
  for (const std::string sql : {
           "SELECT count(step) FROM one, frog_reach(stones) LEFT JOIN frog_path(stones) "
           "USING (stone_index)",
           "SELECT count(*) FROM one, frog_path(stones) a JOIN frog_path(stones) b "
           "ON b.step = a.step + 1",
           "SELECT sum(on_route) FROM one, marks LEFT JOIN frog_reach(stones) ON position = mark",
           "SELECT sum(on_route) FROM one, marks JOIN frog_reach(stones) ON position = mark",
           "SELECT count(jump) FROM one, marks LEFT JOIN frog_states(stones) ON position = mark",
           "SELECT count(position) FROM one, marks LEFT JOIN frog_required(stones) "
           "ON position = mark",
           "SELECT count(position) FROM one, marks LEFT JOIN frog_mend('[0,2]') ON position = mark",
           "SELECT sum((SELECT step FROM frog_path(stones) WHERE position = mark)) FROM one, marks",
           "SELECT count(step) FROM one, marks LEFT JOIN frog_path('[0,2]') ON position = mark",
       }) {
    const Cost join = cost_of(sql, stones);
    // A correlated subquery allocates a cursor for each row, and a solve allocates dozens of times.
    EXPECT_LT(join.allocations, 4 * scan.allocations + stones.size()) << sql;
    EXPECT_LT(join.steps, 10 * scan.steps) << sql;
  }
}

TEST(Cost, RiversThatComeBackInAnyOrderAreNotSolvedAgainAndAgain) {
  const Database db = bank_of(1500, 60);
  const Cost scan = cost_of("SELECT count(*) FROM puzzles, frog_path(stones)", db);
  for (const std::string sql : {
           "SELECT count(*) FROM rounds CROSS JOIN puzzles CROSS JOIN frog_path(stones)",
           "SELECT count(*) FROM rounds CROSS JOIN puzzles LEFT JOIN frog_path(stones) "
           "ON step = round",
           "SELECT sum((SELECT jump FROM frog_path(stones) WHERE step = round)) "
           "FROM rounds CROSS JOIN puzzles",
       }) {
    // A correlated subquery allocates a cursor for each row.
    EXPECT_LT(cost_of(sql, db).allocations, 3 * scan.allocations + 15'000) << sql;
  }
}

TEST(Cost, AScanOfABankKeepsNoRivers) {
  const Database db = bank_of(3000, 100);
  const std::string scan = "SELECT count(*) FROM puzzles, frog_path(stones)";
  EXPECT_LT(cost_of(scan, db).peak_bytes, cost_of(scan + " WHERE id = 1", db).peak_bytes + 50'000);
}

TEST(Cost, AStatementKeepsRiversUpToItsLimitAndNoLonger) {
  const Database db = bank_of(60, 20'000, "stress");
  db.rows("SELECT * FROM frog_reach('[0]'), frog_states('[0]')");  // which makes the two tables
  const std::size_t before = heap().bytes;
  for (const std::string table : {"frog_reach", "frog_states"}) {
    const std::string rest = " puzzles CROSS JOIN " + table + "(stones) WHERE stone_index = 1";
    const Cost scan = cost_of("SELECT count(*) FROM" + rest, db);
    const Cost join =
        cost_of("SELECT count(*) FROM rounds CROSS JOIN" + rest + " AND round < 3", db);
    EXPECT_GT(join.peak_bytes, 16 << 20) << table;
    EXPECT_LT(join.peak_bytes, (32 << 20) + scan.peak_bytes) << table;
  }
  EXPECT_EQ(heap().bytes, before);
}

TEST(Cost, AStatementLeavesNothingToAnotherThatIsStillRunning) {
  const Database db = bank_of(20, 100);
  sqlite3_stmt* running = nullptr;
  sqlite3_prepare_v2(db.handle(), "SELECT * FROM frog_path('[0,1]')", -1, &running, nullptr);
  EXPECT_EQ(sqlite3_step(running), SQLITE_ROW);
  const std::size_t before = heap().bytes;
  db.rows("SELECT count(*) FROM rounds CROSS JOIN puzzles CROSS JOIN frog_path(stones)");
  EXPECT_EQ(heap().bytes, before);
  sqlite3_finalize(running);
}

// For each of these, SQLite stores the key of every row that it finds.
TEST(Cost, TheKeyOfARowIsShort) {
  const auto sqlite_bytes = [](const std::string& sql) {
    return cost_of("PRAGMA temp_store = memory; " + sql, RiverBuilder(1).field(2000).stones())
        .sqlite_bytes;
  };
  EXPECT_LT(sqlite_bytes("SELECT count(*) FROM one, frog_reach WHERE (frog_input = stones AND "
                         "on_route) OR (frog_input = stones || ' ' AND reachable)"),
            1'000'000);
  if (sqlite3_libversion_number() < 3'039'000) return;  // it has no FULL JOIN
  EXPECT_LT(sqlite_bytes("SELECT count(*) FROM marks FULL JOIN "
                         "frog_reach((SELECT stones FROM one)) ON position = mark"),
            1'000'000);
}

TEST(Cost, TheBestRouteIsSparedMostOfTheSearch) {
  for (const RiverBuilder& river :
       {RiverBuilder(1).field(49'000), RiverBuilder(1).field(49'000).gap(1'000'000)}) {
    EXPECT_LT(bytes_of("frog_route(stones)", river),
              bytes_of("frog_hint(stones, 0, 0)", river) * 3 / 4);
  }
}

TEST(Cost, EachLimitOnTheSearchSparesStates) {
  const River river(RiverBuilder(1).field(49'000).stones());
  const Search scout = Search::scout(river);
  ASSERT_TRUE(scout.crossed());
  const std::size_t jumps = scout.min_jumps(river.last());
  const std::size_t until_crossed = peak_bytes_of([&] { Search::until_crossed(river); });
  EXPECT_LT(until_crossed, peak_bytes_of([&] { Search::complete(river); }));
  EXPECT_LT(peak_bytes_of([&] { Search::scout(river); }), until_crossed / 2);
  EXPECT_LT(peak_bytes_of([&] { Search::within(river, jumps); }), until_crossed / 2);
}

TEST(Cost, TheWorstRiverStaysWellWithinThePromisedMemory) {
  const Stones stones = worst_river();
  Stones blocked = stones;
  blocked.back() += 2500;
  for (const std::string table : {"frog_reach", "frog_states", "frog_required", "frog_mend"}) {
    const Cost cost = cost_of("SELECT * FROM one, " + table + "(stones) LIMIT 1",
                              table == "frog_mend" ? blocked : stones);
    EXPECT_LT(cost.peak_bytes, 150 << 20) << table;
    EXPECT_GT(cost.peak_bytes, 80 << 20) << "the river is no longer a hard one";
  }
}

TEST(Cost, MinJumpsAreSearchedForOnceAndOnlyIfTheyAreRead) {
  const auto allocations = [](const std::string& column, const std::string& rest) {
    const std::string sql = "SELECT " + column + " FROM one, frog_reach(stones) " + rest;
    return cost_of(sql, RiverBuilder(1).field(2000).stones()).allocations;
  };
  const std::size_t one_row = allocations("min_jumps", "LIMIT 1");
  EXPECT_LT(allocations("max(reachable + on_route)", ""), one_row);
  EXPECT_EQ(allocations("max(min_jumps)", ""), one_row);
}

TEST(Cost, ReadingTheStatesAllocatesNothing) {
  const Stones stones = RiverBuilder(1).field(2000).stones();
  EXPECT_EQ(
      cost_of("SELECT max(on_route + jump) FROM one, frog_states(stones)", stones).allocations,
      cost_of("SELECT jump FROM one, frog_states(stones) LIMIT 1", stones).allocations);
}

TEST(Cost, ThePictureOfAnAttemptRunsNoSearch) {
  EXPECT_LT(cost_of("SELECT frog_svg(stones, '0 1') FROM one", worst_river()).peak_bytes, 2 << 20);
}

}  // namespace
}  // namespace frogjump::test
