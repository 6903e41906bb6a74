// To add a table, write its row source here and give it a line in `tables`.
#include "ext/tables.h"

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/answer/reach.h"
#include "core/answer/route.h"
#include "core/answer/states.h"
#include "core/bytes.h"
#include "core/suite/suite.h"
#include "ext/barrier.h"
#include "ext/vtab.h"

namespace frogjump::ext {
namespace {

void give_integer(sqlite3_context* context, std::integral auto integer) {
  sqlite3_result_int64(context, static_cast<sqlite3_int64>(integer));
}

// The number as an index into this many things, if it is one.
std::optional<std::size_t> index_below(std::size_t count, std::int64_t number) {
  if (number < 0 || std::cmp_greater_equal(number, count)) return std::nullopt;
  return static_cast<std::size_t>(number);
}

// The stone with this position, or else with this index.
std::optional<std::size_t> find_stone(const River& river, bool by_position, std::int64_t value) {
  return by_position ? river.stone_at(value) : index_below(river.size(), value);
}

RowRange only(std::optional<std::size_t> row) {
  return row ? RowRange{*row, *row + 1} : RowRange{};
}

// SELECT * FROM frog_path('[0,1,3,5,6,8,12,17]');
// SELECT name, step, position, jump FROM puzzles, frog_path(stones);
class PathRows : public Rows {
 public:
  enum Column { step, stone_index, position, jump, visible, lookups = jump };
  static constexpr const char* columns =
      "step INTEGER, stone_index INTEGER, position INTEGER, jump INTEGER";
  static constexpr const char* row_key = "step";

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
    const std::optional<std::size_t> stone = find_stone(river_, column == position, value);
    if (!stone) return {};
    const auto found = std::ranges::lower_bound(route_, *stone);
    if (found == route_.end() || *found != *stone) return {};
    return only(static_cast<std::size_t>(found - route_.begin()));
  }

 private:
  River river_;
  Route route_;
};

// SELECT * FROM frog_reach('[0,1,3,5,6,8,12,17]');
// SELECT name, position FROM puzzles, frog_reach(stones) WHERE reachable AND NOT on_route;
class ReachRows : public Rows {
 public:
  enum Column {
    stone_index,
    position,
    reachable,
    on_route,
    min_jumps,
    visible,
    lookups = reachable
  };
  static constexpr const char* columns =
      "stone_index INTEGER, position INTEGER, reachable INTEGER, on_route INTEGER, min_jumps "
      "INTEGER";
  static constexpr const char* row_key = "stone_index";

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
      const Outcome outcome = guarded("frog_reach", [this] { min_jumps_ = min_jumps_of(river_); });
      if (outcome.status != SQLITE_OK) return set_error(context, outcome);
    }
    give_integer(context, min_jumps_[row]);
  }

  River river_;
  std::vector<StoneReach> stones_;
  std::vector<std::size_t> min_jumps_;  // one for each stone, or empty
};

// SELECT * FROM frog_states('[0,1,3,5,6,8,12,17]');
// SELECT position, group_concat(jump) FROM puzzles, frog_states(stones) GROUP BY name, position;
class StateRows : public Rows {
 public:
  enum Column { stone_index, position, jump, on_route, visible, lookups = jump };
  static constexpr const char* columns =
      "stone_index INTEGER, position INTEGER, jump INTEGER, on_route INTEGER";
  static constexpr const char* row_key = "stone_index, jump";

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

// SELECT stones FROM frog_tests WHERE my_solver(stones) IS NOT can_cross(stones) LIMIT 1;
// SELECT name, stones FROM frog_tests(7) WHERE suite = 'judge';
class TestRows : public Rows {
 public:
  enum Column { suite, name, catches, stones, visible, lookups = suite };
  static constexpr const char* columns = "suite TEXT, name TEXT, catches TEXT, stones TEXT";
  static constexpr const char* row_key = "name";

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

  std::vector<std::array<std::string, visible>> rows_;  // empty text stands for NULL
};

template <typename Source, typename Argument>
std::unique_ptr<Rows> make_rows(Argument argument) {
  return std::make_unique<Source>(std::move(argument));
}

template <typename Source>
constexpr TableFunction table_of_river(const char* name) {
  return {
      name,   Source::columns, Source::row_key, Source::visible, Source::lookups, make_rows<Source>,
      nullptr};
}

template <typename Source>
constexpr TableFunction table_of_seed(const char* name) {
  return {name,    Source::columns,  Source::row_key, Source::visible, Source::lookups,
          nullptr, make_rows<Source>};
}

constexpr std::array tables = {
    table_of_river<PathRows>("frog_path"),
    table_of_river<ReachRows>("frog_reach"),
    table_of_river<StateRows>("frog_states"),
    table_of_seed<TestRows>("frog_tests"),
};

}  // namespace

int register_tables(sqlite3* db) noexcept {
  for (const TableFunction& table : tables) {
    const int status = register_table(db, table);
    if (status != SQLITE_OK) return status;
  }
  return SQLITE_OK;
}

}  // namespace frogjump::ext
