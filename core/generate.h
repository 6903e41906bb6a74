// Seeded rivers. Users store and index them, so what a seed gives must never change: not with the
// compiler, the platform or the release. That rules out any edit here that alters a draw or its
// order.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/river.h"

namespace frogjump {

// The order is part of what a seed gives.
enum class RiverKind { crossable, unique, blocked, stress, tight, fast };

// Throws InputError for any other name.
RiverKind river_kind_named(std::string_view name);

// Throws InputError if no river of this kind has that many stones.
void check_stone_count(std::int64_t stone_count, RiverKind kind);

// For a count that has passed that check.
River generate(std::int64_t stone_count, std::int64_t seed, RiverKind kind);

}  // namespace frogjump
