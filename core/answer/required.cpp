#include "core/answer/required.h"

#include <algorithm>

#include "core/answer/reach.h"
#include "core/sweep/arrivals.h"

namespace frogjump {
namespace {

// For each stone, the longest jump with which some route lands on it, or 0 if no route does.
std::vector<Jump> longest_jumps_on_routes(const ArrivalsByBlock& states) {
  const std::vector<Cells> finishers = find_finishers(states);
  std::vector<Jump> longest(states.river().size());
  for (BlockIndex block = 0; block < states.blocks().size(); ++block) {
    Cells done = 0;  // the arrivals are taken longest jump first, so a cell's first is its longest
    for (std::size_t index = states.first_of(block + 1); index-- > states.first_of(block);) {
      for_each_cell(finishers[index] & ~done, [&](Cells cell) {
        longest[states.blocks().stone_on({block, cell})] = states.arrivals()[index].jump;
      });
      done |= finishers[index];
    }
  }
  return longest;
}

}  // namespace

std::vector<std::size_t> required_stones(const River& river) {
  const ArrivalsByBlock states(river);
  if (!states.crossed()) return {};

  const std::vector<Jump> longest = longest_jumps_on_routes(states);
  std::vector<std::size_t> required;
  Position earliest_takeoff = river[river.last()];  // of the jumps that land beyond `stone`
  for (std::size_t stone = river.size(); stone-- > 0;) {
    if (river[stone] <= earliest_takeoff) required.push_back(stone);
    const Position takeoff = river[stone] - static_cast<Position>(longest[stone]);
    earliest_takeoff = std::min(earliest_takeoff, takeoff);
  }
  std::ranges::reverse(required);
  return required;
}

}  // namespace frogjump
