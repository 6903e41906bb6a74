#include <dlfcn.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "tests/support/database.h"
#include "tests/support/files.h"

#define SQLITE_CORE  // for the table of routines alone, without its macros
#include <sqlite3ext.h>

namespace frogjump::test {
namespace {

// Calls an entry point as a host would whose only routines are its version and mprintf.
Answer load_into(sqlite3_api_routines host) {
  host.mprintf = sqlite3_mprintf;
  void* const library = dlopen(FROGJUMP_EXTENSION, RTLD_NOW);
  const auto init =
      reinterpret_cast<sqlite3_loadext_entry>(dlsym(library, "sqlite3_frogjump_init"));
  char* error = nullptr;
  const int status = init(nullptr, &error, &host);
  Answer answer{status == SQLITE_OK, error != nullptr ? error : ""};
  sqlite3_free(error);
  dlclose(library);
  return answer;
}

TEST(Load, RefusesAnOldHostBeforeCallingAnythingElse) {
  sqlite3_api_routines host{};
  host.libversion_number = [] { return 3'030'001; };
  host.libversion = [] { return "3.30.1"; };
  EXPECT_EQ(load_into(host),
            (Answer{false, "frogjump needs SQLite 3.31.0 or later, and this is 3.30.1"}));
  EXPECT_EQ(Database::loaded().rows("SELECT can_cross('[0,1]')"), "1");
}

TEST(Load, RefusesASecondSqliteAndKeepsServingTheFirst) {
  const Database db = Database::loaded();
  sqlite3_api_routines host{};
  host.libversion_number = [] { return 3'031'000; };
  host.libversion = [] { return "3.31.0"; };
  EXPECT_EQ(load_into(host),
            (Answer{false,
                    "frogjump already serves another copy of SQLite in this process; for this one "
                    "(3.31.0), load a copy of the library's file"}));
  EXPECT_EQ(db.rows("SELECT can_cross('[0,1]')"), "1");
}

// The table of routines that SQLite hands to an extension.
sqlite3_api_routines routines_of_this_sqlite() {
  static const sqlite3_api_routines* seen = nullptr;
  const sqlite3_loadext_entry spy = [](sqlite3* /*db*/, char** /*error*/,
                                       const sqlite3_api_routines* api) {
    seen = api;
    return SQLITE_OK;
  };
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(spy));
  Database::bare();
  sqlite3_reset_auto_extension();
  if (seen == nullptr) throw std::logic_error("SQLite did not call the extension");
  // An older SQLite's table is shorter than our header's. It ends no earlier than this.
  sqlite3_api_routines routines{};
  std::memcpy(&routines, seen, offsetof(sqlite3_api_routines, hard_heap_limit64));
  return routines;
}

// The way out that the message above gives. Another table of routines stands for another SQLite.
TEST(Load, ACopyOfTheFileServesASecondSqlite) {
  const Database first = Database::loaded();
  const ScratchFolder folder;
  std::filesystem::copy_file(FROGJUMP_EXTENSION, folder.path() / "copy.so");
  void* const library = dlopen((folder.path() / "copy.so").c_str(), RTLD_NOW | RTLD_GLOBAL);
  static const sqlite3_api_routines other = routines_of_this_sqlite();
  for (const char* const entry : {"sqlite3_extension_init", "sqlite3_frogjump_init"}) {
    const Database second = Database::bare();
    const auto init = reinterpret_cast<sqlite3_loadext_entry>(dlsym(library, entry));
    ASSERT_EQ(init(second.handle(), nullptr, &other), SQLITE_OK) << entry;
    EXPECT_EQ(second.rows("SELECT can_cross('[0,1]')"), "1");
  }
  EXPECT_EQ(first.rows("SELECT can_cross('[0,1]')"), "1");
}

TEST(Load, WorksTwiceFromSql) {
  const Database db = Database::bare();
  for (int round = 0; round < 2; ++round) {
    db.rows("SELECT load_extension(?1)", {FROGJUMP_EXTENSION});
    EXPECT_EQ(db.rows("SELECT count(*), can_cross('[0,1]') FROM frog_path('[0,1]')"), "2|1");
  }
  EXPECT_EQ(
      db.rows("SELECT position, load_extension(?1) FROM frog_path('[0,1]')", {FROGJUMP_EXTENSION}),
      "0|NULL\n1|NULL");
}

void do_nothing(sqlite3_context* /*context*/, int /*count*/, sqlite3_value** /*values*/) {}

constexpr const char* names_are_taken =
    "error during initialization: frogjump could not add its functions: their names are taken; "
    "load it on a new connection";

TEST(Load, SaysSoIfAnotherFunctionHasOurNameAndCannotBeReplaced) {
  const Database db = Database::bare();
  sqlite3_create_function(db.handle(), "can_cross", 1, SQLITE_UTF8, nullptr, do_nothing, nullptr,
                          nullptr);
  EXPECT_EQ(db.run("SELECT load_extension(?1)", {FROGJUMP_EXTENSION}),
            (Answer{false, names_are_taken}));
}

// SQLite closes the library after the failure. A copy is loaded, so that nothing else holds it
// open.
TEST(Load, TheFunctionsOfALoadThatFailedHalfWayStillWork) {
  const ScratchFolder folder;
  const std::string copy = (folder.path() / "copy.so").string();
  std::filesystem::copy_file(FROGJUMP_EXTENSION, copy);
  const Database db = Database::bare();
  sqlite3_create_function(db.handle(), "frog_json", 1, SQLITE_UTF8, nullptr, do_nothing, nullptr,
                          nullptr);
  EXPECT_EQ(db.run("SELECT load_extension(?1)", {copy}), (Answer{false, names_are_taken}));
  EXPECT_EQ(db.rows("SELECT can_cross('[0,1]')"), "1");
}

TEST(Load, ReportsTheProjectsVersion) {
  EXPECT_EQ(Database::loaded().rows("SELECT frog_version()"), FROGJUMP_VERSION);
}

TEST(Host, ThatCannotTellWhetherAQueryHasASeedRequiresOne) {
  const Answer answer = Database::loaded().run("SELECT name FROM frog_tests LIMIT 1");
  if (sqlite3_libversion_number() >= 3'038'000) {
    EXPECT_EQ(answer, (Answer{true, "small-0-1"}));
  } else {
    EXPECT_TRUE(answer.text.starts_with("frog_tests: the seed is missing; write frog_tests(1)"));
  }
}

}  // namespace
}  // namespace frogjump::test
