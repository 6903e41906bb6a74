// The sweep's frogs that are in the air, in one linked list for each block on which they will land.
// All the lists share one array. Each of its entries is in exactly one block's list or in the list
// of spare entries, except entry 0, which stands for the end of a list.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/blocks.h"

namespace frogjump {

class Airborne {
 public:
  explicit Airborne(BlockIndex blocks) : first_(blocks, none), entries_(1) {}

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool bound_for(BlockIndex block) const { return first_[block] != none; }

  void add(BlockIndex block, std::size_t jump, Cells cells) {
    if (spare_ == none) {
      spare_ = static_cast<std::uint32_t>(entries_.size());
      entries_.emplace_back();
    }
    const std::uint32_t index = spare_;
    spare_ = entries_[index].next;
    entries_[index] = {cells, static_cast<std::uint32_t>(jump), first_[block]};
    first_[block] = index;
    ++size_;
  }

  // Empties the block's list, and calls `visit` with the jump and the cells of each entry.
  template <typename Visit>
  void take(BlockIndex block, Visit visit) {
    for (std::uint32_t index = std::exchange(first_[block], none); index != none;) {
      const Entry entry = entries_[index];
      entries_[index].next = spare_;
      spare_ = index;
      index = entry.next;
      --size_;
      visit(entry.jump, entry.cells);
    }
  }

 private:
  static constexpr std::uint32_t none = 0;

  struct Entry {
    Cells cells = 0;
    std::uint32_t jump = 0;
    std::uint32_t next = none;
  };

  std::vector<std::uint32_t> first_;
  std::vector<Entry> entries_;
  std::uint32_t spare_ = none;
  std::size_t size_ = 0;
};

}  // namespace frogjump
