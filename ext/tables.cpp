// To add a table, write its schema and its row source here and give it a line in `tables`.
#include "ext/tables.h"

#include <array>
#include <cstddef>

#include "core/answer/count.h"
#include "core/answer/route.h"
#include "ext/vtab.h"

namespace frogjump::ext {
namespace {

Field cell(std::uint64_t count) {
  return static_cast<std::int64_t>(count);
}

// SELECT * FROM frog_path('[0,1,3,5,6,8,12,17]');
// SELECT name, step, position, jump FROM puzzles, frog_path(stones);
constexpr const char* path_schema = R"(CREATE TABLE x(
    step INTEGER, stone_index INTEGER, position INTEGER, jump INTEGER,
    frog_input BLOB HIDDEN, PRIMARY KEY(frog_input, step)) WITHOUT ROWID)";
constexpr int path_columns = 4;

Rows path_rows(const River& river) {
  const Route route = best_route(river).value_or(Route{});
  Rows rows;
  rows.reserve(route.size() * path_columns);
  for (std::size_t step = 0; step < route.size(); ++step) {
    const std::size_t stone = route[step];
    const Field jump = step == 0 ? Field{} : cell(river.distance(route[step - 1], stone));
    rows.insert(rows.end(), {cell(step), cell(stone), river[stone], jump});
  }
  return rows;
}

// SELECT * FROM frog_reach('[0,1,3,5,6,8,12,17]');
// SELECT name, position FROM puzzles, frog_reach(stones) WHERE reachable AND NOT on_route;
constexpr const char* reach_schema = R"(CREATE TABLE x(
    stone_index INTEGER, position INTEGER, reachable INTEGER, on_route INTEGER, min_jumps INTEGER,
    frog_input BLOB HIDDEN, PRIMARY KEY(frog_input, stone_index)) WITHOUT ROWID)";
constexpr int reach_columns = 5;

Rows reach_rows(const River& river) {
  const Search search(river);
  const RouteCensus routes = count_routes(search);
  Rows rows;
  rows.reserve(river.size() * reach_columns);
  for (std::size_t stone = 0; stone < river.size(); ++stone) {
    const bool reachable = search.reached(stone);
    rows.insert(rows.end(),
                {cell(stone), river[stone], reachable ? 1 : 0, routes.use_stone[stone] ? 1 : 0,
                 reachable ? cell(search.min_jumps(stone)) : Field{}});
  }
  return rows;
}

constexpr auto tables = std::to_array<TableFunction>({
    {"frog_path", path_schema, path_columns, path_rows},
    {"frog_reach", reach_schema, reach_columns, reach_rows},
});

}  // namespace

int register_tables(sqlite3* db) noexcept {
  for (const TableFunction& table : tables) {
    const int status = register_table(db, table);
    if (status != SQLITE_OK) return status;
  }
  return SQLITE_OK;
}

}  // namespace frogjump::ext
