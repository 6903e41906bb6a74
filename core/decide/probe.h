// A quick try at can_cross: depth first, longest jump first, on a small budget.
//
// Every route that it finds is real, and it says no only after trying every jump that might work,
// so any answer it gives is right. It recalls only the latest way onto each stone, which makes a
// step cheap and the worst case exponential. The budget turns that into linear time.
#pragma once

#include <optional>

#include "core/river.h"

namespace frogjump {

// No answer if the budget runs out. The frog must be one that can be reached from the first stone.
std::optional<bool> probe(const River& river, Frog frog = {});

}  // namespace frogjump
