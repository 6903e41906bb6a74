// Runs the recipes, and the examples of the README and the docs, in the real sqlite3 shell.
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/database.h"
#include "tests/support/files.h"
#include "tests/support/samples.h"

namespace frogjump::test {
namespace {

namespace fs = std::filesystem;

// Drops spaces at the ends of lines, and the line number that an error has only in a script.
std::string tidy(const std::string& output) {
  std::istringstream lines(output);
  std::string tidied;
  for (std::string line; std::getline(lines, line);) {
    line.erase(line.find_last_not_of(" \r") + 1);
    if (const std::size_t place = line.find("near line "); place != std::string::npos) {
      line = "Runtime error" + line.substr(line.find(':', place));
    }
    tidied += line + "\n";
  }
  return tidied;
}

// Works in a scratch folder that has `sql` in it, as the project's root does.
class Shell : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    std::string name = (fs::temp_directory_path() / "frogjump-XXXXXX").string();
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    folder_ = name;
    fs::copy(source_path("sql"), folder_ / "sql");
  }

  void TearDown() override { fs::remove_all(folder_); }

  [[nodiscard]] const fs::path& folder() const { return folder_; }

  // Errors show in the output, so the exit status adds nothing.
  [[nodiscard]] std::string run(const std::string& input) const {
    std::ofstream(folder_ / "input") << input;
    const std::string command = "cd '" + folder_.string() + "' && LD_LIBRARY_PATH='" +
                                fs::path(FROGJUMP_EXTENSION).parent_path().string() +
                                "' " FROGJUMP_SHELL " -batch -init /dev/null <input >output 2>&1";
    EXPECT_NE(std::system(command.c_str()), -1);  // NOLINT(*-mt-unsafe)
    return tidy(read_file(folder_ / "output"));
  }

 private:
  fs::path folder_;
};

using Recipe = Shell;

TEST_P(Recipe, PrintsWhatItShould) {
  EXPECT_EQ(run(".read sql/" + GetParam() + ".sql\n"),
            read_file(source_path("tests/recipes/" + GetParam() + ".txt")));
}

INSTANTIATE_TEST_SUITE_P(Sql, Recipe, testing::ValuesIn(names_in("sql", ".sql")),
                         [](const auto& test) { return test.param; });

using Levels = Shell;

TEST_F(Levels, EachHasItsPictureInAFile) {
  const std::string output =
      run(".read sql/build_levels.sql\nSELECT stones FROM levels WHERE level = 5;\n");
  const std::string stones = output.substr(output.rfind('['));
  EXPECT_EQ(read_file(folder() / "level-5.svg"),
            Database::loaded().rows("SELECT frog_svg(?1)", {stones}));
}

// A block marked sql, and the block marked text that follows it, if any.
struct Example {
  int line;
  std::string sql;
  std::string output;
};

std::vector<Example> examples_in(const fs::path& page) {
  std::vector<Example> examples;
  std::istringstream lines(read_file(page));
  std::string* block = nullptr;
  bool after_sql = false;
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    if (line == "```sql") {
      block = &examples.emplace_back(Example{number, "", ""}).sql;
    } else if (line == "```text" && after_sql) {
      block = &examples.back().output;
    } else if (line == "```") {
      after_sql = !examples.empty() && block == &examples.back().sql;
      block = nullptr;
    } else if (block != nullptr) {
      *block += line + "\n";
    } else if (!line.empty()) {
      after_sql = false;
    }
  }
  return examples;
}

std::vector<std::string> pages_with_examples() {
  std::vector<std::string> pages = {"README"};
  for (const std::string& name : names_in("docs", ".md")) {
    if (!examples_in(source_path("docs/" + name + ".md")).empty()) pages.push_back("docs/" + name);
  }
  return pages;
}

using Page = Shell;

// A page's examples run in order, in one shell.
TEST_P(Page, ShowsWhatItsExamplesPrint) {
  const std::string page = source_path(GetParam() + ".md").string();
  const std::vector<Example> examples = examples_in(page);
  ASSERT_FALSE(examples.empty());
  std::string input = ".load frogjump\n";
  for (const Example& example : examples) input += example.sql + ".print \"\\f\"\n";

  std::istringstream outputs(run(input));
  for (const Example& example : examples) {
    std::string output;
    std::getline(outputs, output, '\f').ignore();
    if (output == example.output) continue;
    ADD_FAILURE_AT(page.c_str(), example.line) << example.sql << "expected:\n"
                                               << example.output << "actual:\n"
                                               << output;
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Page, testing::ValuesIn(pages_with_examples()),
                         [](const auto& test) { return fs::path(test.param).filename().string(); });

TEST(Reference, HasAHeadingAndAnExampleForEveryFunction) {
  const fs::path page = source_path("docs/functions.md");
  std::string sql;
  for (const Example& example : examples_in(page)) sql += example.sql;
  for (const Sample& sample : samples) {
    EXPECT_NE(read_file(page).find("### " + name_of(sample) + "("), std::string::npos) << sample;
    EXPECT_NE(sql.find(name_of(sample) + "("), std::string::npos) << sample;
  }
}

}  // namespace
}  // namespace frogjump::test
