// sql/import_csv.sql on files as people save them.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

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
  EXPECT_TRUE(has_line(sample, "5|not set yet|the table refuses this row, which has no stones"));
  EXPECT_EQ(counts_of(sample),
            "Added: 5. There already: 0. Bad rows: 4. Of all these, with no stones: 1.");
  EXPECT_EQ(shell.query("SELECT max(step) FROM paths WHERE puzzle = 'published'"), "6\n");

  const ShellResult result = import("name,stones\n,0 1\nstairs,0 1 3 6\n,0 1\nnew,0 1\n", shell);
  EXPECT_TRUE(has_line(result, "1||the table refuses this row, which has no name"));
  EXPECT_TRUE(has_line(result, "3||the table refuses this row, which has no name"));
  EXPECT_EQ(counts_of(result),
            "Added: 1. There already: 1. Bad rows: 2. Of all these, with no stones: 0.");

  EXPECT_TRUE(
      import("name,stones\nnewer,0 1\nBrook,0 1\n", shell).errors.starts_with("Taken: Brook\n"));
  EXPECT_EQ(shell.query("SELECT count(*) FROM puzzles"), "9\n");
}

TEST(Import, ListsARowThatFailsACheckAndReplacesNoRow) {
  const Shell shell;
  shell.query(
      "CREATE TABLE puzzles(name, stones UNIQUE ON CONFLICT REPLACE CHECK (can_cross(stones)));"
      "INSERT INTO puzzles VALUES ('mine', '[0,1]')");
  const ShellResult result = import("name,stones\na,0 2\nb,0 1\nc,0 1 3\n", shell);
  EXPECT_TRUE(
      has_line(result, "1|a|the table refuses this row; .schema puzzles shows its constraints"));
  EXPECT_EQ(shell.query("SELECT name FROM puzzles"), "mine\nc\n");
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
    expect_stop(csv, R"(the header has two columns "stones" or "name"; rename one)");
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
