#include "core/text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace frogjump {
namespace {

constexpr bool is_surrogate(char32_t code) {
  return code >= 0xD800 && code <= 0xDFFF;
}

// The smallest code point that needs a UTF-8 sequence of each length.
constexpr std::array<char32_t, 5> smallest_of_length = {0, 0, 0x80, 0x800, 0x10000};

}  // namespace

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned length = 4;
  while (code < smallest_of_length[length]) --length;
  text += static_cast<char>(0xFF00U >> length | code >> 6 * (length - 1));
  for (unsigned left = length - 1; left > 0; --left) {
    text += static_cast<char>(0x80U | (code >> 6 * (left - 1) & 0x3FU));
  }
}

void Cursor::decode_utf8_sequence() {
  code_ = undecodable;
  next_offset_ = offset_ + 1;

  const unsigned char lead = byte_at(bytes_, offset_);
  const auto length = static_cast<unsigned>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > bytes_.size() - offset_) return;
  char32_t code = lead & (0x7FU >> length);
  for (unsigned i = 1; i < length; ++i) {
    const unsigned char byte = byte_at(bytes_, offset_ + i);
    if ((byte & 0xC0U) != 0x80) return;
    code = code << 6 | (byte & 0x3FU);
  }
  if (code < smallest_of_length[length] || code >= end_of_text || is_surrogate(code)) return;
  code_ = code;
  next_offset_ = offset_ + length;
}

void Cursor::decode_utf16() {
  const auto unit_at = [this](std::size_t offset) -> char32_t {
    if (bytes_.size() - offset < 2) return undecodable;
    const std::size_t high = encoding_ == Encoding::utf16le ? 1 : 0;
    return char32_t{byte_at(bytes_, offset + high)} << 8 | byte_at(bytes_, offset + 1 - high);
  };
  code_ = unit_at(offset_);
  next_offset_ = std::min(offset_ + 2, bytes_.size());
  if (!is_surrogate(code_)) return;

  const char32_t low = unit_at(next_offset_);
  if (code_ < 0xDC00 && low >= 0xDC00 && is_surrogate(low)) {
    code_ = 0x10000 + ((code_ - 0xD800) << 10 | (low - 0xDC00));
    next_offset_ += 2;
  } else {
    code_ = undecodable;
  }
}

}  // namespace frogjump
