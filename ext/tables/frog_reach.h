// frog_reach: a row for every stone, which says whether the frog can get there, and on.
//
//     SELECT * FROM frog_reach('[0,1,3,5,6,8,12,17]');
//     SELECT name, position FROM puzzles, frog_reach(stones) WHERE reachable AND NOT on_route;
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/answer/reach.h"
#include "core/answer/route.h"
#include "core/bytes.h"
#include "ext/barrier.h"
#include "ext/tables/lookup.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

class ReachRows : public Rows {
 public:
  enum Column { stone_index, position, reachable, on_route, min_jumps };
  static constexpr Schema schema = {
      .name = "frog_reach",
      .columns =
          "stone_index INTEGER, position INTEGER, reachable INTEGER, on_route INTEGER, "
          "min_jumps INTEGER",
      .row_key = "stone_index",
      .visible_columns = 5,
      .lookup_columns = 2,
  };

  explicit ReachRows(River river)
      : river_(std::move(river)), stones_(reach_of(ArrivalsByBlock(river_))) {}

  [[nodiscard]] std::size_t size() const noexcept override { return stones_.size(); }
  [[nodiscard]] std::size_t bytes() const noexcept override {
    return bytes_in(river_.positions(), stones_) + size() * sizeof(min_jumps_.front());
  }

  void give(sqlite3_context* context, std::size_t row, int column) noexcept override {
    const StoneReach& stone = stones_[row];
    switch (column) {
      case stone_index:
        return give_integer(context, row);
      case position:
        return give_integer(context, river_[row]);
      case reachable:
        return give_integer(context, stone.reachable);
      case on_route:
        return give_integer(context, stone.on_route);
      default:
        if (stone.reachable) give_min_jumps(context, row);
    }
  }

  [[nodiscard]] RowRange find(int column, std::int64_t value) const noexcept override {
    return only(find_stone(river_, column == position, value));
  }

 private:
  // This column needs a search, which costs more than all the others, so it waits until it is read.
  void give_min_jumps(sqlite3_context* context, std::size_t row) noexcept {
    if (min_jumps_.empty()) {
      const Outcome outcome = guarded(schema.name, [this] { min_jumps_ = min_jumps_of(river_); });
      if (outcome.status != SQLITE_OK) return set_error(context, outcome);
    }
    give_integer(context, min_jumps_[row]);
  }

  River river_;
  std::vector<StoneReach> stones_;
  std::vector<std::size_t> min_jumps_;  // one for each stone, or empty
};

}  // namespace frogjump::ext
