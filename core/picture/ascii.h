// A river as ASCII text, at most 80 columns wide and 60 lines long.
#pragma once

#include <string>

#include "core/river.h"

namespace frogjump {

std::string draw(const River& river);

}  // namespace frogjump
