// Random numbers that are the same on every machine, which the standard library's distributions are
// not. This is SplitMix64. Generated rivers depend on it, so it must never change.
#pragma once

#include <cstdint>

namespace frogjump {

// Each bit of the result depends on every bit of the word, and no two words give the same result.
constexpr std::uint64_t mix_bits(std::uint64_t word) {
  word = (word ^ word >> 30) * 0xBF58'476D'1CE4'E5B9;
  word = (word ^ word >> 27) * 0x94D0'49BB'1331'11EB;
  return word ^ word >> 31;
}

class Random {
 public:
  // Each stream gives other numbers for the same seed.
  Random(std::int64_t seed, std::uint64_t stream) : state_(static_cast<std::uint64_t>(seed)) {
    state_ = next() + stream;
  }

  // Both ends are included. The ranges are far too small for the remainder's bias to matter.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(high - low + 1));
  }

  bool one_in(std::int64_t cases) { return between(1, cases) == 1; }

 private:
  std::uint64_t next() {
    state_ += 0x9E37'79B9'7F4A'7C15;
    return mix_bits(state_);
  }

  std::uint64_t state_;
};

}  // namespace frogjump
