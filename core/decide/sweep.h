// The search behind can_cross that decides any river.
//
// It visits the blocks from first to last and knows, for the current one, the cells on which frogs
// arrive with each jump. Frogs only move forward, so once the earlier blocks are done, all that is
// missing are the jumps within this block, and those are repeated until they add nothing. The time
// is about one step for each (block, jump) that occurs. The memory is that of the frogs in the air.
#pragma once

#include "core/river.h"

namespace frogjump {

bool sweep(const River& river);

}  // namespace frogjump
