// Rivers aimed at memo keys that give two states the same name.
//
// Such a solver takes the second state that it meets for the first, and does not try it. So each
// river leads to both states, and only one of them can go on to the last stone. Which of the two a
// solver meets first depends on the order of its search, so every clash gets a river for each
// winner.
#pragma once

#include "core/suite/suite.h"

namespace frogjump {

// All can be crossed, and none has more than 200 stones.
Suite clash_rivers();

// Eight more, for keys such as index * 1000 + jump, which clash only on a long river.
Suite long_clash_rivers();

}  // namespace frogjump
