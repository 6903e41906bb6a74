// A quick try at can_cross: depth first, longest jump first, on a small budget.
//
// Every route that the probe finds is real, and it says no only after trying every jump that might
// work, so any answer that it gives is right. It remembers only the latest jump onto each stone.
// That makes a step cheap, but the worst case exponential, so it gives up after a number of steps
// that is linear in the stones.
#pragma once

#include <optional>

#include "core/river.h"

namespace frogjump {

// No answer if the budget runs out. The frog must be one that can be reached from the first stone.
std::optional<bool> probe(const River& river, Frog frog = {});

}  // namespace frogjump
