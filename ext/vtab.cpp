#include "ext/vtab.h"

#include <cstddef>
#include <memory>
#include <new>
#include <string>
#include <utility>

#include "ext/barrier.h"
#include "ext/values.h"

namespace frogjump::ext {
namespace {

enum Plan : int { without_argument, with_argument };

struct VirtualTable : sqlite3_vtab {
  const TableFunction* table;
};

struct FreeValue {
  void operator()(sqlite3_value* value) const { sqlite3_value_free(value); }
};

// Everything that one call of the function owns.
struct Scan {
  Rows rows;
  std::size_t row_start = 0;
  std::unique_ptr<sqlite3_value, FreeValue> argument;
};

struct TableCursor : sqlite3_vtab_cursor {
  Scan scan;
};

const TableFunction& table_of(sqlite3_vtab* vtab) {
  return *static_cast<VirtualTable*>(vtab)->table;
}

Scan& scan_of(sqlite3_vtab_cursor* cursor) {
  return static_cast<TableCursor*>(cursor)->scan;
}

int connect(sqlite3* db, void* client_data, int /*argc*/, const char* const* /*argv*/,
            sqlite3_vtab** vtab, char** /*error*/) noexcept {
  const auto* table = static_cast<const TableFunction*>(client_data);
  int status = sqlite3_declare_vtab(db, table->schema);
  if (status == SQLITE_OK) status = sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  if (status != SQLITE_OK) return status;
  *vtab = new (std::nothrow) VirtualTable{{}, table};
  return *vtab != nullptr ? SQLITE_OK : SQLITE_NOMEM;
}

int disconnect(sqlite3_vtab* vtab) noexcept {
  delete static_cast<VirtualTable*>(vtab);
  return SQLITE_OK;
}

int best_index(sqlite3_vtab* vtab, sqlite3_index_info* info) noexcept {
  const int input_column = table_of(vtab).visible_columns;
  bool argument_comes_later = false;
  for (int i = 0; i < info->nConstraint; ++i) {
    const auto& constraint = info->aConstraint[i];
    // LIMIT and OFFSET come as constraints too, with an arbitrary column.
    if (constraint.op != SQLITE_INDEX_CONSTRAINT_EQ || constraint.iColumn != input_column) continue;
    if (constraint.usable == 0) {
      argument_comes_later = true;
      continue;
    }
    info->aConstraintUsage[i] = {.argvIndex = 1, .omit = 1};
    info->idxNum = with_argument;
    info->estimatedCost = 10;
    info->estimatedRows = 10;
    return SQLITE_OK;
  }
  // Makes SQLite choose another join order.
  if (argument_comes_later) return SQLITE_CONSTRAINT;

  // Not an error yet: SQLite also asks about each branch of an OR, without the argument.
  info->idxNum = without_argument;
  info->estimatedCost = 1e99;
  return SQLITE_OK;
}

int open(sqlite3_vtab* /*vtab*/, sqlite3_vtab_cursor** cursor) noexcept {
  *cursor = new (std::nothrow) TableCursor{};
  return *cursor != nullptr ? SQLITE_OK : SQLITE_NOMEM;
}

int close(sqlite3_vtab_cursor* cursor) noexcept {
  delete static_cast<TableCursor*>(cursor);
  return SQLITE_OK;
}

Scan start_scan(const TableFunction& table, sqlite3_value* argument) {
  const std::optional<River> river = river_of(argument);
  if (!river) return {};
  Scan scan{table.rows(*river), 0, nullptr};
  if (scan.rows.empty()) return scan;
  scan.argument.reset(sqlite3_value_dup(argument));
  if (!scan.argument) throw std::bad_alloc();
  return scan;
}

int filter(sqlite3_vtab_cursor* cursor, int plan, const char* /*plan_text*/, int /*argc*/,
           sqlite3_value** argv) noexcept {
  const TableFunction& table = table_of(cursor->pVtab);
  scan_of(cursor) = {};  // a join calls this again for each outer row
  const Outcome outcome = guarded(table.name, [&] {
    if (plan == without_argument) {
      throw InputError("the river is missing; write FROM puzzles, " + std::string(table.name) +
                       "(stones), and mind the join order: in a CROSS or LEFT JOIN it goes on the "
                       "right");
    }
    scan_of(cursor) = start_scan(table, argv[0]);
  });
  sqlite3_free(std::exchange(cursor->pVtab->zErrMsg, outcome.message));
  return outcome.status;
}

int next(sqlite3_vtab_cursor* cursor) noexcept {
  scan_of(cursor).row_start += static_cast<std::size_t>(table_of(cursor->pVtab).visible_columns);
  return SQLITE_OK;
}

int eof(sqlite3_vtab_cursor* cursor) noexcept {
  const Scan& scan = scan_of(cursor);
  return scan.row_start >= scan.rows.size() ? 1 : 0;
}

int column(sqlite3_vtab_cursor* cursor, sqlite3_context* context, int index) noexcept {
  const Scan& scan = scan_of(cursor);
  if (index == table_of(cursor->pVtab).visible_columns) {
    sqlite3_result_value(context, scan.argument.get());
  } else if (const Field& cell = scan.rows[scan.row_start + static_cast<std::size_t>(index)]) {
    sqlite3_result_int64(context, *cell);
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
