#include "core/search.h"

#include <algorithm>
#include <limits>

namespace frogjump {

Search::Search(const River& river, Until until, Frog start)
    : river_(river),
      blocks_(river),
      footprints_(river.size()),
      first_(river.size()),
      visited_(blocks_.size()) {
  std::vector<Group> groups;
  groups.reserve(block_width / 2);
  fresh_.reserve(block_width / 2);

  const Place place = blocks_.place_of(river[start.stone]);
  footprints_.find_or_add(place.block, start.last_jump).not_slowed = place.cell;
  fresh_.push_back({start.last_jump, place.block, place.cell});
  note_first_arrivals(fresh_.back());

  while (!fresh_.empty() && !(until == Until::crossed && crossed())) {
    groups.swap(fresh_);
    fresh_.clear();
    ++round_;
    play_round(groups);
  }
}

// A window of three neighbouring jumps slides down the groups, so each new jump is made once and
// the finds come out in the order that the next round needs.
void Search::play_round(std::span<const Group> groups) {
  std::span<const Group> slowing;
  std::span<const Group> steady;
  for (Jump jump = 0;; --jump) {
    if (slowing.empty() && steady.empty()) {
      if (groups.empty()) return;
      jump = longest_after(groups.front().jump);
    }
    if (jump == 0) return;

    std::size_t count = 0;
    while (count < groups.size() && groups[count].jump == jump - 1) ++count;
    const std::span<const Group> speeding = groups.first(count);
    groups = groups.subspan(count);

    jump_all(jump, slowing, steady, speeding);
    slowing = steady;
    steady = speeding;
  }
}

// Merges the three lists by block.
void Search::jump_all(Jump jump, std::span<const Group> slowing, std::span<const Group> steady,
                      std::span<const Group> speeding) {
  constexpr BlockIndex done = std::numeric_limits<BlockIndex>::max();
  const auto next_block = [](std::span<const Group> groups) {
    return groups.empty() ? done : groups.front().block;
  };
  for (;;) {
    const BlockIndex block =
        std::min({next_block(slowing), next_block(steady), next_block(speeding)});
    if (block == done) return;
    const auto take = [&](std::span<const Group>& groups) -> Cells {
      if (next_block(groups) != block) return 0;
      const Cells frogs = groups.front().frogs;
      groups = groups.subspan(1);
      return frogs;
    };
    jump_from({block, take(slowing), take(steady), take(speeding)}, jump);
  }
}

void Search::jump_from(const Takeoff& takeoff, Jump jump) {
  for (const Landing& landing : blocks_.landings(takeoff.block, jump)) {
    Cells frogs = land(landing, takeoff.slowing | takeoff.steady | takeoff.speeding);
    if (frogs == 0) continue;
    Footprint& print = footprints_.find_or_add(landing.block, jump);
    frogs &= ~frogs_of(print);
    if (frogs == 0) continue;

    // Where frogs meet, the one whose jump before was the longest leaves the note.
    print.not_sped_up |= frogs & land(landing, takeoff.slowing | takeoff.steady);
    print.not_slowed |= frogs & ~land(landing, takeoff.slowing);

    if (!fresh_.empty() && fresh_.back().jump == jump && fresh_.back().block == landing.block) {
      fresh_.back().frogs |= frogs;
    } else {
      fresh_.push_back({jump, landing.block, frogs});
    }
    if ((frogs & ~visited_[landing.block]) != 0) note_first_arrivals(fresh_.back());
  }
}

void Search::note_first_arrivals(const Group& group) {
  for (Cells cells = group.frogs & ~visited_[group.block]; cells != 0; cells &= cells - 1) {
    first_[blocks_.stone_on({group.block, cells & (~cells + 1)})] = {group.jump, group.block,
                                                                     round_};
  }
  visited_[group.block] |= group.frogs;
}

std::size_t Search::farthest() const {
  std::size_t stone = river_.last();
  while (!reached(stone)) --stone;
  return stone;
}

Route Search::best_route_to(std::size_t stone) const {
  Route route(min_jumps(stone) + 1);
  Jump jump = first_[stone].jump;
  for (std::size_t step = route.size() - 1; step > 0; --step) {
    route[step] = stone;
    const Footprint& print = footprints_.at(first_[stone].block, jump);
    while (river_.distance(stone, route[step]) < jump) --stone;
    jump = jump_before(print, blocks_.cell_of(river_[route[step]]));
  }
  route[0] = stone;
  return route;
}

}  // namespace frogjump
