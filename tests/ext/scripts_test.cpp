// Runs each script in tests/sql against a new database in each encoding.
#include <gtest/gtest.h>

#include <cstdlib>
#include <sstream>
#include <tuple>

#include "tests/support/files.h"
#include "tests/support/script.h"

namespace frogjump::test {
namespace {

using Script = testing::TestWithParam<std::tuple<std::string, std::string>>;

TEST_P(Script, Passes) {
  const auto& [name, encoding] = GetParam();
  const std::string path = source_path("tests/sql/" + name + ".test").string();
  std::istringstream script(read_file(path));
  for (const Failure& failure : run_script(script, Database::loaded("UTF-" + encoding))) {
    ADD_FAILURE_AT(path.c_str(), failure.line) << failure.message;
  }
}

INSTANTIATE_TEST_SUITE_P(Sql, Script,
                         testing::Combine(testing::ValuesIn(names_in("tests/sql", ".test")),
                                          testing::Values("8", "16le", "16be")),
                         [](const auto& test) {
                           std::string name =
                               std::get<0>(test.param) + "_utf" + std::get<1>(test.param);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

std::string failures_of(const std::string& text) {
  std::istringstream script(text);
  std::string report;
  for (const Failure& failure : run_script(script, Database::bare())) {
    report += std::to_string(failure.line) + ": " + failure.message;
  }
  return report;
}

TEST(Runner, ShowsLineExpectedAndActual) {
  EXPECT_EQ(failures_of("# comment\n\nquery\nSELECT 1, NULL\n----\n2\n"),
            "3: SELECT 1, NULL\nexpected:\n2\nactual:\n1|NULL");
  EXPECT_EQ(failures_of("statement error\nSELECT x\n----\nother\n"),
            "1: SELECT x\nexpected:\nerror: other\nactual:\nerror: no such column: x");
}

TEST(Runner, RefusesAScriptThatChecksNothing) {
  EXPECT_EQ(failures_of("# only a comment\n"), "1: the script has no records");
  EXPECT_EQ(failures_of("statement error\nSELECT x\n"),
            "1: a record is `statement ok`, or `query` or `statement error` with a ---- line");
}

TEST(Runner, SkipsOnlyWhatNeedsANewerHost) {
  EXPECT_EQ(failures_of("onlyif sqlite 3.999\nquery\nSELECT 1\n----\n2\n"), "");
  EXPECT_NE(failures_of("onlyif sqlite 3.31\nquery\nSELECT 1\n----\n2\n"), "");
}

// A run that is meant for another SQLite must not quietly use the system's.
TEST(Runner, UsesTheSqliteItWasToldToExpect) {
  const char* const expected = std::getenv("FROGJUMP_EXPECT_SQLITE");  // NOLINT(*-mt-unsafe)
  EXPECT_STREQ(sqlite3_libversion(), expected != nullptr ? expected : SQLITE_VERSION);
}

}  // namespace
}  // namespace frogjump::test
