// A river as a self-contained SVG document. It paints its own background, so it reads on any page,
// and each kind of stone has its own shape as well as its own colour.
#pragma once

#include <string>

#include "core/river.h"

namespace frogjump {

std::string to_svg(const River& river);

}  // namespace frogjump
