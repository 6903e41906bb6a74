// Where one more stone would get the frog across.
#pragma once

#include <vector>

#include "core/river.h"

namespace frogjump {

// The cells of water where one new stone would make a blocked river crossable, in order. None if
// there is a route already.
//
// A route stands on the new stone once. So this lets the frog land in the water once, and asks
// where the frogs that then finish had landed. One sweep finds the ordinary states. The frogs that
// go from those by way of the water onto a stone join a second sweep, whose backward pass marks the
// frogs that finish. The cost is that of two sweeps and a pass, however many cells there are to
// try.
std::vector<Position> mending_cells(const River& river);

}  // namespace frogjump
