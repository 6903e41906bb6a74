// The plumbing that makes a schema and a row source into a table-valued function of one river.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/river.h"
#include "ext/sqlite.h"

namespace frogjump::ext {

// Row after row, without the hidden column.
using Field = std::optional<std::int64_t>;
using Rows = std::vector<Field>;

struct TableFunction {
  const char* name;
  // The visible columns, then `frog_input HIDDEN`. The table is WITHOUT ROWID and its key includes
  // frog_input: SQLite merges the branches of an OR by key, and would lose rows by a plain counter.
  const char* schema;
  int visible_columns;
  Rows (*rows)(const River&);
};

// `table` must outlive the connection. Returns an SQLite result code.
int register_table(sqlite3* db, const TableFunction& table) noexcept;

}  // namespace frogjump::ext
