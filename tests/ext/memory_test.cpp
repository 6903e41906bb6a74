// Fails each allocation in turn, ours and SQLite's, and feeds huge values.
#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "tests/support/database.h"
#include "tests/support/heap.h"
#include "tests/support/samples.h"

namespace frogjump::test {
namespace {

using namespace std::string_view_literals;

const sqlite3_mem_methods& real_allocator() {
  static const sqlite3_mem_methods methods = [] {
    sqlite3_mem_methods real{};
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real);
    return real;
  }();
  return methods;
}

class Memory : public testing::Test {
 protected:
  // Puts SQLite's allocations under the same countdown as ours.
  static void SetUpTestSuite() {
    sqlite3_shutdown();
    sqlite3_mem_methods faulty = real_allocator();
    faulty.xMalloc = [](int size) {
      return next_allocation_fails() ? nullptr : real_allocator().xMalloc(size);
    };
    faulty.xRealloc = [](void* memory, int size) {
      return next_allocation_fails() ? nullptr : real_allocator().xRealloc(memory, size);
    };
    ASSERT_EQ(sqlite3_config(SQLITE_CONFIG_MALLOC, &faulty), SQLITE_OK);
    ASSERT_EQ(sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0), SQLITE_OK);
    ASSERT_EQ(sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1), SQLITE_OK);
    Database::loaded();  // what SQLite keeps from the first load on is no leak
  }
};

// Runs `work` with its nth allocation failing, and returns its status.
template <typename Work>
int with_failure(std::size_t nth, bool keep_failing, Work work) {
  heap().has_failed = false;
  heap().keep_failing = keep_failing;
  heap().allocations_until_failure = nth;
  const int status = work();
  heap().allocations_until_failure.reset();
  return status;
}

// Calls `attempt(nth, keep_failing)` until it needs no nth allocation, and checks that none leaks.
// With a `growth`, the steps widen by one for each so many allocations.
template <typename Attempt>
void for_each_allocation(Attempt attempt, std::size_t growth = SIZE_MAX) {
  for (const bool keep_failing : {false, true}) {
    std::size_t nth = 0;
    do {
      const std::size_t ours = heap().bytes;
      const sqlite3_int64 sqlites = sqlite3_memory_used();
      attempt(nth, keep_failing);
      nth += 1 + nth / growth;
      ASSERT_FALSE(testing::Test::HasFailure()) << "at allocation " << nth;
      ASSERT_EQ(heap().bytes, ours) << "at allocation " << nth;
      ASSERT_EQ(sqlite3_memory_used(), sqlites) << "at allocation " << nth;
    } while (heap().has_failed);
    ASSERT_GT(nth, 5);
  }
}

// Runs a query without using the C++ heap itself. `digest` sums up the first column.
int digest_query(const Database& db, const std::string& sql, std::size_t& digest) {
  sqlite3_stmt* statement = nullptr;
  int status = sqlite3_prepare_v2(db.handle(), sql.c_str(), -1, &statement, nullptr);
  while (status == SQLITE_OK && (status = sqlite3_step(statement)) == SQLITE_ROW) {
    const void* const text = sqlite3_column_text(statement, 0);
    status = sqlite3_errcode(db.handle()) == SQLITE_NOMEM ? SQLITE_NOMEM : SQLITE_OK;
    digest = 31 * digest +
             std::hash<std::string_view>{}(text != nullptr ? static_cast<const char*>(text) : "");
  }
  sqlite3_finalize(statement);
  return status;
}

void check_every_allocation(const std::string& sql, std::string_view encoding,
                            std::size_t growth = SIZE_MAX) {
  SCOPED_TRACE(sql);
  std::size_t expected = 0;
  const int expected_status = digest_query(Database::loaded(encoding), sql, expected);
  const Answer answer = Database::loaded(encoding).run(sql);
  for_each_allocation(
      [&](std::size_t nth, bool keep_failing) {
        const Database db = Database::loaded(encoding);
        std::size_t digest = 0;
        const int status =
            with_failure(nth, keep_failing, [&] { return digest_query(db, sql, digest); });
        // SQLite gets by without some of its allocations, but then the result must be right.
        if (status != SQLITE_NOMEM) {
          EXPECT_EQ(status, expected_status) << sqlite3_errmsg(db.handle());
          EXPECT_EQ(digest, expected);
        }
        EXPECT_EQ(db.run(sql), answer);
      },
      growth);
}

TEST_F(Memory, AnyAllocationOfAnyFunctionMayFail) {
  for (const Sample& sample : samples) {
    if (sample.is_heavy) continue;
    for (const std::string value : {"'[0,1,3,5,6,8,12,17]'", "'[0,1,2,3,4,8,9,11]'", "'[0,1,7,5]'",
                                    "x'4B13301331'", "x'FFFE30002C007800'", "zeroblob(9)", "1.5"}) {
      check_every_allocation(select(sample, "(SELECT " + value + " AS stones)"), "UTF-8");
    }
    check_every_allocation(select(sample, "(SELECT '[0,1,3]' AS stones)"), "UTF-16le");
  }
}

// Small rivers end with the probe and the scout.
TEST_F(Memory, AnyAllocationOfTheLaterStagesMayFail) {
  check_every_allocation("SELECT can_cross(frog_generate(3000, 1, 'stress'))", "UTF-8");
  const std::string field = Database::loaded().rows(
      "SELECT json_group_array(position) FROM frog_reach(frog_generate(400, 1, 'stress')) WHERE "
      "reachable");
  check_every_allocation("SELECT frog_route('" + field + "')", "UTF-8");
}

TEST_F(Memory, AnyAllocationOfTheLateSearchForMinJumpsMayFail) {
  check_every_allocation("SELECT min_jumps FROM frog_reach('[0,1,3,5,6,8,12,17]')", "UTF-8");
}

TEST_F(Memory, AnyAllocationOfKeepingARiverMayFail) {
  check_every_allocation(
      "SELECT (SELECT max(position) FROM frog_path(column1)) FROM (VALUES ('[0,1]'), ('[0,1,3]'), "
      "('[0,1]'), ('[0,1,3]'), ('[0,1]'), ('[0,1,3]'))",
      "UTF-8");
}

// It allocates some hundred thousand times, so a spread of those fail.
TEST_F(Memory, AnAllocationOfTheTestSuiteMayFail) {
  check_every_allocation("SELECT name || stones FROM frog_tests(1) WHERE suite = 'judge'", "UTF-8",
                         3);
}

TEST_F(Memory, AnyAllocationOfLoadingMayFail) {
  for_each_allocation([](std::size_t nth, bool keep_failing) {
    const Database db = Database::bare();
    const auto load = [&] {
      return sqlite3_load_extension(db.handle(), FROGJUMP_EXTENSION, nullptr, nullptr);
    };
    const bool loaded = with_failure(nth, keep_failing, load) == SQLITE_OK;
    // A load that failed half way leaves some functions, and those must work.
    const Answer answer = db.run("SELECT can_cross('[0,1]')");
    EXPECT_EQ(answer.text, answer.ok || loaded ? "1" : "no such function: can_cross");
    EXPECT_EQ(load(), SQLITE_OK);
    EXPECT_EQ(db.rows("SELECT count(*) FROM frog_reach('[0,1]')"), "2");
  });
}

TEST_F(Memory, TheHardHeapLimitDoesNotCountTheSearch) {
  const Database db = Database::loaded();
  const std::string river = db.rows("SELECT frog_generate(20000, 1, 'stress')");
  const sqlite3_int64 limit = sqlite3_memory_used() + 400'000;
  sqlite3_hard_heap_limit64(limit);
  const std::size_t peak = peak_bytes_of([&] {
    EXPECT_EQ(db.run("SELECT frog_route_count(?1)", {river}), (Answer{true, "0"}));
  });
  sqlite3_hard_heap_limit64(0);
  sqlite3_soft_heap_limit64(0);
  EXPECT_GT(peak, limit);
}

struct Huge {
  std::string_view head;
  std::string_view filler;
  std::string_view tail;
  std::string_view message;  // its end
};

TEST_F(Memory, AHundredMegabytesCostNoMemoryInProportion) {
  const Database db = Database::loaded();
  for (const Huge& huge : {
           Huge{"", " ", "", "nullif(stones, '')"},
           Huge{"[0,", " ", "1]", "NULL"},
           Huge{"\xFF\xFE[\0"sv, "\n\0"sv, "0\0]\0"sv, "NULL"},
           Huge{"[0,1,", "7", "]", "does not fit in 64 bits"},
           Huge{"", "[", "", "pass one flat list of integers"},
           Huge{"[\"", "1", "\"]", "does not hold one number"},
           Huge{"[0,1.", "0", "]", "NULL"},
           Huge{"", "x", "", "as in [0,1,3]"},
           Huge{"[", "0,", "0]", "is past the limit of 50000 stones"},
           Huge{"\xEB\x05\xF5\xE1\x05\xE3\x05\xF5\xE1\x00"sv, "9", "", "does not fit in 64 bits"},
       }) {
    std::string value(huge.filler);
    while (value.size() < 100'000'000) value.append(value, 0, 100'000'000 - value.size());
    value.insert(0, huge.head).append(huge.tail);

    std::string message;
    sqlite3_memory_highwater(1);
    const std::size_t ours = peak_bytes_of([&] {
      message = db.rows("SELECT frog_error(?1)", {value, true});
    });
    EXPECT_TRUE(message.ends_with(huge.message)) << message;
    EXPECT_LT(ours, 1'000'000) << message;
    EXPECT_LT(sqlite3_memory_highwater(0), 1'000'000) << message;
  }
}

}  // namespace
}  // namespace frogjump::test
