#include "core/read/label.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "core/read/punctuation.h"

namespace frogjump {
namespace {

constexpr int max_label_length = 80;

// Those with Unicode's property Quotation_Mark.
constexpr bool is_quotation_mark(char32_t code) {
  constexpr std::u32string_view marks =
      U"\"'\u00AB\u00BB\u2018\u2019\u201A\u201B\u201C\u201D\u201E\u201F\u2039\u203A\u2E42\u300C"
      U"\u300D\u300E\u300F\u301D\u301E\u301F\uFE41\uFE42\uFE43\uFE44\uFF02\uFF07\uFF62\uFF63";
  return marks.find(code) != std::u32string_view::npos;
}

// A label has nothing that could be part of a list, and nothing that is not text.
constexpr bool stops_label(char32_t code) {
  return is_digit(code) || is_opener(code) || is_closer(code) || code == U'\uFF5B' ||
         code == U'\uFF5D' || (code >= U'\uFF10' && code <= U'\uFF19') || is_control(code) ||
         code >= end_of_text || is_quotation_mark(code);
}

// `stones =` is a label however much padding it holds.
bool skip_plain_name(Cursor& cursor) {
  const auto skip = [&cursor](char32_t code) { return cursor.skip(code); };
  if (!std::ranges::all_of(std::u32string_view(U"stones"), skip)) return false;
  skip_padding(cursor);
  return cursor.skip('=');
}

// Whether the text from `start` up to the offset `end` is a missing value, but for its padding.
bool holds_missing_value(Cursor start, std::size_t end) {
  std::string words;
  for (; start.offset() < end; start.advance()) {
    append_utf8(words, is_padding(start.peek()) ? ' ' : start.peek());
  }
  return is_missing_value(trimmed(words, " "));
}

// A header in double quotes, on a line of its own.
Label skip_quoted_header(Cursor& cursor) {
  Cursor words = cursor;
  words.advance();
  Cursor scan = words;
  int length = 0;
  for (; !stops_label(scan.peek()); scan.advance()) {
    if (++length == max_label_length || parts_columns(scan.peek()) || is_line_end(scan.peek()))
      break;
  }
  if (length == 0 || holds_missing_value(words, scan.offset())) return Label::none;
  if (!scan.skip('"') || !skip_padding(scan).has_line_end) return Label::none;
  cursor = scan;
  return Label::header;
}

}  // namespace

bool is_missing_value(std::string_view text) {
  constexpr auto words =
      std::to_array<std::string_view>({"nan", "na", "n/a", "#n/a", "none", "null"});
  return std::ranges::any_of(words, [text](std::string_view word) {
    return std::ranges::equal(text, word, {}, to_lower);
  });
}

Label skip_label(Cursor& cursor) {
  if (cursor.peek() == '"') return skip_quoted_header(cursor);
  Cursor scan = cursor;
  Cursor line = cursor;
  Label label = Label::none;
  if (Cursor after = cursor; skip_plain_name(after)) {
    label = Label::name;
    cursor = after;
  }

  bool has_equals = false;
  bool awaits_equals = false;  // set by the [] of `int[] a =`, which is no label without its =
  bool has_columns = false;
  bool ends_in_sign = false;  // not counting padding
  for (int length = 1; length <= max_label_length; ++length) {
    const char32_t code = scan.peek();
    scan.advance();
    if (code == '[' && !has_equals && scan.skip(']')) {
      awaits_equals = true;
      ++length;
    } else if (stops_label(code)) {
      break;
    }
    if (is_line_end(code) && holds_missing_value(std::exchange(line, scan), scan.offset())) break;

    const bool is_sign = code == '=' || code == ':' || code == U'\uFF1A';
    has_equals |= code == '=';
    awaits_equals &= !has_equals;
    has_columns |= parts_columns(code);
    if (!is_padding(code)) ends_in_sign = is_sign;

    const bool can_end = is_sign || (is_line_end(code) && (ends_in_sign || !has_columns));
    if (can_end && !awaits_equals && scan.offset() > cursor.offset()) {
      label = ends_in_sign ? Label::name : Label::header;
      cursor = scan;
    }
  }
  return label;
}

}  // namespace frogjump
