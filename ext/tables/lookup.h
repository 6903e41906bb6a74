// The parts from which a table builds its Rows::find.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/river.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

// The number as an index into this many things, if it is one.
inline std::optional<std::size_t> index_below(std::size_t count, std::int64_t number) {
  if (number < 0 || std::cmp_greater_equal(number, count)) return std::nullopt;
  return static_cast<std::size_t>(number);
}

// The stone with this position, or else with this index.
inline std::optional<std::size_t> find_stone(const River& river, bool by_position,
                                             std::int64_t value) {
  return by_position ? river.stone_at(value) : index_below(river.size(), value);
}

inline RowRange only(std::optional<std::size_t> row) {
  return row ? RowRange{*row, *row + 1} : RowRange{};
}

// The row that has this value, in a table with a row for each of these ascending values.
template <typename Value>
RowRange row_with(std::optional<Value> value, const std::vector<Value>& values) {
  if (!value) return {};
  const auto found = std::ranges::lower_bound(values, *value);
  if (found == values.end() || *found != *value) return {};
  return only(static_cast<std::size_t>(found - values.begin()));
}

}  // namespace frogjump::ext
