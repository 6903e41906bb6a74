// Yes or no, fast: cheap tries first, then a sweep that decides every river.
#pragma once

#include <optional>

#include "core/river.h"

namespace frogjump {

bool can_cross(const River& river);

// The stages of can_cross, named so that tests and the benchmark can run each alone.

// Depth first, longest jump first, on a small budget. No answer if the budget runs out.
// The frog must be one that can be reached from the first stone.
std::optional<bool> probe(const River& river, Frog frog = {});

// Whether some gap is wider than any run-up before it could clear.
bool has_hopeless_gap(const River& river);

}  // namespace frogjump
