// frog_states: a row for every stone and last jump that the frog can be in.
//
//     SELECT * FROM frog_states('[0,1,3,5,6,8,12,17]');
//     SELECT name, count(*) FROM puzzles, frog_states(stones) GROUP BY name;
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/answer/states.h"
#include "core/bytes.h"
#include "ext/tables/lookup.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

class StateRows : public Rows {
 public:
  enum Column { stone_index, position, jump, on_route };
  static constexpr Schema schema = {
      .name = "frog_states",
      .columns = "stone_index INTEGER, position INTEGER, jump INTEGER, on_route INTEGER",
      .row_key = "stone_index, jump",
      .visible_columns = 4,
      .lookup_columns = 2,
  };

  explicit StateRows(River river) : river_(std::move(river)), states_(river_) {}

  [[nodiscard]] std::size_t size() const noexcept override { return states_.size(); }
  [[nodiscard]] std::size_t bytes() const noexcept override {
    return bytes_in(river_.positions()) + states_.bytes();
  }

  void give(sqlite3_context* context, std::size_t row, int column) noexcept override {
    switch (column) {
      case stone_index:
        return give_integer(context, states_.stone_of(row));
      case position:
        return give_integer(context, river_[states_.stone_of(row)]);
      case jump:
        return give_integer(context, states_.jump_of(row));
      default:
        return give_integer(context, states_.is_on_route(row));
    }
  }

  [[nodiscard]] RowRange find(int column, std::int64_t value) const noexcept override {
    const std::optional<std::size_t> stone = find_stone(river_, column == position, value);
    return stone ? RowRange{states_.count_before(*stone), states_.count_before(*stone + 1)}
                 : RowRange{};
  }

 private:
  River river_;
  StateList states_;
};

}  // namespace frogjump::ext
