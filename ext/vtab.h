// The plumbing that turns a schema and a source of rows into a table-valued function.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "core/river.h"
#include "ext/sqlite.h"

namespace frogjump::ext {

// The rows from `begin` up to, but not including, `end`.
struct RowRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// The rows for one argument, without the hidden column. They may be read in any order, many times.
class Rows {
 public:
  virtual ~Rows() = default;
  [[nodiscard]] virtual std::size_t size() const noexcept = 0;

  // Sets the result to one field. A source that sets nothing gives NULL.
  virtual void give(sqlite3_context* context, std::size_t row, int column) noexcept = 0;

  // The rows in which one of the table's key columns has this value.
  [[nodiscard]] virtual RowRange find(int /*column*/, std::int64_t /*value*/) const noexcept {
    return {0, size()};
  }
};

struct TableFunction {
  const char* name;
  // The visible columns, then `frog_input HIDDEN`. The table is WITHOUT ROWID and its primary key
  // includes frog_input. SQLite merges the branches of an OR by that key, and would lose rows if
  // rows for different arguments shared one.
  const char* schema;
  int visible_columns;
  // This many columns, from the first on, are integers that Rows::find can look up.
  int key_columns;
  // Exactly one of these is set. A river is required, but a seed may be left out, and is then 1.
  std::unique_ptr<Rows> (*of_river)(River river);
  std::unique_ptr<Rows> (*of_seed)(std::int64_t seed);
};

// `table` must outlive the connection. Returns an SQLite result code.
int register_table(sqlite3* db, const TableFunction& table) noexcept;

}  // namespace frogjump::ext
