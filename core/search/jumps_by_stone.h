// A search's states, sorted so that they can be looked up by stone.
#pragma once

#include <cstddef>
#include <vector>

#include "core/search/search.h"

namespace frogjump {

class JumpsByStone {
 public:
  // The search must outlive this.
  explicit JumpsByStone(const Search& search);

  // Sets `jumps` to those with which the frog can land on the stone, shortest first.
  void jumps_onto(std::size_t stone, std::vector<Jump>& jumps) const;

 private:
  struct Entry {
    Jump jump;
    Cells frogs;
  };

  const Search& search_;
  std::vector<Entry> entries_;       // by block, then by jump
  std::vector<std::size_t> starts_;  // of each block's entries, and then their end
};

}  // namespace frogjump
