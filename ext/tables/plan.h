// Answers SQLite's query planner: which conditions a scan takes over, and what it costs.
#pragma once

#include "ext/sqlite.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

// How a scan finds its rows. Any number from 0 up is a lookup in the column of that number. A scan
// gets the argument as its first value, and the number to look up as its second.
enum Plan : int { missing_argument = -3, default_seed = -2, every_row = -1 };

inline constexpr const char* too_many_arguments = "too many arguments; it takes one";

// The work of xBestIndex. Returns an SQLite result code, and throws for a second argument.
int choose_plan(const TableFunction& table, sqlite3_index_info& info);

}  // namespace frogjump::ext
