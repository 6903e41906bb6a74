// sql/import_csv.sql on files as people save them.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <utility>

#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace frogjump::test {
namespace {

using namespace std::string_literals;

ShellResult import(const std::string& csv, const Shell& shell = {}) {
  shell.write("sql/puzzles.csv", csv);
  return shell.run_recipe("import_csv");
}

// The last line of the report, or the error.
std::string counts_of(const ShellResult& result) {
  if (!result.ok || !result.errors.empty()) return result.errors;
  const std::string report = result.output.substr(0, result.output.size() - 1);
  return report.substr(report.rfind('\n') + 1);
}

bool has_line(const ShellResult& result, const std::string& line) {
  return result.output.find("\n" + line + "\n") != std::string::npos;
}

TEST(Import, LeavesAFileCalledNulAlone) {
  const Shell shell;
  shell.write("nul", "mine");
  ASSERT_TRUE(import("name,stones\na,0 1\n", shell).ok);
  EXPECT_EQ(read_file(shell.folder() / "nul"), "mine");
}

TEST(Import, GivesTheSameForEveryWayOfSavingATable) {
  for (const std::string csv : {
           "name,stones\n\"a, \"\"é\"\"\",\"[0,1,3]\"\nc,0 2\n",
           "\xEF\xBB\xBFname;stones\r\n\"a, \"\"é\"\"\";[0,1,3]\r\n;\r\nc;\"0;2\"",
           "\nName\tSTONES\t\r\"a, \"\"é\"\"\"\t[0,1,3]\t\rc\t0,2\t\r\t\t\r",
           "name, stones\n\"a, \"\"é\"\"\", \"[0,1,3]\"\n   \n,\n c , 0 2 \n,\n,\n",
           "name\xC2\xA0,stones\n\"a, \"\"é\"\"\",0 1 3\nc,0 2\n",
           "\"size; m\",\"two\nlines\",name,stones\n1,2,\"a, \"\"é\"\"\",0 1 3\n,,c,0 2\n",
           "name,stones,,\n\"a, \"\"é\"\"\",0 1 3,note,\nc,0 2,,other\n",
           "name,stones\n\"a, \"\"é\"\"\",\"[0,1,3]\",note\nc,0 2\n",
           "My stones;\n\nname;stones\na, \"é\";0,1,3\nc;0 2\n",
           R"("stones","cause","name"
"0
1
3",x,"a, ""é"""
"[""0"",""2""]",\,c)",
       }) {
    const Shell shell;
    const ShellResult result = import(csv, shell);
    EXPECT_EQ(shell.query("SELECT * FROM puzzles"), "a, \"é\"|[0,1,3]\nc|[0,2]\n") << csv;
    EXPECT_EQ(counts_of(result),
              "Added: 2. There already: 0. Bad rows: 0. Of all these, with no stones: 0.")
        << csv;
    EXPECT_FALSE(std::filesystem::exists(shell.folder() / "frogjump-import.tmp"));
  }
}

TEST(Import, TakesAFileOfRiversAloneAndSaysThatTheyHaveNoNames) {
  const ShellResult result = import("stones\n[0,1,3]\n");
  EXPECT_TRUE(has_line(result, "|[0,1,3]|1|[0,1,3]")) << result.output;
  EXPECT_TRUE(
      has_line(result, "The header has no column \"name\", so these puzzles have no names."));
}

TEST(Import, ListsARowThatHasOnlyOtherCells) {
  EXPECT_NE(import("name,stones,note\n,,x\n").output.find("1||it has neither a name nor stones"),
            std::string::npos);
}

TEST(Import, NamesEachColumnThatHoldsSomethingAndIsLeftOut) {
  const ShellResult result = import("Title\nlevel,name,empty,Stones,\n1,a,,0 1,\n,b,,0 2,x\n");
  EXPECT_TRUE(result.output.ends_with(
      "\n\nNot imported: the column \"level\".\nNot imported: column 5, which has no heading.\n" +
      counts_of(result) + "\n"))
      << result.output;
}

TEST(Import, ShowsOnlyTheFirstRowsAndCountsAFooter) {
  std::string csv = "name,stones\n";
  for (int row = 1; row <= 2000; ++row) csv += std::to_string(row) + ",0 1 3\n";
  const ShellResult result = import(csv + "```\n");
  EXPECT_LT(result.output.size(), 400);
  EXPECT_EQ(counts_of(result),
            "Added: 2001. There already: 0. Bad rows: 0. Of all these, with no stones: 1.");
}

TEST(Import, ListsTheRowsThatABankRefusesAndAddsTheOthers) {
  const Shell shell;
  ASSERT_TRUE(shell.run_recipe("bank").ok);
  const ShellResult sample = shell.run_recipe("import_csv");
  EXPECT_TRUE(has_line(sample, "5|not set yet|the table needs a value in \"stones\""));
  EXPECT_EQ(counts_of(sample),
            "Added: 5. There already: 0. Bad rows: 4. Of all these, with no stones: 1.");
  EXPECT_EQ(shell.query("SELECT max(step) FROM paths WHERE puzzle = 'published'"), "6\n");

  const ShellResult result = import("name,stones\n,0 1\nstairs,0 1 3 6\n,0 1\nnew,0 1\n", shell);
  EXPECT_TRUE(has_line(result, "1||the table needs a value in \"name\""));
  EXPECT_TRUE(has_line(result, "3||the table needs a value in \"name\""));
  EXPECT_EQ(counts_of(result),
            "Added: 1. There already: 1. Bad rows: 2. Of all these, with no stones: 0.");

  EXPECT_TRUE(
      import("name,stones\nnewer,0 1\nBrook,0 1\n", shell).errors.starts_with("Taken: Brook\n"));
  EXPECT_EQ(shell.query("SELECT count(*) FROM puzzles"), "9\n");
}

TEST(Import, FillsEachColumnThatAHeadingNames) {
  const Shell shell;
  shell.query(R"(CREATE TABLE puzzles(id INTEGER PRIMARY KEY NOT NULL, Name, STONES, author,
      level INTEGER NOT NULL DEFAULT 3, "x"");--", twice AS (2 * level), kept DEFAULT 'k'))");
  const ShellResult result = import(
      "LEVEL,Author,stones,name,ID,\"X\"\");--\",twice,\"'); DROP TABLE puzzles; --\"\n"
      "5,Zoë,0 1,a,40,'); DROP TABLE puzzles; --,1,1\n"
      ",007,0 2,b,,\"\n.shell touch made\n%s\"\n",
      shell);
  EXPECT_TRUE(has_line(result, "Not imported: the column \"twice\".")) << result.errors;
  EXPECT_EQ(shell.query("SELECT *, typeof(level) FROM puzzles"),
            "40|a|[0,1]|Zoë|5|'); DROP TABLE puzzles; --|10|k|integer\n"
            "41|b|[0,2]|007|3|.shell touch made\n%s|6|k|integer\n");
  EXPECT_FALSE(std::filesystem::exists(shell.folder() / "made"));
}

TEST(Import, GivesAnEmptyCellTheDefaultHoweverThatIsWritten) {
  for (const std::string fallback :
       {"'it''s'", "easy", "stones", "é", R"("a ""b""")", "[c d]", "`e`", "-1.5", "0x10", "x'41'",
        "TRUE", "NULL", "(2 * 3)", "(upper('a'))", "CURRENT_DATE"}) {
    const Shell shell;
    shell.query("CREATE TABLE puzzles(name, stones, level DEFAULT " + fallback + ")");
    EXPECT_EQ(import("name,stones,level\na,0 1,\n", shell).errors, "") << fallback;
    EXPECT_EQ(shell.query("INSERT INTO puzzles DEFAULT VALUES;"
                          "SELECT count(*), count(DISTINCT quote(level)) FROM puzzles"),
              "2|1\n")
        << fallback;
  }
}

TEST(Import, ListsARowThatLacksANeededValueByItsNumberBelowTheHeader) {
  const Shell shell;
  shell.query(
      "CREATE TABLE puzzles(id INTEGER PRIMARY KEY, name, stones, author NOT NULL) WITHOUT ROWID");
  const ShellResult result = import(
      "Title\nid,name,stones,author\n1,\"two\nlines\",0 1,x\n\n2,b,0 1,\n,c,0 1,\n2,b,0 1,y\n",
      shell);
  EXPECT_TRUE(has_line(result, "3|b|the table needs a value in \"author\"")) << result.output;
  EXPECT_TRUE(has_line(result, "4|c|the table needs a value in \"id\" and \"author\""));
  EXPECT_EQ(shell.query("SELECT id, author FROM puzzles"), "1|x\n2|y\n");
}

TEST(Import, ChangesNoStoredRowAndTheManualFillsAColumnLater) {
  const Shell shell;
  ASSERT_TRUE(shell.run_recipe("bank").ok);
  shell.query("ALTER TABLE puzzles ADD level DEFAULT 1");
  ASSERT_TRUE(
      import("\xEF\xBB\xBFName,Stones,Level,Author\r\nstairs,0 1 3 6,2,Zoë\r\nnew,0 1,3,\r\n",
             shell)
          .ok);
  const std::string step = steps_under("docs/recipes.md", "Fill a column later").at(0);
  EXPECT_EQ(shell.query(step + "SELECT name, level, quote(author) FROM puzzles"),
            "brook|1|NULL\ngorge|1|NULL\nnew|3|NULL\nstairs|1|'Zoë'\n");
}

TEST(Import, LeavesTheConflictRulesOfATriggerAlone) {
  const Shell shell;
  shell.query(R"(
      CREATE TABLE puzzles(name, stones);
      CREATE TABLE counts(what PRIMARY KEY, count);
      CREATE TRIGGER counted AFTER INSERT ON puzzles BEGIN
        INSERT OR REPLACE INTO counts SELECT 'puzzles', count(*) FROM puzzles;
      END)");
  ASSERT_TRUE(shell.run_recipe("import_csv").ok);
  EXPECT_EQ(shell.query("SELECT count FROM counts"), "6\n");
}

TEST(Import, CountsTheRowsThatGoThroughAView) {
  const Shell shell;
  shell.query(R"(
      CREATE TABLE stored(name, stones, author);
      CREATE VIEW puzzles AS SELECT * FROM stored;
      CREATE TRIGGER added INSTEAD OF INSERT ON puzzles BEGIN
        INSERT INTO stored VALUES (new.name, new.stones, new.author);
      END)");
  EXPECT_EQ(counts_of(import("name,stones,author\na,0 1,x\n", shell)),
            "Added: 1. There already: 0. Bad rows: 0. Of all these, with no stones: 0.");
  EXPECT_EQ(shell.query("SELECT * FROM stored"), "a|[0,1]|x\n");
}

// The table refuses the file's last row, each time in another way.
TEST(Import, StopsAtARefusalAndGoesOnOnceThatRowIsOut) {
  const auto raising = [](const std::string& action) {
    return "); CREATE TRIGGER t AFTER INSERT ON puzzles WHEN new.name = 'b' BEGIN SELECT RAISE(" +
           action + ", 'not b'); END";
  };
  for (const auto& [rule, message] : {
           std::pair<std::string, std::string>{"CHECK (name <> 'b'))", "CHECK constraint failed"},
           {"UNIQUE)", "UNIQUE constraint failed: puzzles.stones"},
           {"UNIQUE ON CONFLICT FAIL)", "UNIQUE constraint failed: puzzles.stones"},
           {"UNIQUE ON CONFLICT REPLACE)", "skips, replaces or adds rows"},
           {"UNIQUE ON CONFLICT IGNORE)", "skips, replaces or adds rows"},
           {raising("FAIL"), "not b"},
           {raising("ROLLBACK"), "not b"},
       }) {
    const Shell shell;
    shell.query("CREATE TABLE puzzles(name, stones " + rule +
                "; INSERT INTO puzzles VALUES ('mine', '[0,1]')");
    const ShellResult result = import("name,stones\na,0 2\nb,0 1\n", shell);
    EXPECT_FALSE(result.ok) << rule;
    EXPECT_NE(result.errors.find(message), std::string::npos) << result.errors;
    EXPECT_TRUE(result.errors.ends_with(" nothing was imported\n")) << result.errors;
    EXPECT_EQ(result.output + shell.query("SELECT name FROM puzzles"), "mine\n") << rule;
    EXPECT_FALSE(std::filesystem::exists(shell.folder() / "frogjump-import.tmp"));

    ASSERT_TRUE(import("name,stones\na,0 2\n", shell).ok) << rule;
    EXPECT_EQ(shell.query("SELECT name FROM puzzles ORDER BY rowid"), "mine\na\n");
  }
}

TEST(Import, LeavesAShellThatGoesOnInNoTransaction) {
  for (const std::string csv : {"name,stones\na,0 1\nb,0 1\n", "name,stones\na,0 1\na,0 2\n"}) {
    const Shell shell;
    shell.query("CREATE TABLE puzzles(name, stones UNIQUE ON CONFLICT FAIL)");
    shell.write("sql/puzzles.csv", csv);
    shell.write("typed",
                ".read sql/import_csv.sql\nBEGIN; SELECT 'rows: ' || count(*) FROM puzzles;\n");
    const ShellResult result = shell.run_commands("sqlite3 -interactive test.db <typed");
    EXPECT_NE(result.output.find("rows: 0\n"), std::string::npos) << result.output << result.errors;
  }
}

TEST(Import, StopsIfTheDiskFillsAsItsCopyIsWritten) {
  std::string csv = "name,stones\n";
  for (int row = 1; row <= 200; ++row) csv += std::to_string(row) + ",0 1 3 6 10\n";
  const Shell shell;
  shell.write("sql/puzzles.csv", csv);
  const ShellResult result =
      shell.run_commands("trap '' XFSZ; ulimit -f 4; sqlite3 <sql/import_csv.sql");
  EXPECT_FALSE(result.ok);
  EXPECT_EQ(result.output + result.errors,
            "Error: the working copy of the file could not be written whole; is the disk full?\n");
  EXPECT_FALSE(std::filesystem::exists(shell.folder() / "frogjump-import.tmp"));
}

TEST(Import, StopsAtAFilledColumnThatItCannotTrust) {
  for (const auto& [csv, message] : {
           std::pair{"name,stones,author\na,0 1,née Zo\xEB\n", "the file is not in UTF-8"},
           {"name,stones,author,AUTHOR\na,0 1,x,y\n", "two headings name the same column"},
           {"name,stones,author\na,[0 1],x, y\n", "a row has more cells than the header"},
       }) {
    const Shell shell;
    shell.query("CREATE TABLE puzzles(name, stones, author)");
    EXPECT_NE(import(csv, shell).errors.find(message), std::string::npos) << csv;
    EXPECT_EQ(shell.query("SELECT count(*) FROM puzzles"), "0\n");
  }
}

TEST(Import, StopsAtATableWithNoColumnForNames) {
  const Shell shell;
  shell.query("CREATE TABLE puzzles(title, stones)");
  EXPECT_EQ(shell.run_recipe("import_csv").errors,
            "Error: the table puzzles needs the columns \"name\" and \"stones\"\n");
}

TEST(Import, TakesAboutTenTimesTheStepsForTenTimesTheRows) {
  const auto steps = [](int rows) {
    std::string csv = "name,stones,author,level\n";
    for (int row = 1; row <= rows; ++row) {
      csv += std::to_string(row) + ",0 1 3," + (row % 9 == 0 ? "" : "Zoë") + ",\n";
    }
    const Shell shell;
    shell.write("sql/puzzles.csv", csv);
    const std::string output = shell.run(
        "CREATE TABLE puzzles(name, stones, author NOT NULL, level DEFAULT 1);\n"
        ".progress 1000\n.read sql/import_csv.sql\n");
    EXPECT_NE(output.find("Added: " + std::to_string(rows - rows / 9)), std::string::npos);
    return progress_reports_in(output);
  };
  EXPECT_LT(steps(3000), 15 * steps(300));
}

TEST(Import, StopsWithTheCauseAndMakesNoTable) {
  const auto expect_stop = [](const std::string& csv, const std::string& message) {
    const Shell shell;
    const ShellResult result = import(csv, shell);
    EXPECT_FALSE(result.ok) << csv;
    EXPECT_TRUE(result.errors.ends_with("Error: " + message + "\n")) << csv << result.errors;
    EXPECT_EQ(result.output + shell.query("SELECT name FROM sqlite_master"), "");
  };
  expect_stop("", "the file is empty");
  expect_stop(
      "\xFF\xFEs\0t\0"s,
      "the file has control characters, as UTF-16 and workbooks have; save it as CSV UTF-8");
  for (const std::string csv : {"name,stones\nB\xE4"
                                "che,\"[0,1,3]\"\n",
                                "name,stones\ncaf\xE9\x92s,0 1\n", "name,stones\n5\xB0,0 1\n",
                                "name\xA0,stones\na,0 1\n"}) {
    expect_stop(csv, "the file is not in UTF-8; save it as CSV UTF-8");
  }
  expect_stop("name,river\na,0 1\n",
              "the header has no column \"stones\"; give the column of rivers that name");
  expect_stop("a,0 1\nstones,0 2\n", "there are rows above the header; remove all but a title");
  for (const std::string csv : {"stones,stones\n0 1,0 2\n", "name,stones,Name\na,0 1,b\n"}) {
    expect_stop(csv, "two headings name the same column of puzzles; rename one");
  }
  for (const std::string csv :
       {"name,stones\na,[0,1,3]\n", "name,stones\na,0 1,500\n", "stones,name\n[0 1],a,b\n"}) {
    expect_stop(csv,
                "a row has more cells than the header; put each list in double quotes, and give "
                "each column a heading");
  }
  for (const std::string csv :
       {"name,stones\na,\"0 1\n", "name,stones\na,\"0,1\"3\n", "name,stones\n\"a\"b,\"0,1\"\n",
        "name,stones\na,\"0,1\nb,\"0,2\"\nc,\"0,1\nd,\"0,2\"\n"}) {
    expect_stop(
        csv,
        "a quote is unclosed or inside a cell; quote the whole cell, and double its own quotes");
  }
}

TEST(Import, StopsIfTheFileIsMissing) {
  const Shell shell;
  std::filesystem::remove(shell.folder() / "sql/puzzles.csv");
  EXPECT_EQ(shell.run_recipe("import_csv").errors,
            "Error: the file is missing; check its name at the top of this recipe\n");
}

TEST(Import, AddsToTheTableAndSkipsWhatIsThere) {
  const Shell shell;
  shell.query(
      "CREATE TABLE puzzles(id INTEGER PRIMARY KEY, name, stones);"
      "INSERT INTO puzzles VALUES (7, 'A', '0 1')");
  const std::string csv = "name,stones\na,\"[0,1]\"\nb,0 2\nb,0 2\n,0 3\nc,\n";
  EXPECT_EQ(counts_of(import(csv, shell)),
            "Added: 3. There already: 2. Bad rows: 0. Of all these, with no stones: 1.");
  EXPECT_EQ(counts_of(import(csv, shell)),
            "Added: 0. There already: 5. Bad rows: 0. Of all these, with no stones: 1.");
  EXPECT_EQ(shell.query("SELECT * FROM puzzles"), "7|A|0 1\n8|b|[0,2]\n9||[0,3]\n10|c|\n");
}

TEST(Import, StopsAtANameThatHasOtherStonesAndGoesOnOnceItIsRenamed) {
  const Shell shell;
  ASSERT_TRUE(import("name,stones\none,0 1\n", shell).ok);
  const ShellResult clash = import("name,stones\nnew,0 1\nOne,0 2\ntwo,0 1\ntwo,0 2\n", shell);
  EXPECT_FALSE(clash.ok);
  EXPECT_EQ(clash.errors,
            "Taken: One\nTaken: two\nError: a name is there already with other stones, so nothing "
            "was imported; rename the puzzle in the file\n");
  ASSERT_TRUE(import("name,stones\nOne b,0 2\n", shell).ok);
  EXPECT_EQ(shell.query("SELECT name FROM puzzles"), "one\nOne b\n");
}

}  // namespace
}  // namespace frogjump::test
