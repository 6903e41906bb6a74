// frog_required: the stones that every route stands on.
//
//     SELECT * FROM frog_required('[0,1,2,3,5,6,8,12,17]');
//     SELECT name, position FROM puzzles, frog_required(stones);
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/answer/required.h"
#include "core/bytes.h"
#include "ext/tables/lookup.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

class RequiredRows : public Rows {
 public:
  enum Column { stone_index, position };
  static constexpr Schema schema = {
      .name = "frog_required",
      .columns = "stone_index INTEGER, position INTEGER",
      .row_key = "stone_index",
      .visible_columns = 2,
      .lookup_columns = 2,
  };

  explicit RequiredRows(River river) : river_(std::move(river)), stones_(required_stones(river_)) {}

  [[nodiscard]] std::size_t size() const noexcept override { return stones_.size(); }
  [[nodiscard]] std::size_t bytes() const noexcept override {
    return bytes_in(river_.positions(), stones_);
  }

  void give(sqlite3_context* context, std::size_t row, int column) noexcept override {
    if (column == stone_index) return give_integer(context, stones_[row]);
    give_integer(context, river_[stones_[row]]);
  }

  [[nodiscard]] RowRange find(int column, std::int64_t value) const noexcept override {
    return row_with(find_stone(river_, column == position, value), stones_);
  }

 private:
  River river_;
  std::vector<std::size_t> stones_;
};

}  // namespace frogjump::ext
