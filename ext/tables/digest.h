// Two short stand-ins for an argument's bytes: a quick one for guessing, and a sure one for keys.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "core/random.h"
#include "core/read/read.h"

namespace frogjump::ext {

// Calls `visit` with the bytes, eight at a time. The last word is filled up with zeros.
void for_each_word(std::string_view bytes, auto visit) {
  std::uint64_t word = 0;
  for (; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    visit(word);
  }
  word = 0;
  bytes.copy(reinterpret_cast<char*>(&word), bytes.size());
  visit(word);
}

// Fletcher's checksum. A scan of a bank computes it for every river, where std::hash would show in
// the scan's time. Different bytes may share one.
inline std::uint64_t checksum_of(std::string_view bytes) {
  std::uint64_t sum = 0;
  std::uint64_t sum_of_sums = 0;
  for_each_word(bytes, [&](std::uint64_t word) {
    sum += word;
    sum_of_sums += sum;
  });
  return mix_bits(mix_bits(sum) + sum_of_sums);
}

// 128 bits that two different arguments do not share by accident. Each half takes in every word,
// and is mixed thoroughly in between.
using Digest = std::array<std::uint64_t, 2>;

inline Digest digest_of(Input argument) {
  Digest digest = {mix_bits(argument.bytes.size()), ~static_cast<std::uint64_t>(argument.kind)};
  for_each_word(argument.bytes, [&digest](std::uint64_t word) {
    digest = {mix_bits(digest[0] ^ word), mix_bits(digest[1] + word) ^ digest[0]};
  });
  return digest;
}

}  // namespace frogjump::ext
