// The table-valued functions.
#pragma once

#include "ext/sqlite.h"

namespace frogjump::ext {

// Returns an SQLite result code.
int register_tables(sqlite3* db) noexcept;

}  // namespace frogjump::ext
