// SQL values to C++ and back.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/read/read.h"
#include "core/river.h"
#include "ext/sqlite.h"

namespace frogjump::ext {

// Below this size, a double holds every whole number.
inline constexpr double exact_real_limit = 0x1p53;

// Each reader gives nothing for SQL NULL, and throws InputError for a value that it cannot take.

// The bytes belong to `value`.
std::optional<Input> input_of(sqlite3_value* value);

std::optional<River> river_of(sqlite3_value* value);

// An INTEGER, integer text, or a whole REAL that is exact. `name` is for the message.
std::optional<std::int64_t> integer_of(sqlite3_value* value, std::string_view name);

// The integer that an INTEGER column must hold to equal the value, if there is one. Like SQLite's
// own comparison, it reads text as a number. It never throws.
std::optional<std::int64_t> integer_equal_to(sqlite3_value* value);

// Text, whose bytes belong to `value`. `name` is for the message.
std::optional<std::string_view> word_of(sqlite3_value* value, std::string_view name);

using Null = std::monostate;
using Result = std::variant<Null, std::int64_t, double, std::string>;

void set_result(sqlite3_context* context, const Result& result);

}  // namespace frogjump::ext
