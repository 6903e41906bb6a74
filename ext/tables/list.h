// The list of the table-valued functions. Each has a file of its name in this folder.
#pragma once

#include "ext/sqlite.h"

namespace frogjump::ext {

// Returns an SQLite result code.
int register_tables(sqlite3* db) noexcept;

}  // namespace frogjump::ext
