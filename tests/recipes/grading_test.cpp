// sql/grade_answers.sql, on answers as pupils write them and tables as teachers keep them.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/database.h"
#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace frogjump::test {
namespace {

constexpr const char* tables = R"(
    CREATE TABLE puzzles(name, stones); CREATE TABLE answers(pupil, puzzle, route);
    INSERT INTO puzzles VALUES ('open', '[0,1,2,3,5,8]'), ('shut', '0 1 2 3 4 8 9 11'), ('below', '[-2,-1,1]');)";

// Every answer must get these points, which are empty for one that is left to the teacher.
void expect_points(const std::string& puzzle, const std::vector<std::string>& answers,
                   const std::string& points) {
  const Shell shell;
  std::ostringstream sql;
  for (const std::string& answer : answers) {
    sql << "INSERT INTO answers VALUES ('A', '" << puzzle << "', '" << answer << "');";
  }
  shell.query(tables + sql.str());
  ASSERT_EQ(shell.run_recipe("grade_answers").errors, "");
  EXPECT_EQ(
      shell.query("SELECT route, points, comment FROM marks JOIN answers ON answers.rowid = id "
                  "WHERE coalesce(points, '') || '' <> '" +
                  points + "'; SELECT count(*) FROM marks"),
      std::to_string(answers.size()) + "\n")
      << "on " << puzzle << ", these should get '" << points << "'";
}

TEST(Marks, ALegalRouteGetsTenHoweverItIsWritten) {
  expect_points("open",
                {"0-1-3-5-8", "0 - 1 - 3 - 5 - 8", "0 -1 -3 -5 -8", "0–1–3–5–8",
                 "0 to 1 to 3 to 5 to 8", "0 → 1 → 3 → 5 → 8", "0/1/3/5/8", "0.0,1.0,3.0,5.0,8.0",
                 "Yes 0 1 3 5 8", "yes, 0-1-2-3-5-8!", "YES: [0,1,3,5,8]", "yes - 0, 1, 3, 5, 8.",
                 "yes – 0 1 3 5 8", "(0-1-3-5-8)", "{0;1;3;5;8}", "0\n1\n3\n5\n8", "0，1，3，5，8"},
                "10");
  expect_points("below",
                {"-2 --> -1 --> 1", "[-2; -1; 1]", "-2 => -1 => 1.", "-2 to -1 to 1", "-2--1-1",
                 "-2 - -1 - 1", "yes -2, -1, 1", "−2 → −1 → 1", "-2 -1 1", "−2 −1 1", "-2/-1/1"},
                "10");
}

TEST(Marks, AClearNoGetsTenOrNothing) {
  const std::vector<std::string> claims = {"no",
                                           "NO!",
                                           "no route",
                                           "Impossible.",
                                           "can''t",
                                           "It can’t be done",
                                           "not possible",
                                           "none",
                                           "it''s impossible",
                                           "the frog cannot cross",
                                           "No, there is no route",
                                           "no it can''t",
                                           "No - impossible"};
  expect_points("shut", claims, "10");
  expect_points("open", claims, "0");
}

TEST(Marks, AReasonALabelAndNumbersThatDoNotRiseAreLeftToTheTeacher) {
  const std::vector<std::string> answers = {"no it only needs 4 jumps",
                                            "no, the gap is no longer too wide",
                                            "No, gap too wide",
                                            "impossible - stuck at 4",
                                            "Uncrossable: 0 1 2 4",
                                            "Route: 0 1 3 5 8",
                                            "stones = [0,1,3,5,8]",
                                            "无解\n0\n1\n2",
                                            "5\n0 1 3 5 8",
                                            "0 1 3 5 2",
                                            "0,-1,3,5,8",
                                            "0 1 1 3",
                                            "...",
                                            "yesterday"};
  expect_points("open", answers, "");
  expect_points("shut", answers, "");
}

TEST(Marks, WhatIsInDoubtIsLeftToTheTeacher) {
  expect_points("open",
                {"no 0 1 3 5 8",
                 "No: 0,1,3,5,8",
                 "no, jump 0 1 3 5 8",
                 "0-1-3-5-8 does not work",
                 "not this: 0 1 3 5 8",
                 "No. 2: 0 1 3 5 8",
                 "1 3 5 8",
                 "1-3-5-8",
                 "1,2,2,3",
                 "yes",
                 "Yes it can cross!",
                 "0-1, 1-3, 3-5, 5-8",
                 "0 1 3 5 8 (4 jumps)",
                 "0 1 3 5 8 or 0 1 2 3 5 8",
                 "0 (+1) 1 (+2) 3",
                 "0--1--3--5--8",
                 "0-1 3-5-8",
                 "01/03/2005",
                 "46023",
                 "0 1 3 5 8?"},
                "");
  expect_points("shut",
                {"No, I give up",
                 "None, I was ill",
                 "no, there is a route",
                 "no idea",
                 "I don''t know",
                 "not sure",
                 "I can''t do it",
                 "can''t find one",
                 "no answer",
                 "not impossible",
                 "no?",
                 "yes no",
                 "No, it is possible",
                 "no time",
                 "?",
                 "无解",
                 "no gap is too big",
                 "no, it can jump the gap",
                 "no, it gets to the last stone",
                 "no, the frog jumps across the water",
                 "can''t get stuck",
                 "no idea how to jump",
                 "can''t see the stones",
                 "No, I give up, the gap is too big",
                 "0",
                 "/",
                 "stuck: 0 1 2 4",
                 "no, \"gap\\"},
                "");
}

TEST(Marks, ARouteThatGoesWrongGetsItsShare) {
  expect_points("open", {"0 1 3 5", "0-1-3-5", "yes 0 to 1 to 3 to 5 to 7", "0>1>3>5>"}, "3");
  expect_points("open", {"0 1 3 5 8 9"}, "6");
  expect_points("open", {"", " [ ] ", "-", "5 8"}, "0");
  expect_points("shut", {"0 1 2 4 8 11", "yes", "", "-"}, "0");
}

TEST(Marks, APupilHasOneTotalWhateverTheHeadingsAndTheLetterCase) {
  const Shell shell;
  shell.query(R"(
      CREATE TABLE puzzles(name, stones); CREATE TABLE answers("Pupil ", puzzle, comment, points, route);
      INSERT INTO puzzles VALUES ('a', '[0,1]'), ('b', '[0,2]');
      INSERT INTO answers VALUES ('Pupil É', 'a', 'late', 1, '0 1'), ('pupil é ', 'b', '', 2, 'no'),
        ('B', 'a', '', 3, '0 1'), ('B', 'A', '', 4, '0 1'), ('B', 'b', '', 5, '?'), ('', 'a', '', 6, '0 1'))");
  const ShellResult result = shell.run_recipe("grade_answers");
  EXPECT_NE(
      result.output.find("repeats\n(no name, answer 6)|10|1|0|0\nB|10|3|1|1\nPupil É|20|2|0|0\n"),
      std::string::npos)
      << result.output << result.errors;
}

// The totals, as the recipe prints them for these rows of answers.
std::string totals_of(const std::string& rows,
                      const std::string& columns = "pupil, puzzle, route") {
  const Shell shell;
  shell.query(tables + ("DROP TABLE answers; CREATE TABLE answers(" + columns + ");") +
              "INSERT INTO answers VALUES " + rows);
  const std::string report = shell.run_recipe("grade_answers").output;
  const std::size_t start = report.find("Totals:\n") + 8;
  return report.substr(start, report.find("\n\n", start) - start);
}

TEST(Marks, ANameMatchesInEitherCaseOfAnyLatinGreekOrCyrillicLetter) {
  for (const auto& [one, other] :
       std::vector<std::pair<std::string, std::string>>{{"Νίκος", "ΝΊΚΟΣ"},
                                                        {"Ștefan", "ștefan"},
                                                        {"Nguyễn  Ơ", "NGUYỄN ơ"},
                                                        {"Weiß", "WEISS"},
                                                        {"İpek Yılmaz", "ipek YILMAZ"},
                                                        {"Ґәң", "ґӘҢ"},
                                                        {"Ÿ Ἀ", "ÿ ἀ"}}) {
    std::ostringstream rows;
    rows << "('" << one << "', 'open', '0 1 3 5 8'), ('" << other << "', 'shut', 'no')";
    EXPECT_TRUE(totals_of(rows.str()).ends_with("|20|2|0|0")) << one;
  }
  EXPECT_TRUE(totals_of("('Éa', 'shut', 'no'), ('Ea', 'shut', 'no')")
                  .ends_with("\nEa|10|1|0|0\nÉa|10|1|0|0"));
}

TEST(Marks, TheBestOfRepeatedAnswersCountsOnceItIsKnown) {
  EXPECT_EQ(totals_of("('A', 'shut', 'no'), ('A', 'shut', ''), ('A', 'shut', 'hm'), "
                      "('B', 'open', '0 1 3 5'), ('B', 'open', 'hm')"),
            "pupil|total|answers|by_hand|repeats\nA|10|3|1|2\nB|0|2|1|1");
}

TEST(Marks, WithNoColumnForThePupilThereAreNoTotals) {
  EXPECT_EQ(totals_of("('A', 'shut', 'no'), ('B', 'shut', 'no')", "student, puzzle, route"),
            "None, as no answer has a name. The table answers needs a column called pupil.");
}

TEST(Marks, TheirFilesHaveNoLongLines) {
  for (const std::string file : {"sql/grade_answers.sql", "sql/views/marks.sql"}) {
    std::istringstream lines(read_file(source_path(file)));
    for (std::string line; std::getline(lines, line);) {
      const auto starts_a_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
      EXPECT_LE(std::ranges::count_if(line, starts_a_letter), 120) << line;
    }
  }
}

TEST(Marks, ARunThatStopsHalfWayLeavesTheViewAsItWas) {
  const Shell shell;
  ASSERT_TRUE(shell.run_recipe("grade_answers").ok);
  const std::string recipe = read_file(source_path("sql/views/marks.sql"));
  ASSERT_TRUE(shell.run_on_file(recipe.substr(0, recipe.find("CREATE VIEW main.marks AS"))).ok);
  EXPECT_EQ(shell.query("SELECT count(*) FROM marks"), "9\n");
}

TEST(Marks, EveryAnswerHasARowAndAPuzzleIsFoundInAnyCase) {
  const Shell shell;
  shell.query(std::string(tables) + R"(
      INSERT INTO puzzles VALUES ('Bäche Żub Река', '[0,1]'), (7, '[0,1]'), ('twin', '[0,1]'), ('Twin ', '[0,2]'),
        ('bad', '[1,0]'), ('unset', NULL);
      INSERT INTO answers SELECT 'A', column1, '0 1' FROM (VALUES
        (' BÄCHE żUB рЕКА '), ('7'), ('twin'), ('bad'), ('unset'), ('other'), (NULL)))");
  ASSERT_EQ(shell.run_recipe("grade_answers").errors, "");
  EXPECT_EQ(shell.query("SELECT id, points, comment FROM marks ORDER BY id"),
            "1|10|in the fewest jumps\n2|10|in the fewest jumps\n3||2 puzzles share this name\n"
            "4||the puzzle's river is bad: stones[1] = 0 is not greater than stones[0] = 1; stones "
            "must be strictly ascending\n5||the puzzle has no stones\n6||no puzzle has this name\n"
            "7||no puzzle has this name\n");
  EXPECT_EQ(shell.query("UPDATE puzzles SET stones = '[0,2]' WHERE name = 7;"
                        "SELECT points, comment FROM marks WHERE id = 2"),
            "0|there is no route; position 1 cannot follow position 0: from there the frog jumps "
            "1, onto a stone\n");
}

TEST(Marks, EachAnswerHasAPictureThatIsNamedAfterTheDatabase) {
  const Shell shell;
  ASSERT_TRUE(shell.run_recipe("grade_answers").ok);
  EXPECT_EQ(read_file(shell.folder() / "test-answer-3.svg"),
            Database::loaded().rows("SELECT frog_svg('[0,1,2,3,5,8]', '[0,1,2,5,8]')"));
  EXPECT_TRUE(std::filesystem::exists(shell.folder() / "test-answer-9.svg"));
}

// The steps of docs/recipes.md.
TEST(Marks, TwoWeeksOfAClassFromCsvFiles) {
  const Shell shell;
  shell.write("sql/puzzles.csv", "name,stones\nw1,0 1 3\n");
  ASSERT_TRUE(shell.run_recipe("import_csv").ok);
  EXPECT_EQ(
      shell.run_recipe("grade_answers").errors,
      "Error: the table answers is missing; make it with: .import --csv answers.csv answers\n");
  shell.write("answers.csv", "Pupil,Puzzle,Route\r\nA,W1,0-1-3\r\nB,w1,?\r\n");
  shell.query(".import --csv answers.csv answers");
  ASSERT_TRUE(shell.run_recipe("grade_answers").ok);

  shell.write("sql/puzzles.csv", "name,stones\nw2,0 2\n");
  ASSERT_TRUE(shell.run_recipe("import_csv").ok);
  shell.write("answers.csv",
              "Pupil,Note,Puzzle,Route\r\nA,,W1,0-1-3\r\nB,,w1,?\r\na ,,w2,no\r\n,,,\r\n");
  shell.query("DROP TABLE IF EXISTS answers;\n.import --csv answers.csv answers");
  const std::string report = shell.run_recipe("grade_answers").output;
  EXPECT_NE(report.find("repeats\nA|20|2|0|0\nB|0|1|1|0\n"), std::string::npos) << report;
}

TEST(Marks, ADatabaseOfAnEarlierReleaseStillWorks) {
  const Shell shell;
  shell.query(R"(
      CREATE TABLE puzzles(name TEXT PRIMARY KEY, stones TEXT NOT NULL);
      CREATE TABLE answers(id INTEGER PRIMARY KEY, puzzle TEXT REFERENCES puzzles, route TEXT);
      CREATE VIEW marks AS SELECT id, puzzle, 0 AS points, NULL AS could_finish FROM answers;
      INSERT INTO puzzles VALUES ('p', '[0,1]'); INSERT INTO answers VALUES (5, 'p', '0-1'))");
  ASSERT_EQ(shell.run_recipe("grade_answers").errors, "");
  EXPECT_EQ(shell.query("SELECT id, points, quote(pupil) FROM marks;"
                        "SELECT group_concat(name) FROM pragma_table_info('marks')"),
            "5|10|NULL\nid,puzzle,points,could_finish,comment,picture,pupil\n");
}

TEST(Marks, StopsAtTablesThatItCannotUseAndChangesNothing) {
  for (const auto& [schema, cause] : std::vector<std::pair<std::string, std::string>>{
           {"CREATE TABLE answers(pupil, puzzle, route)", "the table puzzles is missing"},
           {"CREATE TABLE puzzles(a); CREATE TABLE answers(a)",
            "needs the columns name and stones"},
           {R"(CREATE TABLE puzzles(name, stones); CREATE TABLE answers("pupil;puzzle;route"))",
            "check the header and the separator"},
           {"CREATE TABLE marks(a)", R"(a "marks" of its own)"},
           {"CREATE VIEW marks AS SELECT 1", R"(a "marks" of its own)"},
           {"CREATE VIEW Marks_Names AS SELECT 1", R"(a "marks_names" of its own)"},
           {"CREATE VIEW marks_answers AS SELECT 1", R"(a "marks_answers" of its own)"},
       }) {
    const Shell shell;
    const std::string before = shell.query(schema + "; SELECT sql FROM sqlite_master");
    const ShellResult result = shell.run_recipe("grade_answers");
    EXPECT_FALSE(result.ok);
    EXPECT_NE(result.errors.find(cause), std::string::npos) << result.errors;
    EXPECT_EQ(shell.query("SELECT sql FROM sqlite_master"), before);
  }
}

}  // namespace
}  // namespace frogjump::test
