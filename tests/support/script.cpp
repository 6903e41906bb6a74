#include "tests/support/script.h"

#include <algorithm>
#include <optional>
#include <span>
#include <sstream>

namespace frogjump::test {
namespace {

using Lines = std::span<const std::string>;

// Lines with no blank line between them.
struct Record {
  int first_line = 0;
  std::vector<std::string> lines;
};

std::vector<Record> split_records(std::istream& script) {
  std::vector<Record> records;
  bool inside = false;
  std::string line;
  for (int number = 1; std::getline(script, line); ++number) {
    if (line.ends_with('\r')) line.pop_back();
    if (line.empty() || (!inside && line.starts_with('#'))) {
      inside = false;
      continue;
    }
    if (!inside) records.push_back({number, {}});
    inside = true;
    records.back().lines.push_back(line);
  }
  return records;
}

std::string join(Lines::iterator begin, Lines::iterator end) {
  std::string text;
  for (auto line = begin; line != end; ++line) text.append(line == begin ? "" : "\n").append(*line);
  return text;
}

std::optional<std::string> check(Lines lines, const Database& database) {
  const std::string condition = "onlyif sqlite 3.";
  if (lines.size() > 1 && lines.front().starts_with(condition)) {
    const int minor = std::stoi(lines.front().substr(condition.size()));
    if (sqlite3_libversion_number() < 3'000'000 + 1000 * minor) return std::nullopt;
    lines = lines.subspan(1);
  }

  const std::string& kind = lines.front();
  const auto rule = std::ranges::find(lines, "----");
  const bool has_rule = rule != lines.end();
  if (has_rule ? kind != "query" && kind != "statement error" : kind != "statement ok") {
    return "a record is `statement ok`, or `query` or `statement error` with a ---- line";
  }

  const std::string sql = join(lines.begin() + 1, rule);
  const Answer expected{kind != "statement error", has_rule ? join(rule + 1, lines.end()) : ""};
  const Answer actual = database.run(sql);
  if (actual == expected) return std::nullopt;
  std::ostringstream message;
  message << sql << "\nexpected:\n" << expected << "\nactual:\n" << actual;
  return message.str();
}

}  // namespace

std::vector<Failure> run_script(std::istream& script, const Database& database) {
  const std::vector<Record> records = split_records(script);
  if (records.empty()) return {{1, "the script has no records"}};
  std::vector<Failure> failures;
  for (const Record& record : records) {
    if (const auto message = check(record.lines, database)) {
      failures.push_back({record.first_line, *message});
    }
  }
  return failures;
}

}  // namespace frogjump::test
