// To add a table, write its row source here and give it a line in `tables`.
#include "ext/tables.h"

#include <array>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "core/answer/reach.h"
#include "core/answer/route.h"
#include "core/answer/states.h"
#include "ext/vtab.h"

namespace frogjump::ext {
namespace {

Field number(std::uint64_t count) {
  return static_cast<std::int64_t>(count);
}

Field flag(bool holds) {
  return holds ? 1 : 0;
}

// SELECT * FROM frog_path('[0,1,3,5,6,8,12,17]');
// SELECT name, step, position, jump FROM puzzles, frog_path(stones);
class PathRows : public Rows {
 public:
  enum Column { step, stone_index, position, jump, visible, sorted = jump };
  static constexpr const char* schema = R"(CREATE TABLE x(
      step INTEGER, stone_index INTEGER, position INTEGER, jump INTEGER,
      frog_input BLOB HIDDEN, PRIMARY KEY(frog_input, step)) WITHOUT ROWID)";

  explicit PathRows(River river)
      : river_(std::move(river)), route_(best_route(river_).value_or(Route{})) {}

  [[nodiscard]] std::size_t size() const noexcept override { return route_.size(); }

  Field field(std::size_t row, int column) noexcept override {
    switch (column) {
      case step:
        return number(row);
      case stone_index:
        return number(route_[row]);
      case position:
        return river_[route_[row]];
      default:
        return row > 0 ? number(river_.distance(route_[row - 1], route_[row])) : Field{};
    }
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
    sorted = reachable
  };
  static constexpr const char* schema = R"(CREATE TABLE x(
      stone_index INTEGER, position INTEGER, reachable INTEGER, on_route INTEGER, min_jumps INTEGER,
      frog_input BLOB HIDDEN, PRIMARY KEY(frog_input, stone_index)) WITHOUT ROWID)";

  explicit ReachRows(River river)
      : river_(std::move(river)), stones_(reach_of(Search::complete(river_))) {}

  [[nodiscard]] std::size_t size() const noexcept override { return stones_.size(); }

  Field field(std::size_t row, int column) noexcept override {
    const StoneReach& stone = stones_[row];
    switch (column) {
      case stone_index:
        return number(row);
      case position:
        return river_[row];
      case reachable:
        return flag(stone.min_jumps.has_value());
      case on_route:
        return flag(stone.on_route);
      default:
        return stone.min_jumps ? number(*stone.min_jumps) : Field{};
    }
  }

 private:
  River river_;
  std::vector<StoneReach> stones_;
};

// SELECT * FROM frog_states('[0,1,3,5,6,8,12,17]');
// SELECT position, group_concat(jump) FROM puzzles, frog_states(stones) GROUP BY name, position;
class StateRows : public Rows {
 public:
  enum Column { stone_index, position, jump, on_route, visible, sorted = jump };
  static constexpr const char* schema = R"(CREATE TABLE x(
      stone_index INTEGER, position INTEGER, jump INTEGER, on_route INTEGER,
      frog_input BLOB HIDDEN, PRIMARY KEY(frog_input, stone_index, jump)) WITHOUT ROWID)";

  explicit StateRows(River river) : river_(std::move(river)), states_(river_) {}

  [[nodiscard]] std::size_t size() const noexcept override { return states_.size(); }

  Field field(std::size_t row, int column) noexcept override {
    switch (column) {
      case stone_index:
        return number(states_.stone_of(row));
      case position:
        return river_[states_.stone_of(row)];
      case jump:
        return number(states_.jump_of(row));
      default:
        return flag(states_.is_on_route(row));
    }
  }

 private:
  River river_;
  StateList states_;
};

template <typename Source>
constexpr TableFunction table_of(const char* name) {
  return {name, Source::schema, Source::visible, Source::sorted,
          [](River river) -> std::unique_ptr<Rows> {
            return std::make_unique<Source>(std::move(river));
          }};
}

constexpr std::array tables = {
    table_of<PathRows>("frog_path"),
    table_of<ReachRows>("frog_reach"),
    table_of<StateRows>("frog_states"),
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
