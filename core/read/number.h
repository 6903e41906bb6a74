// One number as text: an element of a list, or a number argument.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "core/text.h"

namespace frogjump {

struct Number {
  std::int64_t value;
  // Where its digits lie in the text, without a minus or a fraction.
  std::size_t digits_begin;
  std::size_t digits_end;
};

// Each of these moves the cursor past what it reads, and leaves it to the caller to check what
// follows.

// A JSON integer that fits 64 bits.
inline std::optional<Number> read_integer(Cursor& cursor) {
  constexpr int max_digits = 19;  // cannot overflow the magnitude
  constexpr std::uint64_t highest = std::numeric_limits<std::int64_t>::max();

  const bool negative = cursor.skip('-');
  const std::size_t begin = cursor.offset();
  const bool starts_with_zero = cursor.peek() == '0';
  std::uint64_t magnitude = 0;
  int digits = 0;
  for (; is_digit(cursor.peek()); cursor.advance()) {
    if (++digits > (starts_with_zero ? 1 : max_digits)) return std::nullopt;
    magnitude = magnitude * 10 + (cursor.peek() - '0');
  }
  if (digits == 0 || magnitude > highest + (negative ? 1 : 0)) return std::nullopt;
  return Number{static_cast<std::int64_t>(negative ? 0 - magnitude : magnitude), begin,
                cursor.offset()};
}

// An integer, which may go on with a point and zeros. Exactly three zeros are refused, because
// 1.000 means a thousand in many countries.
inline std::optional<Number> read_whole_number(Cursor& cursor) {
  std::optional<Number> number = read_integer(cursor);
  if (!number || !cursor.skip('.')) return number;
  std::size_t zeros = 0;
  while (cursor.skip('0')) ++zeros;
  if (zeros == 3) number.reset();
  return number;
}

// For text that is an integer and nothing else.
inline std::optional<std::int64_t> parse_integer(std::string_view text) {
  Cursor cursor(text);
  const std::optional<Number> number = read_integer(cursor);
  if (!number || cursor.peek() != end_of_text) return std::nullopt;
  return number->value;
}

}  // namespace frogjump
