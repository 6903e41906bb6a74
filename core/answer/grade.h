// Checks a route that someone else found.
#pragma once

#include <optional>
#include <string>

#include "core/read/read.h"
#include "core/river.h"

namespace frogjump {

// Nothing if the answer is a legal route, best or not. Otherwise a message about its first fault.
std::optional<std::string> grade(const River& river, Input answer);

}  // namespace frogjump
