#include "core/read/diagnose.h"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "core/text.h"

namespace frogjump {
namespace {

constexpr std::string_view ellipsis =
    "is an ellipsis: the list was shortened for display; print all of it";

struct Stray {
  std::u32string_view characters;
  std::string_view cause;
};

constexpr auto strays = std::to_array<Stray>({
    {U"\uFF0C\u3001", "has a full-width comma; use the ASCII comma"},
    {U"\uFF1B", "has a full-width semicolon; use the ASCII semicolon"},
    {U"\uFF3B\uFF3D\uFF08\uFF09\uFF5B\uFF5D\u3010\u3011", "has a full-width bracket; use [ and ]"},
    {U"\uFF10\uFF11\uFF12\uFF13\uFF14\uFF15\uFF16\uFF17\uFF18\uFF19",
     "has a full-width digit; use the ASCII digits"},
    {U"\u3000", "has a full-width space; use the ASCII space"},
    {U"\u2212\u2010\u2011\u2012\u2013\u2014\uFF0D",
     "has a typographic minus or dash; use the ASCII hyphen for a minus"},
    {U"\u2018\u2019\u201C\u201D\u201E", "has a curly quote; remove it"},
    {U"\u2007\u2009\u202F", "has a thin space, often a thousands separator; remove it"},
    {U"\u200B\u200C\u200D\u200E\u200F\u202A\u202B\u202C\u2060\u00AD",
     "has an invisible character; remove it"},
    {U"\u0085\u2028\u2029", "has a Unicode line separator; use an ASCII line end"},
    {U"\uFEFF", "has a byte-order mark that is not at the start; remove it"},
    {U"\u2026", ellipsis},
    {U"\u00C2\u00EF", "looks like UTF-8 that was read as Latin-1; import the file again as UTF-8"},
    {U"\uFFFD", "has a damaged character; save the text again as UTF-8"},
    {U"\x1A", "has a Ctrl-Z end-of-file mark; remove it"},
    {U"`", "has a backtick, as from a Markdown code fence; remove it"},
    {U"|", "has a vertical bar; separate stones with commas, semicolons or white space"},
    {U"\\", "has a backslash escape, as in JSON encoded twice; decode it first"},
});

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text) != words.end();
}

std::string_view after_digits(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of("0123456789"), text.size()));
}

// For text that starts with a digit, after any minus sign.
std::optional<std::string_view> fault_in_numeral(std::string_view text) {
  const std::string_view tail = after_digits(text);
  if (tail.empty() || tail == ".0") {
    if (text.front() != '0') return "does not fit in 64 bits";
    return "has a leading zero; remove it, or the thousands separator before it";
  }
  if (text.starts_with("0x") || text.starts_with("0X")) {
    return "is hexadecimal; write it in decimal, as json() does on SQLite 3.42 or later";
  }

  const std::string_view after_group = after_digits(tail.substr(1));
  const std::size_t group = tail.size() - 1 - after_group.size();
  const std::string_view exponent = tail.front() == '.' ? after_group : tail;
  if (exponent.size() > 1 && (exponent[0] == 'e' || exponent[0] == 'E') &&
      exponent.find_first_of("+-0123456789") == 1) {
    return "has an exponent, so it may have been rounded for display; write all its digits";
  }
  if (tail.front() == '.' && group == 3) {
    return "has a thousands separator or a fraction; write a whole number with digits alone";
  }
  if (group == 3 && tail.find_first_of(",'_ ") == 0)
    return "has a thousands separator; write the digits alone";
  if (tail.front() == '.' && after_group.empty()) {
    return "has a fraction; write a whole number, such as 3 or 3.0";
  }
  if (tail.find_first_of(",; ") == 0) return "is a list inside quotes; remove the quotes";
  return std::nullopt;
}

}  // namespace

std::optional<std::string_view> why_not_allowed(char32_t code) {
  for (const Stray& stray : strays) {
    if (stray.characters.find(code) != std::u32string_view::npos) return stray.cause;
  }
  if (code == undecodable) {
    return "is not valid Unicode; use UTF-8, or a blob of UTF-16 with a byte-order mark";
  }
  if (code == 0) return "has a NUL character; remove it";
  if (is_control(code)) return "has a control character; remove it";
  return std::nullopt;
}

std::string_view why_not_a_number(std::string_view text) {
  // Only the start is shown, and a JSONB element can be any size.
  text = text.substr(0, 256);

  if (text.starts_with("\"[") || text.starts_with('[')) {
    return "is a list inside a string: JSON encoded twice; unwrap it with json_extract(value, '$')";
  }
  for (Cursor cursor(text); cursor.peek() != end_of_text; cursor.advance()) {
    if (const auto stray = why_not_allowed(cursor.peek())) return *stray;
  }
  if (text.empty()) return "is empty; every stone needs a position";
  if (is_one_of(text, {"null", "NULL", "None", "NaN", "nan", "NA"})) {
    return "is a missing value; every stone needs a position";
  }
  if (text.starts_with("...")) return ellipsis;
  if (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?') || text == "#N/A")) {
    return "is a spreadsheet's error value; mend that cell";
  }
  if (text.starts_with('#') || text.starts_with("--")) return "is a comment; remove it";
  if (text.find("//") != std::string_view::npos || text.find("/*") != std::string_view::npos) {
    return "is a comment; remove it, as json() does on SQLite 3.42 or later";
  }
  if (text.starts_with('\'')) return "is in single quotes; remove them";
  if (text.starts_with('"'))
    return "opens a quote that does not hold one number; remove the quotes";
  if (text.starts_with('+')) {
    return "has a plus sign; remove it, as json() does on SQLite 3.42 or later";
  }

  const std::string_view numeral = text.substr(text.starts_with('-') ? 1 : 0);
  if (!numeral.empty() && is_digit(byte_at(numeral, 0))) {
    if (const auto fault = fault_in_numeral(numeral)) return *fault;
  }
  return "is not an integer; a list holds only integers, as in [0,1,3]";
}

}  // namespace frogjump
