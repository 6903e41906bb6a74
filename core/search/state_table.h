// The search's record: every (stone, jump) state it has reached, and how the best route came there.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/blocks.h"

namespace frogjump {

// The frogs that reached one block with one jump. The jump before was one longer, the same or one
// shorter, so two bits a cell tell the way back: 10, 11 or 01, and 00 for no frog.
struct StateWord {
  Jump jump = 0;
  BlockIndex block = 0;
  std::uint32_t next_in_bucket = 0;
  Cells not_sped_up = 0;
  Cells not_slowed = 0;
};

constexpr Cells frogs_of(const StateWord& print) {
  return print.not_sped_up | print.not_slowed;
}

constexpr Jump jump_before(const StateWord& print, Cells cell) {
  if ((print.not_slowed & cell) == 0) return print.jump + 1;
  return (print.not_sped_up & cell) == 0 ? print.jump - 1 : print.jump;
}

// A hash table from (block, jump), because a block's jumps can be few and far apart. The entries
// lie in one array: std::unordered_map would allocate each of millions on its own.
class StateTable {
 public:
  explicit StateTable(std::size_t expected);

  [[nodiscard]] const std::vector<StateWord>& all() const { return prints_; }

  // The entry must exist.
  [[nodiscard]] const StateWord& at(BlockIndex block, Jump jump) const {
    return prints_[find(block, jump)];
  }

  StateWord& find_or_add(BlockIndex block, Jump jump) {
    const std::uint32_t index = find(block, jump);
    return index != none ? prints_[index] : add(block, jump);
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  // A block's neighbouring jumps get neighbouring buckets, which suits the cache.
  [[nodiscard]] std::size_t bucket(BlockIndex block, Jump jump) const {
    const std::uint64_t scattered = block * std::uint64_t{0x9E3779B97F4A7C15} >> shift_;
    return static_cast<std::size_t>(scattered + jump) & (buckets_.size() - 1);
  }

  [[nodiscard]] std::uint32_t find(BlockIndex block, Jump jump) const {
    std::uint32_t index = buckets_[bucket(block, jump)];
    while (index != none && (prints_[index].jump != jump || prints_[index].block != block)) {
      index = prints_[index].next_in_bucket;
    }
    return index;
  }

  StateWord& add(BlockIndex block, Jump jump);
  void link(std::uint32_t index);
  void rehash(std::size_t bucket_count);

  std::vector<StateWord> prints_;
  std::vector<std::uint32_t> buckets_;  // a power of two of them
  int shift_ = 0;                       // takes a word's top bits to a bucket number
};

}  // namespace frogjump
