// The puzzle solved as plainly as possible, sharing no code with the core. It tries every jump from
// every state, and finds the best route by comparing whole routes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace frogjump::test {

using Stones = std::vector<std::int64_t>;

class BruteForce {
 public:
  // For a frog on stone `start` whose last jump was `last_jump`.
  explicit BruteForce(Stones stones, std::size_t start = 0, std::uint64_t last_jump = 0);

  [[nodiscard]] bool reaches(std::size_t stone) const { return !states_[stone].empty(); }
  [[nodiscard]] bool crosses() const { return reaches(stones_.size() - 1); }
  [[nodiscard]] bool on_route(std::size_t stone) const;
  [[nodiscard]] double route_count() const;
  [[nodiscard]] std::size_t state_count() const;
  [[nodiscard]] std::size_t farthest() const;
  [[nodiscard]] std::set<std::uint64_t> jumps_from(std::size_t stone) const;

  // For each jump that lands on the stone, whether the frog can finish after it.
  [[nodiscard]] std::map<std::uint64_t, bool> arrivals_on(std::size_t stone) const;

  [[nodiscard]] Stones legal_start_of(const Stones& route) const;

  // Stone indexes.
  [[nodiscard]] std::optional<std::vector<std::size_t>> best_route_to(std::size_t stone) const;

 private:
  using Route = std::vector<std::size_t>;

  struct State {
    Route best;
    double ways = 0;
    bool finishes = false;
  };

  [[nodiscard]] std::uint64_t distance(std::size_t from, std::size_t to) const;
  [[nodiscard]] std::vector<std::size_t> moves(std::size_t stone, std::uint64_t last_jump) const;

  Stones stones_;
  std::vector<std::map<std::uint64_t, State>> states_;  // by stone, then by last jump
};

}  // namespace frogjump::test
