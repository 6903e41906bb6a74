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
    EXPECT_EQ(result.output + result.errors,
              "Added: 2. There already: 0.\n\nBad rows:\n\nCleaned and solved:\n"
              "name|stones|crossable|route\na, \"é\"|[0,1,3]|1|[0,1,3]\nc|[0,2]|0|\n")
        << csv;
    EXPECT_FALSE(std::filesystem::exists(shell.folder() / "frogjump-import.tmp"));
  }
}

TEST(Import, TakesAFileOfRiversAloneAndSaysThatTheyHaveNoNames) {
  const std::string output = import("stones\n[0,1,3]\n").output;
  EXPECT_TRUE(output.ends_with("\n|[0,1,3]|1|[0,1,3]\n")) << output;
  EXPECT_NE(output.find("no column \"name\""), std::string::npos);
}

TEST(Import, ListsARowThatHasOnlyOtherCells) {
  EXPECT_NE(import("name,stones,note\n,,x\n").output.find("1||it has neither a name nor stones"),
            std::string::npos);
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
  EXPECT_TRUE(import(csv, shell).output.starts_with("Added: 3. There already: 2.\n"));
  EXPECT_TRUE(import(csv, shell).output.starts_with("Added: 0. There already: 5.\n"));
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
