// What someone without frogjump would write.
#pragma once

#include <string_view>

#include "core/river.h"

namespace frogjump::test {

// The textbook's table of stones by jumps, in O(n^2) time and memory.
bool textbook_can_cross(const River& river);

// How many rows of `puzzles` can be crossed, in plain SQL.
inline constexpr std::string_view recursive_cte = R"(
  SELECT sum((
    WITH RECURSIVE
      stone(position) AS (SELECT value FROM json_each(stones)),
      frog(position, jump) AS (
        SELECT stones ->> 0, 0
        UNION
        SELECT position + jump + change, jump + change
        FROM frog, (SELECT -1 AS change UNION ALL SELECT 0 UNION ALL SELECT 1)
        WHERE jump + change > 0 AND position + jump + change IN stone)
    SELECT max(position) = stones ->> '$[#-1]' FROM frog))
  FROM puzzles)";

}  // namespace frogjump::test
