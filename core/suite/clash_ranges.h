// Long rivers that each catch a whole range of memo keys, where one of clash.h is aimed at one key.
//
// Two frogs part at a fork. Only the winner can get to the last stone, and it has one route. The
// loser has so many states that, for any small width, one of them shares its key with one of the
// winner's. Each river comes twice, with either frog as the faster at the fork, so a depth-first
// search meets the loser first in one of them. The winner takes more jumps to get to its states, so
// a breadth-first search does too.
#pragma once

#include "core/suite/suite.h"

namespace frogjump {

// Four rivers. All can be crossed.
Suite clash_range_rivers();

}  // namespace frogjump
