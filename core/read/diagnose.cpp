#include "core/read/diagnose.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "core/read/label.h"
#include "core/read/number.h"
#include "core/read/punctuation.h"
#include "core/river.h"

namespace frogjump {
namespace {

// How far a diagnosis looks, in characters. A value can be of any size.
constexpr std::size_t max_look = 100;

constexpr Cause ellipsis = {
    "has an ellipsis, as in a range or a list shortened for display; write out every stone"};
constexpr Cause arrow = {"has an arrow; separate stones with commas"};
constexpr Literal garbled = "has a garbled character; type it again";

struct Stray {
  std::u32string_view characters;
  Cause cause;
};

// Characters that people mistake for part of a list. If one may have been meant to separate two
// stones, removing it would join them, so its message advises replacing it.
constexpr auto strays = std::to_array<Stray>({
    {U"\u3001\uFF1B", {"has a full-width separator that is not read; use a comma"}},
    {U"\uFF5B\uFF5D", {"has a full-width brace; use [ and ]"}},
    {U"\uFF10\uFF11\uFF12\uFF13\uFF14\uFF15\uFF16\uFF17\uFF18\uFF19",
     {"has a full-width digit; use the plain digits 0 to 9"}},
    {U"\u3000", {"has a full-width space; use a plain space"}},
    {U"\u2212\u2010\u2011\u2012\u2013\u2014\uFF0D",
     {"has a typographic minus or dash; for a minus, use the plain hyphen"}},
    {U"\u2192\u21D2\u27F6", arrow},
    {U"\u2018\u2019\u201C\u201D\u201E", {"has a curly quote; remove it"}},
    {U"\u2007\u2009\u202F",
     {"has a thin space; remove it if it groups thousands, else use a plain space"}},
    {U"\u200B\u200C\u200D\u200E\u200F\u202A\u202B\u202C\u2060\u00AD",
     {"has an invisible character; remove it"}},
    {U"\u0085\u2028\u2029", {"has an unusual line separator; use a plain line end"}},
    {U"\uFEFF", {"has a byte-order mark that is not at the start; remove it", garbled}},
    {U"\u2026", ellipsis},
    {U"\u00C2\u00EF",
     {"looks like UTF-8 that was read as Latin-1; import the file again as UTF-8", garbled}},
    {U"\uFFFD", {"has a damaged character; save the text again as UTF-8", garbled}},
    {U"|", {"has a vertical bar; separate stones with commas, semicolons or white space"}},
    {U"\\", {"has a backslash, which is no part of a list"}},
});

std::optional<Cause> why_not_allowed(char32_t code) {
  for (const Stray& stray : strays) {
    if (stray.characters.find(code) != std::u32string_view::npos) return stray.cause;
  }
  if (code == undecodable) {
    return Cause{"is not valid Unicode; use UTF-8, or a blob of UTF-16 with a byte-order mark",
                 garbled};
  }
  if (!is_control(code)) return std::nullopt;
  return Cause{"has a control character; if it separates stones use a comma, else remove it",
               garbled};
}

bool has(std::string_view text, std::string_view piece) {
  return text.find(piece) != std::string_view::npos;
}

std::string_view after_digits(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of("0123456789"), text.size()));
}

// The text from the cursor on as UTF-8, up to the first character that passes the test.
template <typename Stop>
std::string text_until(Cursor& cursor, Stop stop) {
  std::string text;
  for (std::size_t length = 0; length < max_look; ++length, cursor.advance()) {
    if (cursor.peek() == end_of_text || stop(cursor.peek())) break;
    if (cursor.peek() == undecodable) {
      text += cursor.encoding() == Encoding::utf8 ? cursor.bytes().substr(cursor.offset(), 1)
                                                  : "\xEF\xBF\xBD";
    } else {
      append_utf8(text, cursor.peek());
    }
  }
  return text;
}

// For text that starts with a digit, after any minus sign.
std::optional<Cause> fault_in_numeral(std::string_view text, bool negative) {
  const std::string_view tail = after_digits(text);
  const std::string integer(text.substr(0, text.size() - tail.size()));
  if (integer.size() > 1 && integer.front() == '0') {
    return Cause{"has a leading zero; remove the thousands separator before it, or else the zero"};
  }
  if (!parse_integer(negative ? "-" + integer : integer)) {
    return Cause{"does not fit in 64 bits", "is too large"};
  }
  if (tail.empty()) return std::nullopt;
  if (text.starts_with("0x") || text.starts_with("0X"))
    return Cause{"is hexadecimal; write it in decimal"};

  const std::string_view after_group = after_digits(tail.substr(1));
  const std::size_t group = tail.size() - 1 - after_group.size();
  const std::string_view exponent = tail.front() == '.' ? after_group : tail;
  if (exponent.size() > 1 && (exponent[0] == 'e' || exponent[0] == 'E') &&
      exponent.find_first_of("+-0123456789") == 1) {
    return Cause{"has an exponent, so it may have been rounded for display; write all its digits"};
  }
  if (group == 3 && tail.front() == '.') {
    return Cause{"has a thousands separator or a fraction; write a whole number with digits alone"};
  }
  if (group == 3 && tail.find_first_of(",'_ ") == 0) {
    return Cause{"seems to have a thousands separator; if so, write the digits alone"};
  }
  if (tail.front() == '.' && after_group.empty()) {
    return Cause{"has a fraction; a position is a whole number"};
  }
  if (tail.find_first_of(",; ") == 0) {
    return Cause{"has several numbers in one pair of quotes, or a decimal comma"};
  }
  return std::nullopt;
}

// For a text whose list should start here. It gives nothing if a number, a column's missing
// value or an odd character does.
std::optional<Cause> why_not_a_start(Cursor start) {
  Cursor cursor = start;
  const std::string words = text_until(
      cursor, [](char32_t code) { return is_digit(code) || is_opener(code) || is_line_end(code); });
  if (words.find_first_not_of("\"+-.") == std::string::npos) return std::nullopt;
  if (start.peek() != '\\' && why_not_allowed(start.peek())) return std::nullopt;
  const std::string_view word = trimmed(words, " \"");
  Cursor rest = cursor;
  const bool heads_column = skip_padding(rest).has_line_end && rest.peek() != end_of_text;
  if (heads_column && is_missing_value(word)) return std::nullopt;
  if (trimmed(words, " ") == "null") return cause::null;
  // Without its header, a table of two columns could pass for a river.
  const bool has_columns =
      words.find_first_of(",;\t") != std::string::npos || has(words, "\xEF\xBC\x8C");
  if (!has_columns || !is_line_end(cursor.peek())) return cause::no_list;
  return Cause{"heads a table of several columns; pass only the column of stones",
               cause::not_positions};
}

std::string_view name_of(ListKind kind) {
  return kind == ListKind::stones ? "stones" : "route";
}

InputError fault(ListKind kind, const std::string& subject, Cause cause) {
  InputError error(subject + " " +
                   std::string(kind == ListKind::stones ? cause.text : cause.for_pupil));
  error.lists_nothing = cause.lists_nothing;
  return error;
}

}  // namespace

InputError fault_in_element(ListKind kind, std::size_t index, Cursor written, Cause cause) {
  return fault(kind, element(name_of(kind), index) + " = " + excerpt(written), cause);
}

std::string name_place(ListKind kind, Cursor place) {
  const std::string where =
      kind == ListKind::stones ? " at byte " + std::to_string(place.offset()) : "";
  return (place.peek() == end_of_text ? "the end of the text" : "'" + excerpt(place) + "'") + where;
}

InputError fault_at(ListKind kind, Cursor place, Cause cause) {
  return fault(kind, name_place(kind, place), cause);
}

InputError fault_in_whole(ListKind kind, std::string_view whole, std::size_t offset, Cause cause) {
  if (kind == ListKind::route) return fault(kind, "it", cause);
  return fault(kind, "the " + std::string(whole) + " at byte " + std::to_string(offset), cause);
}

InputError past_the_limit(ListKind kind) {
  return InputError{element(name_of(kind), max_stones) + " is past the limit of " +
                    counted(max_stones, "stone")};
}

InputError fault_in_text_element(ListKind kind, std::size_t index, Cursor start, char32_t bracket) {
  const char32_t first = start.peek();
  const bool is_whole_text = index == 0 && bracket == no_character;
  if (is_opener(first)) return fault_in_element(kind, index, start, cause::nested);
  if (const auto cause = is_whole_text ? why_not_a_start(start) : std::nullopt) {
    return fault_at(kind, start, *cause);
  }
  if (ends_element(first)) {
    return InputError{
        name_place(kind, start) + " comes where " + element(name_of(kind), index) + " should be; " +
        (first == end_of_text ? "is it cut short?" : "is a stone missing, or a separator spare?")};
  }

  Cursor end = start;
  const bool opens_quote = end.skip('"');
  const std::string text = text_until(
      end, [opens_quote](char32_t code) { return opens_quote ? code == '"' : ends_element(code); });
  const bool closes_quote = opens_quote && end.skip('"');
  const std::string written = (opens_quote ? "\"" : "") + text + (closes_quote ? "\"" : "");
  skip_padding(end);
  if (index == 0 && bracket == '{' && end.peek() == ':')
    return fault_at(kind, start, cause::object);

  Cause cause = why_not_a_number(text);
  if (opens_quote && !text.starts_with('[')) {
    if (!closes_quote) cause = {"opens a quote that does not hold one number"};
    if (closes_quote && is_whole_text && end.peek() == end_of_text && text.starts_with('0')) {
      cause = {"is in quotes; remove them"};
    }
  }
  return fault_in_element(kind, index, Cursor(written), cause);
}

Cause why_not_a_number(std::string_view text) {
  text = text.substr(0, 4 * max_look);
  if (text.starts_with('[')) return cause::encoded_twice;
  for (Cursor cursor(text); cursor.peek() != end_of_text; cursor.advance()) {
    if (const auto stray = why_not_allowed(cursor.peek())) return *stray;
  }
  if (text.empty()) return {"is empty; every stone needs a position"};
  if (is_missing_value(text)) return {"is a missing value; every stone needs a position"};
  if (has(text, "..")) return ellipsis;
  if (has(text, "->") || has(text, "=>")) return arrow;
  if (text.starts_with("np.")) {
    return {"is how NumPy prints one number; print array.tolist() instead"};
  }
  if (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?'))) {
    return {"is a spreadsheet's error value; mend that cell"};
  }
  if (text.starts_with('#') || text.starts_with("--") || has(text, "//") || has(text, "/*")) {
    return {"starts a comment; remove all of it"};
  }
  if (text.starts_with('\'')) return {"is in single quotes; use double quotes, or none"};
  if (text.starts_with('+')) {
    return {"has a plus sign; if it is a position, remove the sign",
            "has a plus sign; list the positions that the frog stands on, not its jumps"};
  }

  const bool negative = text.starts_with('-');
  const std::string_view numeral = text.substr(negative ? 1 : 0);
  if (!numeral.empty() && is_digit(byte_at(numeral, 0))) {
    if (const auto fault = fault_in_numeral(numeral, negative)) return *fault;
  }
  return {"is not a whole number; a list holds nothing else, as in [0,1,3]"};
}

Cause why_not_a_separator(char32_t code) {
  if (code == no_break_space) {
    return {
        "has a no-break space, which does not separate stones; use a comma, or remove it if it is "
        "a thousands separator"};
  }
  if (code == ':') return {"has a colon, as in a range or a pair; write out the stones alone"};
  return why_not_allowed(code).value_or(Cause{"does not start with a separator, such as a comma"});
}

Cause why_not_the_end(Cursor rest, std::size_t size) {
  if (const auto stray = why_not_allowed(rest.peek())) return *stray;
  if (size == 1 && (is_digit(rest.peek()) || rest.peek() == '-' || rest.peek() == '"')) {
    return {"follows what looks like the index that R prints; print the stones with cat() instead"};
  }
  text_until(rest, is_opener);
  if (is_opener(rest.peek())) {
    rest.advance();
    skip_padding(rest);
    if (is_digit(rest.peek()) || rest.peek() == '-') {
      return {"holds a second list; pass each river as a value of its own",
              "holds a second list; write just one"};
    }
  }
  return {"comes after the end of the list; move any stones in it inside, and remove the rest"};
}

}  // namespace frogjump
