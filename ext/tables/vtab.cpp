#include "ext/tables/vtab.h"

#include <cstdint>
#include <new>
#include <optional>
#include <string>
#include <utility>

#include "ext/barrier.h"
#include "ext/tables/memo.h"
#include "ext/tables/plan.h"
#include "ext/values.h"

namespace frogjump::ext {
namespace {

struct TableCursor : sqlite3_vtab_cursor {
  Memo memo;
  // These describe the present scan, and mean nothing once `unread` is empty.
  RowRange unread;  // the current row is the first of these
  Solved* solved;
  std::int64_t seed;
  unsigned subtype;  // of the argument. Equal text may be JSON in one row and not the next
};

struct VirtualTable : sqlite3_vtab {
  const TableFunction* table;
  // A correlated subquery opens a new cursor for each outer row, and then closes the old one. This
  // is the new cursor in between those two calls, so that the old one can hand it its memo.
  TableCursor* just_opened;
};

VirtualTable& virtual_table(sqlite3_vtab* vtab) {
  return *static_cast<VirtualTable*>(vtab);
}

TableCursor& table_cursor(sqlite3_vtab_cursor* cursor) {
  return *static_cast<TableCursor*>(cursor);
}

// Runs `work`, and leaves its error, if any, where SQLite looks for a virtual table's.
template <typename Work>
int guarded_for(VirtualTable& vtab, Work work) noexcept {
  const Outcome outcome = guarded(vtab.table->name, work);
  sqlite3_free(std::exchange(vtab.zErrMsg, outcome.message));
  return outcome.status;
}

// With a rowid, the table would make a user's own `rowid` ambiguous in a join.
int declare(sqlite3* db, const TableFunction& table) noexcept {
  char* const schema = sqlite3_mprintf(
      "CREATE TABLE x(%s, frog_input %s HIDDEN, frog_extra HIDDEN, frog_digest BLOB HIDDEN, "
      "PRIMARY KEY(frog_digest, %s)) WITHOUT ROWID",
      table.columns, table.of_seed != nullptr ? "INTEGER" : "BLOB", table.row_key);
  const int status = schema != nullptr ? sqlite3_declare_vtab(db, schema) : SQLITE_NOMEM;
  sqlite3_free(schema);
  return status;
}

int connect(sqlite3* db, void* client_data, int /*argc*/, const char* const* /*argv*/,
            sqlite3_vtab** vtab, char** /*error*/) noexcept {
  const auto* table = static_cast<const TableFunction*>(client_data);
  int status = declare(db, *table);
  if (status == SQLITE_OK) status = sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  if (status != SQLITE_OK) return status;
  *vtab = new (std::nothrow) VirtualTable{{}, table, nullptr};
  return *vtab != nullptr ? SQLITE_OK : SQLITE_NOMEM;
}

int disconnect(sqlite3_vtab* vtab) noexcept {
  delete &virtual_table(vtab);
  return SQLITE_OK;
}

int best_index(sqlite3_vtab* base, sqlite3_index_info* info) noexcept {
  VirtualTable& vtab = virtual_table(base);
  int verdict = SQLITE_OK;
  const int status = guarded_for(vtab, [&] { verdict = choose_plan(*vtab.table, *info); });
  return status != SQLITE_OK ? status : verdict;
}

int open(sqlite3_vtab* vtab, sqlite3_vtab_cursor** cursor) noexcept {
  *cursor = virtual_table(vtab).just_opened = new (std::nothrow) TableCursor{};
  return *cursor != nullptr ? SQLITE_OK : SQLITE_NOMEM;
}

int close(sqlite3_vtab_cursor* cursor) noexcept {
  TableCursor* const heir = std::exchange(virtual_table(cursor->pVtab).just_opened, nullptr);
  if (heir != nullptr && heir != cursor) std::swap(heir->memo, table_cursor(cursor).memo);
  delete &table_cursor(cursor);
  return SQLITE_OK;
}

InputError missing_argument_of(const TableFunction& table) {
  const std::string name = table.name;
  const std::string order = "in a CROSS or LEFT JOIN it goes on the right";
  if (table.of_seed == nullptr) {
    return InputError{"the river is missing; write FROM puzzles, " + name +
                      "(stones), and mind the join order: " + order};
  }
  return InputError{"the seed is missing; write " + name + "(1), or FROM seeds, " + name +
                    "(seed), and mind the join order: " + order};
}

// Each of the next two gives the rows for an argument, or null if the argument is NULL.

Solved* solve_river(TableCursor& cursor, const TableFunction& table, sqlite3_value* argument) {
  const std::optional<Input> input = input_of(argument);
  if (!input) return nullptr;
  cursor.subtype = sqlite3_value_subtype(argument);
  return &cursor.memo.recall(*input, [&](bool is_for_keeps) {
    River river = read_river(*input);
    // The reader leaves room for as many stones as the text could hold. A copy has none to spare.
    return table.of_river(is_for_keeps ? River(river) : std::move(river));
  });
}

Solved* solve_seed(TableCursor& cursor, const TableFunction& table,
                   std::optional<std::int64_t> seed) {
  if (!seed) return nullptr;
  cursor.seed = *seed;
  return &cursor.memo.recall({Input::Kind::number, std::to_string(*seed)},
                             [&](bool /*is_for_keeps*/) { return table.of_seed(*seed); });
}

Solved* solve(TableCursor& cursor, const TableFunction& table, int plan, sqlite3_value** values) {
  if (plan == missing_argument) throw missing_argument_of(table);
  if (table.of_river != nullptr) return solve_river(cursor, table, values[0]);
  return solve_seed(cursor, table, plan == default_seed ? 1 : integer_of(values[0], "seed"));
}

int filter(sqlite3_vtab_cursor* base, int plan, const char* /*plan_text*/, int /*count*/,
           sqlite3_value** values) noexcept {
  TableCursor& cursor = table_cursor(base);
  VirtualTable& vtab = virtual_table(cursor.pVtab);
  vtab.just_opened = nullptr;
  cursor.unread = {};
  return guarded_for(vtab, [&] {
    cursor.solved = solve(cursor, *vtab.table, plan, values);
    if (cursor.solved == nullptr) return;
    if (plan < 0) {
      cursor.unread = {0, cursor.solved->rows->size()};
    } else if (const std::optional<std::int64_t> number = integer_equal_to(values[1])) {
      cursor.unread = cursor.solved->rows->find(plan, *number);
    }
  });
}

int next(sqlite3_vtab_cursor* cursor) noexcept {
  ++table_cursor(cursor).unread.begin;
  return SQLITE_OK;
}

int eof(sqlite3_vtab_cursor* cursor) noexcept {
  const RowRange& unread = table_cursor(cursor).unread;
  return unread.begin >= unread.end ? 1 : 0;
}

void give_argument(sqlite3_context* context, const TableCursor& cursor) noexcept {
  const auto [kind, bytes] = cursor.solved->argument();
  if (kind == Input::Kind::number) return sqlite3_result_int64(context, cursor.seed);
  if (kind == Input::Kind::blob) {
    sqlite3_result_blob64(context, bytes.data(), bytes.size(), SQLITE_TRANSIENT);
  } else {
    sqlite3_result_text64(context, bytes.data(), bytes.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  }
  if (cursor.subtype != 0) sqlite3_result_subtype(context, cursor.subtype);
}

void give_digest(sqlite3_context* context, Solved& solved) noexcept {
  if (!solved.digest) solved.digest = digest_of(solved.argument());
  sqlite3_result_blob(context, solved.digest->data(), sizeof(Digest), SQLITE_TRANSIENT);
}

int column(sqlite3_vtab_cursor* base, sqlite3_context* context, int index) noexcept {
  const TableCursor& cursor = table_cursor(base);
  const TableFunction& table = *virtual_table(cursor.pVtab).table;
  if (cursor.unread.begin >= cursor.unread.end) return SQLITE_OK;
  if (index < table.visible_columns) {
    cursor.solved->rows->give(context, cursor.unread.begin, index);
  } else if (index == table.index_of(Hidden::input)) {
    give_argument(context, cursor);
  } else if (index == table.index_of(Hidden::digest)) {
    give_digest(context, *cursor.solved);
  } else {
    // SQLite has held a second argument back from the planner, and now wants to test it itself.
    set_error(context, guarded(table.name, [] { throw InputError(too_many_arguments); }));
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
