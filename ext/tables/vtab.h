// The plumbing that makes a TableFunction one of SQLite's virtual tables.
#pragma once

#include "ext/sqlite.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

// `table` must outlive the connection. Returns an SQLite result code.
int register_table(sqlite3* db, const TableFunction& table) noexcept;

}  // namespace frogjump::ext
