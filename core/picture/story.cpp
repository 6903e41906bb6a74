#include "core/picture/story.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/answer/explain.h"
#include "core/answer/reach.h"
#include "core/message.h"

namespace frogjump {
namespace {

// Jumps from a stone, all of which end in one stretch of water.
void add_miss_ahead(Story& story, const River& river, Mark mark, std::size_t from,
                    JumpRange jumps) {
  std::size_t stone = from + 1;
  while (stone < river.size() && river.distance(from, stone) < jumps.shortest) ++stone;
  const Jump cell = jumps.shortest - river.distance(from, stone - 1) - 1;
  const Jump cells = jumps.longest - jumps.shortest + 1;
  std::string label = std::to_string(jumps.shortest);
  if (cells > 1) label += "-" + std::to_string(jumps.longest);
  story.misses.push_back({mark, stone, false, cell, cells, label});
  if (stone == river.size()) story.water_after = cell + cells;
}

// The jumps that come closest to the next stone, from before it and from beyond it.
void add_nearest_misses(Story& story, const River& river, const Impasse& impasse) {
  constexpr std::size_t each_side = 2;
  const Jump to_next = river.distance(impasse.stone, impasse.stone + 1);
  const auto too_short = static_cast<std::size_t>(
      std::ranges::lower_bound(impasse.jumps, to_next, {}, &JumpRange::shortest) -
      impasse.jumps.begin());
  const std::size_t end = std::min(too_short + each_side, impasse.jumps.size());
  for (std::size_t range = too_short - std::min(too_short, each_side); range < end; ++range) {
    add_miss_ahead(story, river, Mark::miss, impasse.stone, impasse.jumps[range]);
  }
}

void add_wrong_landing(Story& story, const River& river, Position landing) {
  const std::span<const Position> stones = river.positions();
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

std::string headline_of(const River& river, const Attempt& attempt) {
  const Route& legal = attempt.legal;
  const std::string here = std::to_string(river[legal.empty() ? 0 : legal.back()]);
  const std::string goal = std::to_string(river[river.last()]);
  const Jump last_jump = last_jump_of(legal, river);
  switch (attempt.end) {
    case Attempt::End::nothing:
      return "Can the frog get from " + here + " to " + goal + "?";
    case Attempt::End::unreadable:
      return attempt.cause;
    case Attempt::End::wrong:
      return (legal.empty() ? "Wrong start: " : "Wrong jump from " + here + ": ") +
             std::to_string(attempt.wrong) + " " + attempt.cause + ".";
    case Attempt::End::short_of_goal:
      return "The frog is on " + here + ", heading for " + goal + ". It can jump " +
             list_jumps({{shortest_after(last_jump), longest_after(last_jump)}}) + ".";
    case Attempt::End::crossed:
      break;
  }
  return "The frog has crossed in " + counted(legal.size() - 1, "jump") + ".";
}

}  // namespace

Story tell_solution(const River& river) {
  Story story;
  Search search = Search::complete(river);
  const bool crossed = search.crossed();
  story.route = search.best_route_to(search.farthest());
  if (crossed) {
    story.headline = explain(search);
  } else {
    const Impasse impasse = find_impasse(search);
    story.headline = explain(river, impasse);
    add_nearest_misses(story, river, impasse);
  }

  for (const StoneReach& stone : reach_of(std::move(search))) {
    Mark mark = stone.on_route ? Mark::other_route : Mark::trap;
    if (!crossed) mark = Mark::reachable;
    story.marks.push_back(stone.min_jumps ? mark : Mark::unreachable);
  }
  for (const std::size_t stone : story.route) {
    story.marks[stone] = crossed ? Mark::best_route : Mark::best_try;
  }
  if (!crossed) story.marks[story.route.back()] = Mark::stuck;
  return story;
}

Story tell_attempt(const River& river, const Attempt& attempt) {
  Story story;
  story.headline = headline_of(river, attempt);
  story.footnote =
      "The first jump is 1. Each later one is as long as the last, or 1 shorter or longer. The "
      "frog "
      "only goes forward, and must land on a stone.";
  story.route = attempt.legal;
  story.marks.assign(river.size(), Mark::stone);
  for (const std::size_t stone : story.route) story.marks[stone] = Mark::stood_on;
  story.marks[story.route.empty() ? 0 : story.route.back()] = Mark::frog;
  if (attempt.end == Attempt::End::wrong) add_wrong_landing(story, river, attempt.wrong);
  return story;
}

std::string_view meaning_of(Mark mark) {
  switch (mark) {
    case Mark::frog:
      return "the frog";
    case Mark::stood_on:
      return "stood on";
    case Mark::stone:
      return "stone";
    case Mark::best_route:
      return "on the best route";
    case Mark::other_route:
      return "on another route";
    case Mark::trap:
      return "trap";
    case Mark::best_try:
      return "on the farthest try";
    case Mark::stuck:
      return "stuck here";
    case Mark::reachable:
      return "also within reach";
    case Mark::unreachable:
      return "out of reach";
    case Mark::miss:
      return "where its next jumps end";
    case Mark::wrong:
      return "wrong";
    case Mark::water:
      return "water";
    case Mark::wide_water:
      return "cells of water, shortened";
    case Mark::left_out:
      return "stones left out";
  }
  return "";
}

}  // namespace frogjump
