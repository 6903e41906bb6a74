#include "tests/bench/rivals.h"

#include <cstddef>
#include <vector>

namespace frogjump::test {

bool textbook_can_cross(const River& river) {
  const std::size_t size = river.size();
  // may_jump[stone * columns + k]: whether the frog can leave the stone with a jump of k.
  const std::size_t columns = size + 2;
  std::vector<char> may_jump(size * columns);
  may_jump[1] = 1;
  bool reached = true;
  for (std::size_t to = 1; to < size; ++to) {
    reached = false;
    for (std::size_t from = to; from-- > 0;) {
      if (river.distance(from, to) > size) break;
      const auto jump = static_cast<std::size_t>(river.distance(from, to));
      if (may_jump[from * columns + jump] == 0) continue;
      reached = true;
      for (std::size_t next = jump - 1; next <= jump + 1; ++next) may_jump[to * columns + next] = 1;
    }
  }
  return reached;
}

}  // namespace frogjump::test
