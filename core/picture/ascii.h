// A picture as text, at most 80 columns wide and 60 lines long.
#pragma once

#include <string>

#include "core/picture/story.h"
#include "core/river.h"

namespace frogjump {

std::string to_ascii(const River& river, const Story& story);

}  // namespace frogjump
