#include "core/read/fast_path.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>

namespace frogjump {
namespace {

using Word = std::uint64_t;

constexpr Word in_each_byte(Word byte) {
  return byte * 0x0101'0101'0101'0101;
}

// A mask for an element's nth word from its end. It covers the bytes of that word that are among
// the element's last `count`.
constexpr Word last_bytes(std::size_t count, std::size_t nth) {
  if (count >= 8 * (nth + 1)) return ~Word{0};
  return count <= 8 * nth ? 0 : ~(~Word{0} >> 8 * (count % 8));
}

Word load(std::string_view bytes, std::size_t end, std::size_t nth) {
  Word word = 0;
  std::memcpy(&word, bytes.data() + end - 8 * (nth + 1), sizeof word);
  return word;
}

// Turns eight digits, one in each byte and the first in the lowest, into their number. Each
// multiplication joins neighbours: digits into pairs, pairs into fours, and fours into the whole.
constexpr Word join_digits(Word digits) {
  digits = (digits * (10 << 8 | 1) >> 8) & 0x00FF'00FF'00FF'00FF;
  digits = (digits * (100 << 16 | 1) >> 16) & 0x0000'FFFF'0000'FFFF;
  return digits * (Word{10'000} << 32 | 1) >> 32;
}

// For an element that fits `words` words, with its digits in the last `digit_words` of them.
template <std::size_t words, std::size_t digit_words>
std::size_t read_alike(std::string_view bytes, const Layout& layout, std::span<Position> room) {
  if (layout.digits_end < 8 * words) return 0;
  const std::size_t stride = layout.digits_end - layout.lead_begin;
  const std::size_t digits = layout.digits_end - layout.digits_begin;
  std::array<Word, words> pattern{};
  std::array<Word, words> element_bytes{};
  // After an XOR with the pattern, a digit must be at most 9 and any other byte 0. Adding the
  // headroom sets the top bit of each byte that is more than that.
  std::array<Word, words> headroom{};
  for (std::size_t nth = 0; nth < words; ++nth) {
    const Word digit_bytes = last_bytes(digits, nth);
    pattern[nth] =
        (load(bytes, layout.digits_end, nth) & ~digit_bytes) | (in_each_byte('0') & digit_bytes);
    element_bytes[nth] = last_bytes(stride, nth);
    headroom[nth] = in_each_byte(0x7F) - (in_each_byte(9) & digit_bytes);
  }
  Word lowest = 1;  // a lower number of as many digits would have a leading zero
  for (std::size_t digit = 1; digit < digits; ++digit) lowest *= 10;
  const Word range = std::numeric_limits<Position>::max() - lowest;
  const Word sign = layout.negative ? ~Word{0} : 0;

  const std::size_t last_end = std::min(bytes.size(), layout.digits_end + room.size() * stride);
  std::size_t count = 0;
  for (std::size_t end = layout.digits_end + stride; end <= last_end; end += stride) {
    Word misfits = 0;
    Word magnitude = 0;
    for (std::size_t nth = words; nth-- > 0;) {
      const Word word = (load(bytes, end, nth) ^ pattern[nth]) & element_bytes[nth];
      misfits |= word | (word + headroom[nth]);
      if (nth < digit_words) magnitude = magnitude * 100'000'000 + join_digits(word);
    }
    if ((misfits & in_each_byte(0x80)) != 0 || magnitude - lowest > range) break;
    room[count++] = static_cast<Position>((magnitude ^ sign) - sign);
  }

  // Only the next lead shows that an element has ended: the 12 of ",12" may go on as ",125".
  const std::string_view lead = bytes.substr(layout.lead_begin, stride - digits);
  const std::string_view rest = bytes.substr(layout.digits_end + count * stride);
  const bool has_ended = std::ranges::mismatch(lead, rest).in1 == lead.end();
  return count > 0 && !has_ended ? count - 1 : count;
}

}  // namespace

std::size_t read_run(std::string_view bytes, const Layout& layout, std::span<Position> room) {
  if constexpr (std::endian::native != std::endian::little) return 0;
  const std::size_t stride = layout.digits_end - layout.lead_begin;
  const std::size_t digits = layout.digits_end - layout.digits_begin;
  if (stride <= 8) return read_alike<1, 1>(bytes, layout, room);
  if (stride <= 16 && digits <= 8) return read_alike<2, 1>(bytes, layout, room);
  if (stride <= 16) return read_alike<2, 2>(bytes, layout, room);
  if (stride <= 24) return read_alike<3, 3>(bytes, layout, room);
  return stride <= 40 ? read_alike<5, 3>(bytes, layout, room) : 0;
}

}  // namespace frogjump
