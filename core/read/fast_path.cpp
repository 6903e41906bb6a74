#include "core/read/fast_path.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>

#include "core/text.h"

namespace frogjump {
namespace {

using Word = std::uint64_t;

constexpr std::size_t max_digits = 19;  // cannot overflow a Word
constexpr std::size_t max_padding = 16;
constexpr Word max_magnitude = std::numeric_limits<Position>::max();

// How an element is written: padding, perhaps a minus, then digits.
struct Layout {
  std::size_t length;
  std::size_t digits;
  bool negative;
};

constexpr Word in_each_byte(Word byte) {
  return byte * 0x0101'0101'0101'0101;
}

// Of an element's last `count` bytes, those that lie in its nth word from the end.
constexpr Word last_bytes(std::size_t count, std::size_t nth) {
  if (count >= 8 * (nth + 1)) return ~Word{0};
  return count <= 8 * nth ? 0 : ~(~Word{0} >> 8 * (count % 8));
}

Word load(std::string_view text, std::size_t end, std::size_t nth) {
  Word word = 0;
  std::memcpy(&word, text.data() + end - 8 * (nth + 1), sizeof word);
  return word;
}

// Eight digit values, the first in the lowest byte. Each multiplication joins neighbours in pairs.
constexpr Word join_digits(Word digits) {
  digits = (digits * (10 << 8 | 1) >> 8) & 0x00FF'00FF'00FF'00FF;
  digits = (digits * (100 << 16 | 1) >> 16) & 0x0000'FFFF'0000'FFFF;
  return digits * (Word{10'000} << 32 | 1) >> 32;
}

// Stones ascend, so most are laid out like the one before. Betting on that, each is checked and
// converted eight bytes at a time, and the processor need not wait to learn where the next starts.
// `comma` is the offset of the comma after an element of this layout; so is the result.
template <std::size_t words>
std::size_t read_alike(std::string_view text, std::size_t comma, Layout layout,
                       std::vector<Position>& list) {
  if (comma < 8 * words) return comma;
  std::array<Word, words> pattern{};
  std::array<Word, words> element_bytes{};
  std::array<Word, words> headroom{};  // added to a byte, sets its top bit if over 9 (digit) or 0
  for (std::size_t nth = 0; nth < words; ++nth) {
    const Word digit_bytes = last_bytes(layout.digits, nth);
    pattern[nth] = (load(text, comma, nth) & ~digit_bytes) | (in_each_byte('0') & digit_bytes);
    element_bytes[nth] = last_bytes(layout.length, nth);
    headroom[nth] = in_each_byte(0x7F) - (in_each_byte(9) & digit_bytes);
  }

  const std::size_t stride = layout.length + 1;
  const std::size_t end = std::min(text.size(), comma + (max_stones - list.size()) * stride + 1);
  const Position sign = layout.negative ? -1 : 1;
  for (std::size_t next = comma + stride; next < end; next += stride) {
    Word misfits = 0;
    Word magnitude = 0;
    for (std::size_t nth = words; nth-- > 0;) {
      const Word word = (load(text, next, nth) ^ pattern[nth]) & element_bytes[nth];
      misfits |= word | (word + headroom[nth]);
      magnitude = magnitude * 100'000'000 + join_digits(word);
    }
    if ((misfits & in_each_byte(0x80)) != 0 || text[next] != ',' ||
        text[next - layout.digits] == '0' || magnitude > max_magnitude) {
      break;
    }
    list.push_back(sign * static_cast<Position>(magnitude));
    comma = next;
  }
  return comma;
}

std::size_t read_alike(std::string_view text, std::size_t comma, Layout layout,
                       std::vector<Position>& list) {
  if constexpr (std::endian::native != std::endian::little) return comma;
  if (layout.length <= 8) return read_alike<1>(text, comma, layout, list);
  if (layout.length <= 16) return read_alike<2>(text, comma, layout, list);
  if (layout.length <= 24) return read_alike<3>(text, comma, layout, list);
  return comma;
}

}  // namespace

std::size_t read_run(std::string_view text, std::size_t offset, std::vector<Position>& list) {
  const auto peek = [text](std::size_t at) -> char32_t {
    return at < text.size() ? byte_at(text, at) : end_of_text;
  };
  while (list.size() < max_stones) {
    std::size_t at = offset;
    while (is_space(peek(at)) && at - offset < max_padding) ++at;
    const bool negative = peek(at) == '-';
    if (negative) ++at;

    const std::size_t start = at;
    Word magnitude = 0;
    for (; is_digit(peek(at)) && at - start < max_digits; ++at) {
      magnitude = magnitude * 10 + (peek(at) - '0');
    }
    const std::size_t digits = at - start;
    if (peek(at) != ',' || digits == 0 || (digits > 1 && text[start] == '0') ||
        magnitude > max_magnitude) {
      break;
    }
    list.push_back((negative ? -1 : 1) * static_cast<Position>(magnitude));
    offset = read_alike(text, at, {at - offset, digits, negative}, list) + 1;
  }
  return offset;
}

}  // namespace frogjump
