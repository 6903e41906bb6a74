// The plumbing that makes a schema and a row source into a table-valued function of one river.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/river.h"
#include "ext/sqlite.h"

namespace frogjump::ext {

using Field = std::optional<std::int64_t>;

// One river's rows, without the hidden column. They may be read in any order, and many times.
class Rows {
 public:
  virtual ~Rows() = default;
  [[nodiscard]] virtual std::size_t size() const noexcept = 0;
  virtual Field field(std::size_t row, int column) noexcept = 0;
};

struct TableFunction {
  const char* name;
  // The visible columns, then `frog_input HIDDEN`. The table is WITHOUT ROWID and its key includes
  // frog_input: SQLite merges the branches of an OR by key, and would lose rows by a plain counter.
  const char* schema;
  int visible_columns;
  // This many columns, from the first on, never fall from one row to the next and are never NULL.
  // A query that asks for one value of such a column gets its rows by binary search.
  int sorted_columns;
  std::unique_ptr<Rows> (*solve)(River river);
};

// `table` must outlive the connection. Returns an SQLite result code.
int register_table(sqlite3* db, const TableFunction& table) noexcept;

}  // namespace frogjump::ext
