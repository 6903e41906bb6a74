// What every function must do, checked on its sample call.
#include "tests/support/samples.h"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "tests/support/database.h"

namespace frogjump::test {
namespace {

constexpr Parameter river = {"[0,1,3,5,6,8,12,17]"};

// One for which the sample has rows.
Parameter river_for(const Sample& sample) {
  return name_of(sample) == "frog_mend" ? Parameter{"[0,1,2,3,4,8,9,11]"} : river;
}

// The lines that loading the extension adds to a query's result.
std::set<std::string> added_by_loading(std::string_view query) {
  std::set<std::string> lines;
  std::istringstream after(Database::loaded().rows(query));
  for (std::string line; std::getline(after, line);) lines.insert(line);
  std::istringstream before(Database::bare().rows(query));
  for (std::string line; std::getline(before, line);) lines.erase(line);
  return lines;
}

// What is released can never be withdrawn, so this list only grows, and only on purpose.
TEST(Interface, HasExactlyTheseFunctions) {
  EXPECT_EQ(
      added_by_loading("SELECT name || '/' || narg FROM pragma_function_list"),
      (std::set<std::string>{"can_cross/1", "frog_draw/1", "frog_draw/2", "frog_error/1",
                             "frog_explain/1", "frog_generate/2", "frog_generate/3", "frog_hint/3",
                             "frog_json/1", "frog_min_jumps/1", "frog_route/1",
                             "frog_route_count/1", "frog_route_error/2", "frog_route_prefix/2",
                             "frog_svg/-1", "frog_svg/1", "frog_svg/2", "frog_version/0"}));
  EXPECT_EQ(added_by_loading("PRAGMA module_list"),
            (std::set<std::string>{"frog_mend", "frog_path", "frog_reach", "frog_required",
                                   "frog_states", "frog_tests"}));
}

TEST(Interface, HasASampleForEveryFunction) {
  std::set<std::string> registered = added_by_loading("SELECT name FROM pragma_function_list");
  registered.merge(added_by_loading("PRAGMA module_list"));
  std::set<std::string> sampled;
  for (const Sample& sample : samples) sampled.insert(name_of(sample));
  EXPECT_EQ(sampled, registered);
}

using EveryFunction = testing::TestWithParam<Sample>;

TEST_P(EveryFunction, TakesNull) {
  EXPECT_EQ(Database::loaded().rows(select(GetParam(), "(SELECT NULL AS stones)")),
            GetParam().form == Form::table ? "" : GetParam().on_null);
}

TEST_P(EveryFunction, RefusesABadRiverUnderItsOwnNameOrTakesAnyValue) {
  const Answer answer = Database::loaded().run(select(GetParam()), {"[0,1,x]"});
  ASSERT_EQ(answer.ok, !GetParam().raises_on_bad_river) << answer;
  if (answer.ok) return;
  EXPECT_EQ(answer.text,
            name_of(GetParam()) + ": " + Database::loaded().rows("SELECT frog_error('[0,1,x]')"));
}

TEST_P(EveryFunction, GivesTheSameInAUtf16Database) {
  EXPECT_EQ(Database::loaded("UTF-16le").rows(select(GetParam()), river_for(GetParam())),
            Database::loaded().rows(select(GetParam()), river_for(GetParam())));
}

TEST_P(EveryFunction, WorksInAnUntrustedViewAndTrigger) {
  const Database db = Database::loaded();
  db.rows(
      "PRAGMA trusted_schema = OFF; CREATE TABLE puzzles(stones);"
      "CREATE VIEW solved AS " +
      select(GetParam(), "puzzles") +
      ";"
      "CREATE TABLE log AS SELECT * FROM solved;"
      "CREATE TRIGGER note AFTER INSERT ON puzzles BEGIN INSERT INTO log " +
      select(GetParam(), "puzzles") + "; END");
  const Parameter stones = river_for(GetParam());
  db.rows("INSERT INTO puzzles VALUES (?1)", stones);
  const std::string expected = db.rows(select(GetParam()), stones);
  ASSERT_NE(expected, "");
  EXPECT_EQ(db.rows("SELECT * FROM solved"), expected);
  EXPECT_EQ(db.rows("SELECT * FROM log"), expected);
}

INSTANTIATE_TEST_SUITE_P(Samples, EveryFunction, testing::ValuesIn(samples), [](const auto& test) {
  return name_of(test.param) + "_" + std::to_string(test.index);
});

TEST(EveryScalar, WorksInAnUntrustedIndexGeneratedColumnAndCheck) {
  for (const Sample& sample : samples) {
    if (sample.form != Form::scalar) continue;
    const Database db = Database::loaded();
    std::ostringstream schema;
    schema << "PRAGMA trusted_schema = OFF; CREATE TABLE puzzles(stones, answer AS (" << sample
           << ") STORED, CHECK (answer IS (" << sample << ")));"
           << "CREATE INDEX by_answer ON puzzles(" << sample << ")";
    db.rows(schema.str());
    db.rows("INSERT INTO puzzles VALUES (?1)", river);
    EXPECT_EQ(db.rows("SELECT answer FROM puzzles"), db.rows(select(sample), river)) << sample;
    EXPECT_EQ(db.rows("PRAGMA integrity_check"), "ok") << sample;
  }
}

}  // namespace
}  // namespace frogjump::test
