#include "core/answer/grade.h"

#include <cstddef>
#include <span>
#include <utility>

namespace frogjump {
namespace {

std::string rule_after(Jump last_jump) {
  if (last_jump == 0) return "the first jump must be 1";
  return "after a jump of " + std::to_string(last_jump) + " the next must be from " +
         std::to_string(shortest_after(last_jump)) + " to " +
         std::to_string(longest_after(last_jump));
}

Attempt walk(const River& river, std::span<const Position> positions) {
  Route legal;
  const auto wrong = [&](std::string cause) {
    const Position position = positions[legal.size()];
    return Attempt{Attempt::End::wrong, std::move(legal), position, std::move(cause)};
  };
  if (positions.front() != river[0]) {
    return wrong("is not the first stone; the frog starts on " + std::to_string(river[0]));
  }

  legal.push_back(0);
  Frog frog;
  for (const Position position : positions.subspan(1)) {
    const std::optional<std::size_t> stone = river.stone_at(position);
    if (!stone) return wrong("is in the water; no stone lies there");
    if (*stone <= frog.stone) {
      return wrong("is not ahead of " + std::to_string(river[frog.stone]) +
                   "; the frog only jumps forward");
    }
    const Jump jump = river.distance(frog.stone, *stone);
    if (jump < shortest_after(frog.last_jump) || jump > longest_after(frog.last_jump)) {
      return wrong("takes a jump of " + std::to_string(jump) + "; " + rule_after(frog.last_jump));
    }
    frog = {*stone, jump};
    legal.push_back(*stone);
  }
  return {frog.stone == river.last() ? Attempt::End::crossed : Attempt::End::short_of_goal,
          std::move(legal), 0, ""};
}

}  // namespace

Attempt follow(const River& river, std::optional<Input> answer) {
  if (!answer) return {Attempt::End::nothing, {}, 0, "no route was given"};
  try {
    return walk(river, read_list(*answer, ListKind::route));
  } catch (const InputError& error) {
    return {error.lists_nothing ? Attempt::End::nothing : Attempt::End::unreadable,
            {},
            0,
            std::string("the route is unreadable: ") + error.what()};
  }
}

std::optional<std::string> first_fault(const River& river, const Attempt& attempt) {
  if (attempt.end == Attempt::End::crossed) return std::nullopt;
  if (attempt.end == Attempt::End::wrong) {
    return element("route", attempt.legal.size(), attempt.wrong) + " " + attempt.cause;
  }
  if (attempt.end == Attempt::End::short_of_goal) {
    return element("route", attempt.legal.size() - 1, river[attempt.legal.back()]) +
           " stops short of the last stone, " + std::to_string(river[river.last()]);
  }
  return attempt.cause;
}

}  // namespace frogjump
