// sql/import_csv.sql on files as people save them.
#include <gtest/gtest.h>

#include <string>

#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace frogjump::test {
namespace {

using namespace std::string_literals;

std::string import(const std::string& csv) {
  const Shell shell;
  shell.write("sql/puzzles.csv", csv);
  return shell.run(read_file(source_path("sql/import_csv.sql")));
}

TEST(Import, GivesTheSameForEveryWayOfSavingATable) {
  for (const std::string csv : {
           "name,stones\n\"a \"\"b\"\"\",\"[0,1,3]\"\nc,0 2\n",
           "\xEF\xBB\xBFname;stones\r\n\"a \"\"b\"\"\";[0,1,3]\r\n;\r\nc;\"0;2\"",
           "\nName\tSTONES\t\r\"a \"\"b\"\"\"\t[0,1,3]\t\rc\t0,2\t\r\t\t\r",
           "name, stones\n\"a \"\"b\"\"\", \"[0,1,3]\"\n   \n,\n c , 0 2 \n,\n,\n",
           R"("stones","cause","name"
"0
1
3",x,"a ""b"""
"[""0"",""2""]",\,c)",
       }) {
    EXPECT_EQ(import(csv),
              "Bad rows:\n\nCleaned and solved:\nname|stones|crossable|route\n"
              "a \"b\"|[0,1,3]|1|[0,1,3]\nc|[0,2]|0|\n")
        << csv;
  }
}

TEST(Import, TakesAFileOfRiversAlone) {
  EXPECT_TRUE(import("stones\n[0,1,3]\n").ends_with("\n|[0,1,3]|1|[0,1,3]\n"));
}

TEST(Import, StopsWithOneMessageThatNamesTheCause) {
  const auto expect_stop = [](const std::string& csv, const std::string& message) {
    EXPECT_EQ(import(csv), "Runtime error: " + message + " (19)\n");
  };
  expect_stop("", "the file is empty");
  expect_stop("\xFF\xFEs\0t\0"s, "the file has NUL bytes, as UTF-16 has; save it as CSV UTF-8");
  expect_stop("My stones\n\nname,stones\na,0 1\n",
              "the first line has no column \"stones\"; remove any title above the header");
  expect_stop("name,river\na,0 1\n",
              "the header has no column \"stones\"; give the column of rivers that name");
  expect_stop("stones,stones\n0 1,0 2\n", "the header has two columns \"stones\"; rename one");
  expect_stop("name,stones\na,[0,1,3]\n",
              "a row has more cells than the header; put each list in double quotes");
  for (const std::string csv : {"name,stones\na,\"0 1\n", "name,stones\n5\" a,0 1\n6\" b,0 2\n"}) {
    expect_stop(
        csv,
        "a quote is unclosed or inside a cell; quote the whole cell, and double its own quotes");
  }
}

TEST(Import, StopsIfTheFileIsMissing) {
  EXPECT_EQ(Shell().run(read_file(source_path("sql/import_csv.sql")), "rm sql/puzzles.csv"),
            "Runtime error: the file is missing; check its name at the top of this recipe (19)\n");
}

}  // namespace
}  // namespace frogjump::test
