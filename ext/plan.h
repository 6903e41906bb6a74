// Answers SQLite's query planner: which conditions a scan takes over, and what it costs.
#pragma once

#include <cstdint>

#include "ext/sqlite.h"
#include "ext/vtab.h"

namespace frogjump::ext {

// How a scan finds its rows. Any number from 0 up is a lookup in the column of that number. A scan
// gets the argument as its first value, and the key to look up as its second.
enum Plan : int { without_argument = -2, every_row = -1 };

inline constexpr std::int64_t default_seed = 1;

// The work of xBestIndex. A scan without a seed gets, as its values, whatever the query compares
// frog_input with. The plan's text then has the operator of each comparison, a byte for each.
int choose_plan(const TableFunction& table, sqlite3_index_info& info) noexcept;

// Throws if those comparisons ask for any seed but the default, whose rows would be a wrong result.
void refuse_other_seeds(const char* comparisons, sqlite3_value** values);

}  // namespace frogjump::ext
