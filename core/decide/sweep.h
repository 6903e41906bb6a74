// The search behind can_cross that decides any river.
//
// It visits the blocks from first to last and knows, for the current one, the cells on which frogs
// arrive with each jump. Frogs only move forward, so once the earlier blocks are done, all that is
// missing are the jumps within this block, and those are repeated until they add nothing. The time
// is about one step for each (block, jump) that occurs. The memory is that of the frogs in the air.
#pragma once

#include <optional>

#include "core/river.h"

namespace frogjump {

// Says whether this frog can cross, if it can tell.
using Shortcut = std::optional<bool> (*)(const River& river, Frog frog);

// Words pay off on crowds. The first time that a crowd thins out to a single frog, the sweep offers
// the rest of the river to `shortcut`, if there is one.
bool sweep(const River& river, Shortcut shortcut = nullptr);

}  // namespace frogjump
