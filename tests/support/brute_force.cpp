#include "tests/support/brute_force.h"

#include <algorithm>
#include <utility>

namespace frogjump::test {
namespace {

// Both end on the same stone, so the longer of two jumps starts from the earlier stone.
bool is_better(const std::vector<std::size_t>& route, const std::vector<std::size_t>& other) {
  if (other.empty()) return true;
  if (route.size() != other.size()) return route.size() < other.size();
  return std::ranges::lexicographical_compare(route.rbegin(), route.rend(), other.rbegin(),
                                              other.rend());
}

}  // namespace

BruteForce::BruteForce(Stones stones, std::size_t start, std::uint64_t last_jump)
    : stones_(std::move(stones)), states_(stones_.size()) {
  states_[start][last_jump] = {{start}, 1};
  for (std::size_t stone = start; stone < stones_.size(); ++stone) {
    for (const auto& [jump, state] : states_[stone]) {
      for (const std::size_t target : moves(stone, jump)) {
        State& next = states_[target][distance(stone, target)];
        next.ways += state.ways;
        Route route = state.best;
        route.push_back(target);
        if (is_better(route, next.best)) next.best = std::move(route);
      }
    }
  }

  for (std::size_t stone = stones_.size(); stone-- > start;) {
    for (auto& [jump, state] : states_[stone]) {
      state.finishes = stone + 1 == stones_.size();
      for (const std::size_t target : moves(stone, jump)) {
        state.finishes |= states_[target].at(distance(stone, target)).finishes;
      }
    }
  }
}

std::uint64_t BruteForce::distance(std::size_t from, std::size_t to) const {
  return static_cast<std::uint64_t>(stones_[to]) - static_cast<std::uint64_t>(stones_[from]);
}

std::vector<std::size_t> BruteForce::moves(std::size_t stone, std::uint64_t last_jump) const {
  std::vector<std::size_t> targets;
  for (std::size_t target = stone + 1; target < stones_.size(); ++target) {
    if (distance(stone, target) > last_jump + 1) break;
    if (distance(stone, target) + 1 >= last_jump) targets.push_back(target);
  }
  return targets;
}

bool BruteForce::on_route(std::size_t stone) const {
  return std::ranges::any_of(states_[stone],
                             [](const auto& entry) { return entry.second.finishes; });
}

double BruteForce::route_count() const {
  double count = 0;
  for (const auto& [jump, state] : states_.back()) count += state.ways;
  return count;
}

std::size_t BruteForce::state_count() const {
  std::size_t count = 0;
  for (const auto& states : states_) count += states.size();
  return count;
}

std::size_t BruteForce::farthest() const {
  std::size_t stone = stones_.size() - 1;
  while (!reaches(stone)) --stone;
  return stone;
}

std::set<std::uint64_t> BruteForce::jumps_from(std::size_t stone) const {
  std::set<std::uint64_t> jumps;
  for (const auto& [jump, state] : states_[stone]) {
    jumps.insert(jump + 1);
    if (jump >= 1) jumps.insert(jump);
    if (jump >= 2) jumps.insert(jump - 1);
  }
  return jumps;
}

std::map<std::uint64_t, bool> BruteForce::arrivals_on(std::size_t stone) const {
  std::map<std::uint64_t, bool> arrivals;
  for (const auto& [jump, state] : states_[stone]) arrivals[jump] = state.finishes;
  return arrivals;
}

Stones BruteForce::legal_start_of(const Stones& route) const {
  Stones legal;
  std::vector<std::size_t> choices = {0};
  std::size_t here = 0;
  for (const std::int64_t position : route) {
    const auto choice =
        std::ranges::find(choices, position, [this](std::size_t stone) { return stones_[stone]; });
    if (choice == choices.end()) break;
    legal.push_back(position);
    const std::size_t from = std::exchange(here, *choice);
    choices = moves(here, distance(from, here));
  }
  return legal;
}

std::optional<std::vector<std::size_t>> BruteForce::best_route_to(std::size_t stone) const {
  if (!reaches(stone)) return std::nullopt;
  Route best;
  for (const auto& [jump, state] : states_[stone]) {
    if (is_better(state.best, best)) best = state.best;
  }
  return best;
}

}  // namespace frogjump::test
