// Nearly every river of up to 8 stones on which two solvers could differ.
#include <algorithm>
#include <cstddef>
#include <limits>
#include <set>
#include <string>

#include "core/answer/reach.h"
#include "core/decide/can_cross.h"
#include "core/suite/suite.h"

namespace frogjump {
namespace {

constexpr std::size_t max_size = 8;

// Past the first stone that no frog can get to, a right solver sees nothing. A wrong one may, so up
// to this size a river also grows by every gap up to `wide_gap`, whether or not a frog is left.
constexpr std::size_t max_exhaustive_size = 5;
constexpr Position wide_gap = 4;

// A river grows by a stone on each cell that some frog can jump to or over, and on the cell after.
std::set<Stones> grow(const std::set<Stones>& rivers) {
  std::set<Stones> longer;
  for (const Stones& stones : rivers) {
    const auto farthest = static_cast<Position>(farthest_landing(River(stones)));
    Position limit = farthest > stones.back() ? farthest + 1 : 0;
    if (stones.size() < max_exhaustive_size) limit = std::max(limit, stones.back() + wide_gap);
    Stones next = stones;
    for (next.push_back(stones.back() + 1); next.back() <= limit; ++next.back())
      longer.insert(next);
  }
  return longer;
}

std::string name_of(const Stones& stones) {
  std::string name = "small";
  for (const Position stone : stones) name += "-" + std::to_string(stone);
  return name;
}

}  // namespace

Suite small_suite() {
  constexpr Position highest = std::numeric_limits<std::int32_t>::max();
  Suite suite;
  Stones far = {0, highest};
  std::set<Stones> rivers = {{0}};
  for (std::size_t size = 2; size <= max_size; ++size) {
    rivers = grow(rivers);
    for (const Stones& stones : rivers) suite.push_back({name_of(stones), "", stones});
    suite.push_back({name_of(far), "a table as long as the last position", far});
    if (size > 2) {
      Stones edge = far;
      edge[size - 2] = highest - 1;
      suite.push_back({name_of(edge), "a position plus a jump in 32 bits", edge});
    }
    far.insert(far.end() - 1, std::ssize(far) - 1);
  }
  return suite;
}

}  // namespace frogjump
