// Runs the examples of the README and the docs, in the real sqlite3 shell.
#include <gtest/gtest.h>

#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/samples.h"
#include "tests/support/shell.h"

namespace frogjump::test {
namespace {

namespace fs = std::filesystem;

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

using Page = testing::TestWithParam<std::string>;

// An example that starts with "-- Needs SQLite 3.39" is left out for an older shell.
std::vector<Example> examples_for(const Shell& shell, const std::string& page) {
  const std::string condition = "-- Needs SQLite 3.";
  std::vector<Example> examples = examples_in(page);
  std::erase_if(examples, [&](const Example& example) {
    return example.sql.starts_with(condition) &&
           std::stoi(example.sql.substr(condition.size())) > shell.minor_version();
  });
  return examples;
}

// A page's examples run in order, in one shell. It is at a terminal, as a reader's would be.
TEST_P(Page, ShowsWhatItsExamplesPrint) {
  const Shell shell;
  const std::string page = source_path(GetParam() + ".md").string();
  ASSERT_FALSE(examples_in(page).empty());
  const std::vector<Example> examples = examples_for(shell, page);
  std::string input = ".load frogjump\n";
  for (const Example& example : examples) input += example.sql + ".print @@@\n";

  std::string outputs = shell.run_at_terminal(input);
  for (const Example& example : examples) {
    const std::string output = outputs.substr(0, outputs.find("@@@\n"));
    outputs.erase(0, output.size() + 4);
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
