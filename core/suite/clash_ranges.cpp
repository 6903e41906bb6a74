#include "core/suite/clash_ranges.h"

#include <cstdint>
#include <iterator>
#include <string>

#include "core/suite/trail.h"

namespace frogjump {
namespace {

constexpr std::int64_t most_stones = 2000;

struct Fork {
  Trail winner;
  Trail loser;
};

Fork fork_at(std::int64_t speed, bool winner_is_faster) {
  const std::int64_t change = winner_is_faster ? 1 : -1;
  return {Trail().change_to(speed).jump(speed + change),
          Trail().change_to(speed).jump(speed - change)};
}

// For position * width + jump. The winner lands at high speed in fields where the loser stands on
// every cell with every slow jump. The differences between their jumps cover every width up to 131.
Stones fields(bool winner_is_faster) {
  constexpr std::int64_t cells_before = 73;
  constexpr std::int64_t cells_after = 14;
  auto [winner, loser] = fork_at(10, winner_is_faster);
  winner.change_to(7).hold(126);
  Stones stones;
  for (const std::int64_t speed : {81, 94, 106, 121, 136, 207, 260}) {
    const Position field = winner.change_to(speed).end() - cells_before;
    stones =
        join(stones, Trail(loser).arrive(field, 11).jump(1, cells_before + cells_after).stones());
  }
  return join(stones, winner.jump(winner.speed() + 1).stones());
}

// For jump * width + position. The winner keeps a jump of 38 for over 2^16 cells. The loser keeps
// one of 39 for a while, and so starts from nearly every distance to the winner's stones.
Stones strides(bool winner_is_faster) {
  constexpr std::int64_t stride = 38;
  auto [winner, loser] = fork_at(13, winner_is_faster);
  winner.change_to(3).change_to(stride);
  loser.arrive(winner.end() + 25 * stride + 2, stride + 1).hold(stride - 4);
  winner.hold(most_stones - std::ssize(join(winner.stones(), loser.stones())));
  return join(winner.stones(), loser.stones());
}

}  // namespace

Suite clash_range_rivers() {
  Suite suite;
  for (const bool winner_is_faster : {true, false}) {
    const std::string fork = winner_is_faster ? "fast" : "slow";
    suite.push_back({"clash-fields-" + fork,
                     "a memo key of position or index * a small number + jump",
                     fields(winner_is_faster)});
    suite.push_back({"clash-strides-" + fork,
                     "a memo key of jump * a number + position or index; no jump of k",
                     strides(winner_is_faster)});
  }
  return suite;
}

}  // namespace frogjump
