// frog_mend: the cells where one new stone would make a blocked river crossable.
//
//     SELECT * FROM frog_mend('[0,1,2,3,4,8,9,11]');
//     SELECT name, position FROM puzzles LEFT JOIN frog_mend(stones);
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/answer/mend.h"
#include "core/bytes.h"
#include "ext/tables/lookup.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

class MendRows : public Rows {
 public:
  static constexpr Schema schema = {
      .name = "frog_mend",
      .columns = "position INTEGER",
      .row_key = "position",
      .visible_columns = 1,
      .lookup_columns = 1,
  };

  explicit MendRows(const River& river) : cells_(mending_cells(river)) {}

  [[nodiscard]] std::size_t size() const noexcept override { return cells_.size(); }
  [[nodiscard]] std::size_t bytes() const noexcept override { return bytes_in(cells_); }

  void give(sqlite3_context* context, std::size_t row, int /*column*/) noexcept override {
    give_integer(context, cells_[row]);
  }

  [[nodiscard]] RowRange find(int /*column*/, std::int64_t value) const noexcept override {
    return row_with(std::optional(value), cells_);
  }

 private:
  std::vector<Position> cells_;
};

}  // namespace frogjump::ext
