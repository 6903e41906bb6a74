// Yes or no, fast: two cheap tries, then the sweep, which decides every river.
#pragma once

#include "core/river.h"

namespace frogjump {

bool can_cross(const River& river);

// Whether some gap is wider than any run-up before it could clear.
bool has_hopeless_gap(const River& river);

}  // namespace frogjump
