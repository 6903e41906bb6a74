// The search's record: every (stone, jump) state it has reached, and how the best route came there.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/blocks.h"

namespace frogjump {

// The frogs that reached one block with one jump, and the way back for each. A frog's jump before
// was one longer, the same or one shorter, so its bits in the two sets are 10, 11 or 01. 00 is no
// frog.
struct StateWord {
  // A hard river has millions of words, so the block, the jump and the next word of the same bucket
  // share this number. They take 16, 20 and 28 bits, from the highest down. The low 20 bits of a
  // jump tell it apart, as no jump of a search is more than max_stones from its first.
  std::uint64_t header;
  Cells not_sped_up;
  Cells not_slowed;
};
static_assert(max_stones < 1 << 16);

constexpr Cells frogs_of(const StateWord& word) {
  return word.not_sped_up | word.not_slowed;
}

// The jump that came before, for the frog that reached `cell` with `jump`.
constexpr Jump jump_before(const StateWord& word, Cells cell, Jump jump) {
  assert((frogs_of(word) & cell) != 0);
  if ((word.not_slowed & cell) == 0) return jump + 1;
  return (word.not_sped_up & cell) == 0 ? jump - 1 : jump;
}

// A hash table from (block, jump) to its word. A plain array would be mostly empty, as a block's
// jumps can be few and far apart, and std::unordered_map would allocate each entry on its own. Each
// word is in exactly one bucket's chain, and there are never more words than buckets.
class StateTable {
 public:
  explicit StateTable(std::size_t expected);

  [[nodiscard]] const StateWord& at(BlockIndex block, Jump jump) const {
    const std::uint32_t index = find(key_of(block, jump));
    assert(index != none && "the caller knows that a frog got there");
    return pages_[index / page_size][index % page_size];
  }

  StateWord& find_or_add(BlockIndex block, Jump jump) {
    const std::uint32_t index = find(key_of(block, jump));
    return index != none ? pages_[index / page_size][index % page_size] : add(key_of(block, jump));
  }

 private:
  static constexpr std::uint32_t page_size = 1024;
  static constexpr std::uint32_t none = (1U << 28) - 1;

  static std::uint64_t key_of(BlockIndex block, Jump jump) {
    return std::uint64_t{block} << 20 | (jump & 0xF'FFFF);
  }

  // A block's neighbouring jumps get neighbouring buckets, which suits the cache.
  [[nodiscard]] std::size_t bucket(std::uint64_t key) const {
    const std::uint64_t scattered = (key >> 20) * 0x9E3779B97F4A7C15 >> shift_;
    return static_cast<std::size_t>(scattered + key) & (buckets_.size() - 1);
  }

  [[nodiscard]] std::uint32_t find(std::uint64_t key) const {
    std::uint32_t index = buckets_[bucket(key)];
    while (index != none) {
      const std::uint64_t header = pages_[index / page_size][index % page_size].header;
      if (header >> 28 == key) break;
      index = header & none;
    }
    return index;
  }

  StateWord& add(std::uint64_t key);
  void rehash(std::size_t bucket_count);

  // The words, in the order in which they were found. Every page but the last is full. A single
  // growing array would need twice the memory each time that it moved.
  std::vector<std::vector<StateWord>> pages_;
  std::uint32_t size_ = 0;
  std::vector<std::uint32_t> buckets_;  // a power of two of them
  int shift_ = 0;                       // takes a word's top bits to a bucket number
};

}  // namespace frogjump
