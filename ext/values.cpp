#include "ext/values.h"

#include <cmath>
#include <cstddef>
#include <new>

#include "core/read/number.h"

namespace frogjump::ext {
namespace {

std::string_view text_of(sqlite3_value* value) {
  const void* const text = sqlite3_value_text(value);
  if (text == nullptr) throw std::bad_alloc();
  return {static_cast<const char*>(text), static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

// A blob's own bytes. In a UTF-16 database, sqlite3_value_text would garble them.
std::string_view blob_of(sqlite3_value* value) {
  // The size is asked for first, because an empty blob and a failed allocation both give a null
  // pointer.
  const auto size = static_cast<std::size_t>(sqlite3_value_bytes(value));
  if (size == 0) return {};
  const void* const bytes = sqlite3_value_blob(value);
  if (bytes == nullptr) throw std::bad_alloc();
  return {static_cast<const char*>(bytes), size};
}

}  // namespace

std::optional<Input> input_of(sqlite3_value* value) {
  switch (sqlite3_value_type(value)) {
    case SQLITE_NULL:
      return std::nullopt;
    case SQLITE_TEXT:
      return Input{Input::Kind::text, text_of(value)};
    case SQLITE_BLOB:
      return Input{Input::Kind::blob, blob_of(value)};
    default:
      return Input{Input::Kind::number, text_of(value)};
  }
}

std::optional<River> river_of(sqlite3_value* value) {
  const std::optional<Input> input = input_of(value);
  if (!input) return std::nullopt;
  return read_river(*input);
}

std::optional<std::int64_t> integer_of(sqlite3_value* value, std::string_view name) {
  const int type = sqlite3_value_type(value);
  if (type == SQLITE_NULL) return std::nullopt;
  if (type == SQLITE_INTEGER) return sqlite3_value_int64(value);
  if (type == SQLITE_BLOB) throw InputError(std::string(name) + " is a blob, not an integer");
  if (type == SQLITE_TEXT) {
    const std::string_view text = text_of(value);
    if (const auto integer = parse_integer(text)) return integer;
    throw InputError(std::string(name) + " = '" + excerpt(Cursor(text)) +
                     "' is not a 64-bit integer");
  }

  const double real = sqlite3_value_double(value);
  if (std::abs(real) >= exact_real_limit) {
    throw InputError(std::string(name) + " is a REAL too large to be exact; pass an INTEGER");
  }
  if (std::trunc(real) == real) return static_cast<std::int64_t>(real);
  throw InputError(std::string(name) + " = " + excerpt(Cursor(text_of(value))) +
                   " is not a whole number");
}

std::optional<std::int64_t> integer_equal_to(sqlite3_value* value) {
  const int type = sqlite3_value_numeric_type(value);
  if (type == SQLITE_INTEGER) return sqlite3_value_int64(value);
  if (type != SQLITE_FLOAT) return std::nullopt;
  const double real = sqlite3_value_double(value);
  if (real < -0x1p63 || real >= 0x1p63 || std::trunc(real) != real) return std::nullopt;
  return static_cast<std::int64_t>(real);
}

std::optional<std::string_view> word_of(sqlite3_value* value, std::string_view name) {
  const int type = sqlite3_value_type(value);
  if (type == SQLITE_NULL) return std::nullopt;
  if (type == SQLITE_BLOB) throw InputError(std::string(name) + " is a blob, not text");
  return text_of(value);
}

void set_result(sqlite3_context* context, const Result& result) {
  if (const auto* integer = std::get_if<std::int64_t>(&result)) {
    sqlite3_result_int64(context, *integer);
  } else if (const auto* real = std::get_if<double>(&result)) {
    sqlite3_result_double(context, *real);
  } else if (const auto* text = std::get_if<std::string>(&result)) {
    sqlite3_result_text64(context, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  } else {
    sqlite3_result_null(context);
  }
}

}  // namespace frogjump::ext
