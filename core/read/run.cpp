#include "core/read/run.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/read/text.h"

namespace frogjump {
namespace {

constexpr std::size_t max_safe_digits = 18;  // cannot overflow 64 bits

constexpr std::uint64_t in_each_byte(std::uint64_t byte) {
  return byte * 0x0101'0101'0101'0101;
}

// Eight digit values, the first in the lowest byte. Each multiplication joins neighbours in pairs.
constexpr std::uint64_t join_digits(std::uint64_t digits) {
  digits = (digits * (10 << 8 | 1) >> 8) & 0x00FF'00FF'00FF'00FF;
  digits = (digits * (100 << 16 | 1) >> 16) & 0x0000'FFFF'0000'FFFF;
  return digits * (std::uint64_t{10'000} << 32 | 1) >> 32;
}

// Stones ascend, so most have as many digits as the one before. Betting on that, each is checked
// and converted in one word, and the processor need not wait to learn where the next one starts.
// `width` counts the digits, and `padding` the spaces before them; with the comma they fit a word.
std::size_t read_alike(std::string_view text, std::size_t offset, std::size_t padding,
                       std::size_t width, std::vector<Position>& list) {
  const std::size_t stride = padding + width + 1;
  const std::uint64_t before_digits = (std::uint64_t{1} << 8 * padding) - 1;
  const std::uint64_t before_comma = (std::uint64_t{1} << 8 * (stride - 1)) - 1;
  const std::uint64_t digit_bytes = before_comma & ~before_digits;
  const std::uint64_t pattern = (in_each_byte(' ') & before_digits) |
                                (in_each_byte('0') & digit_bytes) |
                                std::uint64_t{','} << 8 * (stride - 1);
  // Added to a byte, this sets its top bit if it is over 9 (a digit) or over 0 (the rest).
  const std::uint64_t headroom = in_each_byte(0x7F) - (in_each_byte(9) & digit_bytes);
  const std::uint64_t top_bits = in_each_byte(0x80) & (before_comma << 8 | 0xFF);
  const std::uint64_t first_digit = std::uint64_t{0xFF} << 8 * padding;
  const std::size_t to_top = 8 * (9 - stride);

  const std::size_t end = std::min(text.size() - 7, offset + (max_stones - list.size()) * stride);
  for (; offset < end; offset += stride) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + offset, sizeof word);
    word ^= pattern;
    if ((((word + headroom) | word) & top_bits) != 0 || (word & first_digit) == 0) break;
    list.push_back(static_cast<Position>(join_digits(word << to_top)));
  }
  return offset;
}

}  // namespace

std::size_t read_run(std::string_view text, std::size_t offset, std::vector<Position>& list) {
  const auto peek = [text](std::size_t at) -> char32_t {
    return at < text.size() ? byte_at(text, at) : end_of_text;
  };
  while (list.size() < max_stones) {
    // Padding is bounded so that the plain reader never has to go over much again.
    std::size_t at = offset;
    while (is_space(peek(at)) && at - offset < 16) ++at;
    const std::size_t padding = at - offset;
    const bool negative = peek(at) == '-';
    if (negative) ++at;

    const std::size_t start = at;
    Position value = 0;
    for (; is_digit(peek(at)) && at - start < max_safe_digits; ++at) {
      value = value * 10 + (text[at] - '0');
    }
    const std::size_t width = at - start;
    if (peek(at) != ',' || width == 0 || (width > 1 && text[start] == '0')) break;
    list.push_back(negative ? -value : value);
    offset = at + 1;

    if (std::endian::native == std::endian::little && !negative && padding + width < 8 &&
        text.size() - offset >= 8) {
      offset = read_alike(text, offset, padding, width, list);
    }
  }
  return offset;
}

}  // namespace frogjump
