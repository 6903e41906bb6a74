// frog_path: the best route, with a row for each stone stood on.
//
//     SELECT * FROM frog_path('[0,1,3,5,6,8,12,17]');
//     SELECT name, step, position, jump FROM puzzles, frog_path(stones);
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/answer/route.h"
#include "core/bytes.h"
#include "ext/tables/lookup.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

class PathRows : public Rows {
 public:
  enum Column { step, stone_index, position, jump };
  static constexpr Schema schema = {
      .name = "frog_path",
      .columns = "step INTEGER, stone_index INTEGER, position INTEGER, jump INTEGER",
      .row_key = "step",
      .visible_columns = 4,
      .lookup_columns = 3,
  };

  explicit PathRows(River river)
      : river_(std::move(river)), route_(best_route(river_).value_or(Route{})) {}

  [[nodiscard]] std::size_t size() const noexcept override { return route_.size(); }
  [[nodiscard]] std::size_t bytes() const noexcept override {
    return bytes_in(river_.positions(), route_);
  }

  void give(sqlite3_context* context, std::size_t row, int column) noexcept override {
    switch (column) {
      case step:
        return give_integer(context, row);
      case stone_index:
        return give_integer(context, route_[row]);
      case position:
        return give_integer(context, river_[route_[row]]);
      default:
        if (row > 0) give_integer(context, river_.distance(route_[row - 1], route_[row]));
    }
  }

  [[nodiscard]] RowRange find(int column, std::int64_t value) const noexcept override {
    if (column == step) return only(index_below(size(), value));
    return row_with(find_stone(river_, column == position, value), route_);
  }

 private:
  River river_;
  Route route_;
};

}  // namespace frogjump::ext
