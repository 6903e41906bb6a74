// The stored form of a river or a route.
#pragma once

#include <span>
#include <string>

#include "core/river.h"

namespace frogjump {

// "[0,1,3]", with no white space.
std::string to_json(std::span<const Position> positions);

}  // namespace frogjump
