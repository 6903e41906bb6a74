// Follows a route that someone else found, for as long as it keeps to the rules.
#pragma once

#include <optional>
#include <string>

#include "core/read/read.h"
#include "core/river.h"

namespace frogjump {

// `legal` is empty if the attempt ends in `nothing` or `unreadable`, or starts on the wrong stone.
struct Attempt {
  enum class End {
    nothing,  // no route was given, or a blank or empty one
    unreadable,
    wrong,  // at a start or a jump that breaks a rule
    short_of_goal,
    crossed,
  };

  End end = End::nothing;
  Route legal;         // its longest legal start
  Position wrong = 0;  // the position after that, if it went wrong
  std::string cause;   // what is wrong with that position, or why there is no route to follow
};

Attempt follow(const River& river, std::optional<Input> answer);

// Nothing if the attempt is a legal route, best or not. Otherwise a message about its first fault.
std::optional<std::string> first_fault(const River& river, const Attempt& attempt);

}  // namespace frogjump
