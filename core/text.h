// Characters in the encodings that rivers come in. Nothing here depends on the host's locale.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace frogjump {

enum class Encoding { utf8, utf16le, utf16be };

// What a Cursor gives at the end of its text, and for bytes that are no character. Both lie beyond
// Unicode.
inline constexpr char32_t end_of_text = 0x110000;
inline constexpr char32_t undecodable = 0x110001;

inline constexpr char32_t no_break_space = 0xA0;
inline constexpr char32_t byte_order_mark = 0xFEFF;

constexpr bool is_digit(char32_t code) {
  return code >= '0' && code <= '9';
}

constexpr bool is_space(char32_t code) {
  return code == ' ' || (code >= '\t' && code <= '\r');
}

constexpr bool is_control(char32_t code) {
  return code < ' ' && !is_space(code);
}

constexpr char to_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
}

// The text without any of these characters at either end.
constexpr std::string_view trimmed(std::string_view text, std::string_view characters) {
  text = text.substr(0, text.find_last_not_of(characters) + 1);
  return text.empty() ? text : text.substr(text.find_first_not_of(characters));
}

constexpr unsigned char byte_at(std::string_view bytes, std::size_t offset) {
  return static_cast<unsigned char>(bytes[offset]);
}

// Walks over text one character at a time. It decodes in place, so a huge value costs no memory,
// and the bytes must outlive it. `code_` is always the character from `offset_` up to
// `next_offset_`.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes, Encoding encoding = Encoding::utf8)
      : bytes_(bytes), encoding_(encoding) {
    move_to(0);
  }

  [[nodiscard]] char32_t peek() const { return code_; }
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  [[nodiscard]] Encoding encoding() const { return encoding_; }

  void advance() { move_to(next_offset_); }

  void move_to(std::size_t offset) {
    offset_ = offset;
    if (offset == bytes_.size()) {
      code_ = end_of_text;
      next_offset_ = offset;
    } else if (encoding_ != Encoding::utf8) {
      decode_utf16();
    } else if (byte_at(bytes_, offset) >= 0x80) {
      decode_utf8_sequence();
    } else {
      code_ = byte_at(bytes_, offset);
      next_offset_ = offset + 1;
    }
  }

  // Advances past `code` if it is next.
  bool skip(char32_t code) {
    if (code_ != code) return false;
    advance();
    return true;
  }

 private:
  void decode_utf8_sequence();
  void decode_utf16();

  std::string_view bytes_;
  Encoding encoding_;
  std::size_t offset_ = 0;
  std::size_t next_offset_ = 0;
  char32_t code_ = end_of_text;
};

void append_utf8(std::string& text, char32_t code);

}  // namespace frogjump
