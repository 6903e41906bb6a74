#include "core/answer/grade.h"

#include <cstddef>
#include <span>

namespace frogjump {
namespace {

std::string rule_after(Jump last_jump) {
  if (last_jump == 0) return "the first jump must be 1";
  return "after a jump of " + std::to_string(last_jump) + " the next must be from " +
         std::to_string(shortest_after(last_jump)) + " to " +
         std::to_string(longest_after(last_jump));
}

std::optional<std::string> first_fault(const River& river, std::span<const Position> route) {
  const auto fault = [route](std::size_t step, const std::string& cause) {
    return element("route", step, route[step]) + " " + cause;
  };
  if (route.front() != river[0]) {
    return fault(0, "is not the first stone; the frog starts on " + std::to_string(river[0]));
  }

  Jump last_jump = 0;
  for (std::size_t step = 1; step < route.size(); ++step) {
    if (!river.stone_at(route[step])) return fault(step, "is in the water; no stone lies there");
    if (route[step] <= route[step - 1]) {
      return fault(step, "is not ahead of " + std::to_string(route[step - 1]) +
                             "; the frog only jumps forward");
    }
    const Jump jump = jump_between(route[step - 1], route[step]);
    if (jump < shortest_after(last_jump) || jump > longest_after(last_jump)) {
      return fault(step, "takes a jump of " + std::to_string(jump) + "; " + rule_after(last_jump));
    }
    last_jump = jump;
  }

  if (route.back() == river[river.last()]) return std::nullopt;
  return fault(route.size() - 1,
               "stops short of the last stone, " + std::to_string(river[river.last()]));
}

}  // namespace

std::optional<std::string> grade(const River& river, Input answer) {
  try {
    return first_fault(river, read_list(answer, ListKind::route));
  } catch (const InputError& error) {
    return std::string("the route is unreadable: ") + error.what();
  }
}

}  // namespace frogjump
