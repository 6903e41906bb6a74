#include "ext/vtab.h"

#include <new>
#include <optional>
#include <string>
#include <utility>

#include "ext/barrier.h"
#include "ext/plan.h"
#include "ext/values.h"

namespace frogjump::ext {
namespace {

// An argument and its rows. A join asks again for each outer row, so the rows are kept until
// another argument comes. While `rows` is null, the other members mean nothing.
struct Solved {
  KeptValue river;
  std::int64_t seed = 0;
  std::unique_ptr<Rows> rows;
};

struct VirtualTable : sqlite3_vtab {
  const TableFunction* table;
  // A correlated subquery opens a new cursor for each outer row, and then closes the old one. The
  // old cursor's rows are left here for the new one to take over. They are freed when the last
  // cursor closes.
  Solved left_behind;
  int open_cursors;
};

struct TableCursor : sqlite3_vtab_cursor {
  Solved solved;
  unsigned subtype;  // of this scan's argument. Equal text may be JSON in one row and not the next
  RowRange unread;   // the current row is the first of these
};

VirtualTable& virtual_table(sqlite3_vtab* vtab) {
  return *static_cast<VirtualTable*>(vtab);
}

TableCursor& table_cursor(sqlite3_vtab_cursor* cursor) {
  return *static_cast<TableCursor*>(cursor);
}

int connect(sqlite3* db, void* client_data, int /*argc*/, const char* const* /*argv*/,
            sqlite3_vtab** vtab, char** /*error*/) noexcept {
  const auto* table = static_cast<const TableFunction*>(client_data);
  int status = sqlite3_declare_vtab(db, table->schema);
  if (status == SQLITE_OK) status = sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  if (status != SQLITE_OK) return status;
  *vtab = new (std::nothrow) VirtualTable{{}, table, {}, 0};
  return *vtab != nullptr ? SQLITE_OK : SQLITE_NOMEM;
}

int disconnect(sqlite3_vtab* vtab) noexcept {
  delete &virtual_table(vtab);
  return SQLITE_OK;
}

int best_index(sqlite3_vtab* vtab, sqlite3_index_info* info) noexcept {
  return choose_plan(*virtual_table(vtab).table, *info);
}

int open(sqlite3_vtab* vtab, sqlite3_vtab_cursor** cursor) noexcept {
  *cursor = new (std::nothrow) TableCursor{};
  if (*cursor == nullptr) return SQLITE_NOMEM;
  ++virtual_table(vtab).open_cursors;
  return SQLITE_OK;
}

int close(sqlite3_vtab_cursor* cursor) noexcept {
  VirtualTable& vtab = virtual_table(cursor->pVtab);
  vtab.left_behind = --vtab.open_cursors > 0 ? std::move(table_cursor(cursor).solved) : Solved{};
  delete &table_cursor(cursor);
  return SQLITE_OK;
}

// Each of the next two makes `solved` hold the rows for an argument, and returns false if it is
// NULL.

bool solve_river(Solved& solved, const TableFunction& table, sqlite3_value* argument) {
  if (argument == nullptr) {
    throw InputError("the river is missing; write FROM puzzles, " + std::string(table.name) +
                     "(stones), and mind the join order: in a CROSS or LEFT JOIN it goes on the "
                     "right");
  }
  const std::optional<Input> input = input_of(argument);
  if (!input) return false;
  if (solved.rows && solved.river.holds(*input)) return true;

  solved.rows.reset();  // first, so that two rivers' rows are never held at once
  River river = read_river(*input);
  solved.river.keep(*input);
  solved.rows = table.of_river(std::move(river));
  return true;
}

bool solve_seed(Solved& solved, const TableFunction& table, sqlite3_value* argument) {
  const std::optional<std::int64_t> seed =
      argument != nullptr ? integer_of(argument, "seed") : default_seed;
  if (!seed) return false;
  if (!solved.rows || solved.seed != *seed) solved.rows = table.of_seed(*seed);
  solved.seed = *seed;
  return true;
}

void start_scan(TableCursor& cursor, int plan, sqlite3_value** values) {
  VirtualTable& vtab = virtual_table(cursor.pVtab);
  sqlite3_value* const argument = plan != without_argument ? values[0] : nullptr;
  if (!cursor.solved.rows) cursor.solved = std::move(vtab.left_behind);
  const auto solve = vtab.table->of_seed != nullptr ? solve_seed : solve_river;
  if (!solve(cursor.solved, *vtab.table, argument)) return;

  cursor.subtype = argument != nullptr ? sqlite3_value_subtype(argument) : 0;
  if (plan < 0) {
    cursor.unread = {0, cursor.solved.rows->size()};
  } else if (const std::optional<std::int64_t> key = integer_equal_to(values[1])) {
    cursor.unread = cursor.solved.rows->find(plan, *key);
  }
}

int filter(sqlite3_vtab_cursor* base, int plan, const char* comparisons, int /*count*/,
           sqlite3_value** values) noexcept {
  TableCursor& cursor = table_cursor(base);
  cursor.unread = {};
  const Outcome outcome = guarded(virtual_table(cursor.pVtab).table->name, [&] {
    if (comparisons != nullptr) refuse_other_seeds(comparisons, values);
    start_scan(cursor, plan, values);
  });
  sqlite3_free(std::exchange(cursor.pVtab->zErrMsg, outcome.message));
  return outcome.status;
}

int next(sqlite3_vtab_cursor* cursor) noexcept {
  ++table_cursor(cursor).unread.begin;
  return SQLITE_OK;
}

int eof(sqlite3_vtab_cursor* cursor) noexcept {
  const RowRange& unread = table_cursor(cursor).unread;
  return unread.begin >= unread.end ? 1 : 0;
}

int column(sqlite3_vtab_cursor* base, sqlite3_context* context, int index) noexcept {
  const TableCursor& cursor = table_cursor(base);
  const TableFunction& table = *virtual_table(cursor.pVtab).table;
  if (cursor.unread.begin >= cursor.unread.end) return SQLITE_OK;
  if (index < table.visible_columns) {
    cursor.solved.rows->give(context, cursor.unread.begin, index);
  } else if (table.of_seed != nullptr) {
    sqlite3_result_int64(context, cursor.solved.seed);
  } else {
    cursor.solved.river.give_to(context);
    if (cursor.subtype != 0) sqlite3_result_subtype(context, cursor.subtype);
  }
  return SQLITE_OK;
}

// With no xCreate, the table exists under the module's name and cannot be created under another.
constexpr sqlite3_module callbacks = [] {
  sqlite3_module module{};
  module.xConnect = connect;
  module.xDisconnect = disconnect;
  module.xBestIndex = best_index;
  module.xOpen = open;
  module.xClose = close;
  module.xFilter = filter;
  module.xNext = next;
  module.xEof = eof;
  module.xColumn = column;
  return module;
}();

}  // namespace

int register_table(sqlite3* db, const TableFunction& table) noexcept {
  return sqlite3_create_module(db, table.name, &callbacks, const_cast<TableFunction*>(&table));
}

}  // namespace frogjump::ext
