// The characters that a list and its label are built from.
#pragma once

#include "core/text.h"

namespace frogjump {

inline constexpr char32_t no_character = 0;

// The ASCII brackets, then the full-width （）, ［］ and 【】.
constexpr char32_t closer_for(char32_t opener) {
  if (opener == '(' || opener == U'\uFF08' || opener == U'\u3010') return opener + 1;
  if (opener == '[' || opener == '{' || opener == U'\uFF3B') return opener + 2;
  return no_character;
}

constexpr bool is_opener(char32_t code) {
  return closer_for(code) != no_character;
}

constexpr bool is_closer(char32_t code) {
  return code == ']' || code == ')' || code == '}' || code == U'\uFF09' || code == U'\uFF3D' ||
         code == U'\u3011';
}

constexpr bool is_comma(char32_t code) {
  return code == ',' || code == U'\uFF0C';
}

// What stands between the columns of a table.
constexpr bool parts_columns(char32_t code) {
  return is_comma(code) || code == ';' || code == '\t';
}

constexpr bool is_line_end(char32_t code) {
  return code == '\n' || code == '\r';
}

constexpr bool is_padding(char32_t code) {
  return is_space(code) || code == no_break_space;
}

constexpr bool ends_element(char32_t code) {
  return is_comma(code) || code == ';' || code == ':' || is_closer(code) || is_padding(code) ||
         code == end_of_text;
}

struct Padding {
  bool has_space = false;  // which, unlike a no-break space, can separate
  bool has_line_end = false;
};

inline Padding skip_padding(Cursor& cursor) {
  Padding padding;
  for (; is_padding(cursor.peek()); cursor.advance()) {
    padding.has_space |= is_space(cursor.peek());
    padding.has_line_end |= is_line_end(cursor.peek());
  }
  return padding;
}

}  // namespace frogjump
