#include "core/picture/story.h"

#include <algorithm>

#include "core/answer/explain.h"
#include "core/answer/reach.h"
#include "core/answer/route.h"
#include "core/message.h"

namespace frogjump {
namespace {

// The first stone that is at least this far from `from`, or the river's size if there is none.
std::size_t first_stone_at(const River& river, std::size_t from, Jump distance) {
  std::size_t stone = from + 1;
  while (stone < river.size() && river.distance(from, stone) < distance) ++stone;
  return stone;
}

// Adds jumps from a stone, all of which must end in one stretch of water.
void add_miss_ahead(Story& story, const River& river, std::size_t from, JumpRange jumps) {
  const std::size_t stone = first_stone_at(river, from, jumps.shortest);
  const Jump cell = jumps.shortest - river.distance(from, stone - 1) - 1;
  const Jump cells = jumps.longest - jumps.shortest + 1;
  std::string label = std::to_string(jumps.shortest);
  if (cells > 1) label += "-" + std::to_string(jumps.longest);
  story.misses.push_back({Mark::miss, stone, false, cell, cells, label});
  if (stone == river.size()) story.water_after = cell + cells;
}

JumpRange jumps_after(const Route& route, const River& river) {
  const Jump last_jump = last_jump_of(route, river);
  return {shortest_after(last_jump), longest_after(last_jump)};
}

void add_wrong_landing(Story& story, const River& river, Position landing) {
  const Stones& stones = river.positions();
  const auto stone =
      static_cast<std::size_t>(std::ranges::lower_bound(stones, landing) - stones.begin());
  const bool is_on_stone = stone < river.size() && river[stone] == landing;
  const Jump cell = stone > 0 ? jump_between(river[stone - 1], landing) - 1 : 0;
  std::string label;
  if (!story.route.empty() && landing > river[story.route.back()]) {
    label = std::to_string(jump_between(river[story.route.back()], landing));
  }
  story.misses.push_back({Mark::wrong, stone, is_on_stone, is_on_stone ? 0 : cell, 1, label});
  if (stone == 0) story.water_before = jump_between(landing, river[0]);
  if (stone == river.size()) story.water_after = cell + 1;
}

// Whether no stone lies where any of the frog's next jumps would end. Seeing that takes no search.
bool is_stuck(const River& river, std::size_t stone, JumpRange jumps) {
  const std::size_t next = first_stone_at(river, stone, jumps.shortest);
  return next == river.size() || river.distance(stone, next) > jumps.longest;
}

std::string headline_of(const River& river, const Attempt& attempt, JumpRange next, bool stuck) {
  const Route& legal = attempt.legal;
  const std::string here = std::to_string(river[legal.empty() ? 0 : legal.back()]);
  const std::string goal = std::to_string(river[river.last()]);
  switch (attempt.end) {
    case Attempt::End::nothing:
      return "Can the frog get from " + here + " to " + goal +
             "? Hand in a route, or \"no route\".";
    case Attempt::End::unreadable:
      return attempt.cause;
    case Attempt::End::wrong:
      return (legal.empty() ? "Wrong start: " : "Wrong jump from " + here + ": ") +
             std::to_string(attempt.wrong) + " " + attempt.cause + ".";
    case Attempt::End::short_of_goal:
      return stuck ? "The frog is stuck on " + here + ": no stone is " + list_jumps({next}) +
                         " ahead."
                   : "The frog is on " + here + ", heading for " + goal + ". It can jump " +
                         list_jumps({next}) + ".";
    case Attempt::End::crossed:
      break;
  }
  return "The frog has crossed in " + counted(legal.size() - 1, "jump") + ".";
}

}  // namespace

Story tell_solution(const River& river) {
  Story story;
  story.route = best_try(river);
  const ArrivalsByBlock states(river);
  const bool crossed = states.crossed();
  if (crossed) {
    story.headline = explain(story.route);
  } else {
    const Impasse impasse = find_impasse(states);
    story.headline = explain(river, impasse, std::to_string(river[impasse.stone]));
    // Only the jumps that follow the drawn try are crossed. Others would seem to break the rule.
    const JumpRange next = jumps_after(story.route, river);
    add_miss_ahead(story, river, impasse.stone, next);
    if (impasse.jumps.front().shortest < next.shortest ||
        impasse.jumps.back().longest > next.longest) {
      story.footnote =
          "Other tries get as far with other last jumps, and all their next jumps miss too.";
    }
  }

  for (const StoneReach& stone : reach_of(states)) {
    Mark mark = stone.on_route ? Mark::other_route : Mark::trap;
    if (!crossed) mark = Mark::reachable;
    story.marks.push_back(stone.reachable ? mark : Mark::unreachable);
  }
  for (const std::size_t stone : story.route) {
    story.marks[stone] = crossed ? Mark::best_route : Mark::best_try;
  }
  if (!crossed) story.marks[story.route.back()] = Mark::stuck;
  return story;
}

Story tell_attempt(const River& river, const Attempt& attempt) {
  const std::size_t frog = attempt.legal.empty() ? 0 : attempt.legal.back();
  const JumpRange next = jumps_after(attempt.legal, river);
  const bool stuck = attempt.end == Attempt::End::short_of_goal && is_stuck(river, frog, next);

  Story story;
  story.headline = headline_of(river, attempt, next, stuck);
  story.footnote =
      "The first jump is 1. Each later one is as long as the last, or 1 shorter or longer. The "
      "frog only goes forward, and must land on a stone.";
  story.route = attempt.legal;
  story.marks.assign(river.size(), Mark::stone);
  for (const std::size_t stone : story.route) story.marks[stone] = Mark::stood_on;
  story.marks[frog] = stuck ? Mark::stuck_frog : Mark::frog;
  if (stuck) add_miss_ahead(story, river, frog, next);
  if (attempt.end == Attempt::End::wrong) add_wrong_landing(story, river, attempt.wrong);
  return story;
}

}  // namespace frogjump
