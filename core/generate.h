// Rivers made from a seed. Users store and index them, so the river of a seed must never change,
// whatever the compiler, platform or release. No edit may add, remove or reorder a random draw.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/river.h"

namespace frogjump {

// A kind's number picks its stream of random numbers, so this order must never change.
enum class RiverKind { crossable, unique, blocked, stress, tight, fast };

// Throws InputError for any other name.
RiverKind river_kind_named(std::string_view name);

// Throws InputError if no river of this kind has that many stones.
void check_stone_count(std::int64_t stone_count, RiverKind kind);

// `stone_count` must have passed check_stone_count.
River generate(std::int64_t stone_count, std::int64_t seed, RiverKind kind);

}  // namespace frogjump
