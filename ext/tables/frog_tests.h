// frog_tests: rivers to try a solver on.
//
//     SELECT stones FROM frog_tests WHERE my_solver(stones) IS NOT can_cross(stones) LIMIT 1;
//     SELECT name, stones FROM frog_tests(7) WHERE suite = 'judge';
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/bytes.h"
#include "core/suite/suite.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

class TestRows : public Rows {
 public:
  enum Column { suite, name, catches, stones };
  static constexpr Schema schema = {
      .name = "frog_tests",
      .columns = "suite TEXT, name TEXT, catches TEXT, stones TEXT",
      .row_key = "name",
      .visible_columns = 4,
      .lookup_columns = 0,
  };

  explicit TestRows(std::int64_t seed) {
    add("small", small_suite());
    add("random", random_suite(seed));
    add("judge", judge_suite(seed));
  }

  [[nodiscard]] std::size_t size() const noexcept override { return rows_.size(); }

  [[nodiscard]] std::size_t bytes() const noexcept override {
    std::size_t total = bytes_in(rows_);
    for (const auto& row : rows_) total += bytes_in(row[name], row[catches], row[stones]);
    return total;
  }

  void give(sqlite3_context* context, std::size_t row, int column) noexcept override {
    const std::string& text = rows_[row][static_cast<std::size_t>(column)];
    if (text.empty()) return;
    sqlite3_result_text64(context, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  }

 private:
  void add(const char* suite_name, const Suite& rivers) {
    for (const TestRiver& river : rivers) {
      rows_.push_back({suite_name, river.name, river.aim.empty() ? "" : "aimed at " + river.aim,
                       to_json(river.stones)});
    }
  }

  std::vector<std::array<std::string, schema.visible_columns>> rows_;  // "" stands for NULL
};

}  // namespace frogjump::ext
