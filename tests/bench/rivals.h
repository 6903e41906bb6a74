// What someone without frogjump would write.
#pragma once

#include <string_view>

#include "core/river.h"

namespace frogjump::test {

// The textbook's table of stones by jumps, in O(n^2) time and memory.
bool textbook_can_cross(const River& river);

// can_cross(?1) in plain SQL. It takes one river, because as a correlated subquery over a table it
// would read the stones again for every state.
inline constexpr std::string_view recursive_cte = R"(
  WITH RECURSIVE
    stone(position) AS MATERIALIZED (SELECT value FROM json_each(?1)),
    frog(position, jump) AS (
      SELECT min(position), 0 FROM stone
      UNION
      SELECT position + jump + change, jump + change
      FROM frog, (SELECT -1 AS change UNION ALL SELECT 0 UNION ALL SELECT 1)
      WHERE jump + change > 0 AND position + jump + change IN stone)
  SELECT max(position) = (SELECT max(position) FROM stone) FROM frog)";

}  // namespace frogjump::test
