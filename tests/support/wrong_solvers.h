// Solvers with the slips that people make, for rivers that start at 0.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "tests/support/brute_force.h"

namespace frogjump::test {

struct Try {
  std::int64_t index;
  std::int64_t position;
  std::int64_t jump;
};

// Depth first, with a memo. As it stands, it is right.
struct Backtracker {
  std::vector<std::int64_t> changes = {1, 0, -1};  // in the order tried
  std::int64_t shortest = 1;
  std::int64_t longest = INT32_MAX;
  std::int64_t jump_before_start = 0;
  bool goes_back = true;  // after a dead end
  std::function<std::int64_t(Try)> key = [](Try at) { return at.index * 1'000'000 + at.jump; };
};

// No answer stands for a time-out.
inline std::optional<bool> solve(const Backtracker& solver, const Stones& stones) {
  std::set<std::int64_t> met;
  std::vector<Try> stack = {{0, 0, solver.jump_before_start}};
  for (int steps = 0; !stack.empty(); ++steps) {
    const Try here = stack.back();
    stack.resize(solver.goes_back ? stack.size() - 1 : 0);
    if (here.position == stones.back()) return true;
    if (steps > 300'000) return std::nullopt;
    if (solver.key && !met.insert(solver.key(here)).second) continue;
    for (auto change = solver.changes.rbegin(); change != solver.changes.rend(); ++change) {
      const std::int64_t jump = here.jump + *change;
      const auto stone = std::ranges::lower_bound(stones, here.position + jump);
      if (stone == stones.end() || *stone != here.position + jump) continue;
      if (jump < solver.shortest || jump > solver.longest) continue;
      stack.push_back({stone - stones.begin(), *stone, jump});
    }
  }
  return false;
}

inline bool always_longest(const Stones& stones) {
  return solve({.goes_back = false}, stones) == true;
}

inline bool each_stone_once(const Stones& stones) {
  return solve({.key = [](Try at) { return at.index; }}, stones) == true;
}

// Keeps the slowest and the fastest arrival at each stone, and takes all between for possible.
inline bool every_speed_in_between(const Stones& stones) {
  std::map<std::int64_t, std::set<std::int64_t>> arrivals = {{0, {0}}};
  for (const auto& [position, jumps] : arrivals) {
    for (std::int64_t jump = std::max<std::int64_t>(*jumps.begin() - 1, 1);
         jump <= *jumps.rbegin() + 1; ++jump) {
      if (std::ranges::binary_search(stones, position + jump))
        arrivals[position + jump].insert(jump);
    }
  }
  return arrivals.contains(stones.back());
}

// Keeps one arrival for each stone: the first, unless a later one `replaces` it.
template <typename Replaces>
bool keeping_one_arrival(const Stones& stones) {
  std::map<std::int64_t, std::int64_t> arrivals = {{0, 0}};
  for (const auto& [position, last] : arrivals) {
    for (std::int64_t jump = std::max<std::int64_t>(last - 1, 1); jump <= last + 1; ++jump) {
      if (!std::ranges::binary_search(stones, position + jump)) continue;
      std::int64_t& kept = arrivals.try_emplace(position + jump, jump).first->second;
      if (Replaces{}(jump, kept)) kept = jump;
    }
  }
  return arrivals.contains(stones.back());
}

inline constexpr auto only_fastest = keeping_one_arrival<std::greater<>>;
inline constexpr auto only_slowest = keeping_one_arrival<std::less<>>;

}  // namespace frogjump::test
