#include "core/message.h"

namespace frogjump {
namespace {

constexpr std::size_t max_excerpt_bytes = 32;

void append_hex(std::string& text, std::string_view prefix, char32_t value, int digits) {
  text += prefix;
  while (digits-- > 0) text += "0123456789ABCDEF"[value >> 4 * digits & 0xFU];
}

// Controls, odd spaces, line breaks and direction marks would not show in a message, or would split
// or reorder it. XML does not allow U+FFFE and U+FFFF.
constexpr bool is_invisible(char32_t code) {
  return code < ' ' || (code >= 0x7F && code <= no_break_space) || code == 0xAD || code == 0x61C ||
         (code >= 0x2000 && code <= 0x200F) || (code >= 0x2028 && code <= 0x202F) ||
         (code >= 0x205F && code <= 0x206F) || code == 0x3000 || code == byte_order_mark ||
         code == 0xFFFE || code == 0xFFFF;
}

void append_shown(std::string& text, const Cursor& cursor) {
  const char32_t code = cursor.peek();
  if (code == undecodable) {
    append_hex(text, "\\x", byte_at(cursor.bytes(), cursor.offset()), 2);
  } else if (code == '\n') {
    text += "\\n";
  } else if (code == '\r') {
    text += "\\r";
  } else if (is_invisible(code)) {
    append_hex(text, "\\u", code, 4);
  } else {
    append_utf8(text, code);
  }
}

}  // namespace

std::string element(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}

std::string element(std::string_view list, std::size_t index, std::int64_t value) {
  return element(list, index) + " = " + std::to_string(value);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string one_of(const std::vector<std::string>& choices) {
  std::string list = choices.front();
  for (std::size_t i = 1; i < choices.size(); ++i) {
    list += (i + 1 < choices.size() ? ", " : " or ") + choices[i];
  }
  return list;
}

std::string excerpt(Cursor cursor) {
  std::string shown;
  for (; cursor.peek() != end_of_text; cursor.advance()) {
    if (shown.size() >= max_excerpt_bytes) return shown + "...";
    append_shown(shown, cursor);
  }
  return shown;
}

}  // namespace frogjump
