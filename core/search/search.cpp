#include "core/search/search.h"

#include <algorithm>
#include <limits>

namespace frogjump {

Search::Search(const River& river, const Scope& scope)
    : river_(river),
      blocks_(river),
      states_(river.size()),
      first_(river.size()),
      visited_(blocks_.size()) {
  std::vector<Group> groups;
  groups.reserve(block_width / 2);
  fresh_.reserve(block_width / 2);

  const Place place = blocks_.place_of(river[scope.start.stone]);
  arrive({scope.start.last_jump, place.block, place.cell}, 0, 0);
  while (!fresh_.empty() && !(scope.until_crossed && crossed())) {
    thin_out(scope);
    groups.swap(fresh_);
    fresh_.clear();
    ++round_;
    play_round(groups);
  }
}

void Search::thin_out(const Scope& scope) {
  if (fresh_.size() > scope.width) {
    fresh_.resize(scope.width);
    narrowed_ = true;
  }
  if (!scope.deadline) return;
  // At best, a frog speeds up with each jump that it has left, from the last cell of its block.
  const Jump left = *scope.deadline - std::min<Jump>(round_, *scope.deadline);
  const Jump goal = river_.distance(0, river_.last());
  std::erase_if(fresh_, [&](const Group& group) {
    return blocks_.offset(group.block) + block_width + left * group.jump + left * (left + 1) / 2 <=
           goal;
  });
}

// A window of three neighbouring jumps slides down the groups. So each jump is made once from each
// block, and the finds come out in the order that the next round needs.
void Search::play_round(std::span<const Group> groups) {
  const Group* const end = groups.data() + groups.size();
  Window window{groups.data(), groups.data(), groups.data(), groups.data()};
  for (Jump jump = 0; window.slowing != end; --jump) {
    if (window.slowing == window.speeding) jump = longest_after(window.speeding->jump);
    if (jump == 0) return;
    while (window.end != end && window.end->jump == jump - 1) ++window.end;
    jump_all(window, jump);
    window = {window.steady, window.speeding, window.end, window.end};
  }
}

// Merges the window's three lists by block.
inline void Search::jump_all(const Window& window, Jump jump) {
  constexpr BlockIndex no_block = std::numeric_limits<BlockIndex>::max();
  for (Window next = window;;) {
    const BlockIndex slowing = next.slowing != window.steady ? next.slowing->block : no_block;
    const BlockIndex steady = next.steady != window.speeding ? next.steady->block : no_block;
    const BlockIndex speeding = next.speeding != window.end ? next.speeding->block : no_block;
    const BlockIndex block = std::min(slowing, std::min(steady, speeding));
    if (block == no_block) return;
    jump_from(block, jump, slowing == block ? next.slowing++->frogs : 0,
              steady == block ? next.steady++->frogs : 0,
              speeding == block ? next.speeding++->frogs : 0);
  }
}

inline void Search::jump_from(BlockIndex block, Jump jump, Cells slowing, Cells steady,
                              Cells speeding) {
  const Targets targets = blocks_.targets(block, jump);
  const Cells all = slowing | steady | speeding;
  if (const Cells frogs = into_nearer(all, jump) & targets.nearer.stones) {
    arrive({jump, targets.nearer.block, frogs}, into_nearer(slowing | steady, jump),
           into_nearer(slowing, jump));
  }
  if (const Cells frogs = into_farther(all, jump) & targets.farther.stones) {
    arrive({jump, targets.farther.block, frogs}, into_farther(slowing | steady, jump),
           into_farther(slowing, jump));
  }
}

// Where frogs meet, the one whose jump before was the longest leaves the note.
inline void Search::arrive(Group group, Cells not_sped_up, Cells slowed) {
  StateWord& print = states_.find_or_add(group.block, group.jump);
  group.frogs &= ~frogs_of(print);
  if (group.frogs == 0) return;
  print.not_sped_up |= group.frogs & not_sped_up;
  print.not_slowed |= group.frogs & ~slowed;

  if (!fresh_.empty() && fresh_.back().jump == group.jump && fresh_.back().block == group.block) {
    fresh_.back().frogs |= group.frogs;
  } else {
    fresh_.push_back(group);
  }
  if ((group.frogs & ~visited_[group.block]) != 0) note_first_arrivals(fresh_.back());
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
    const StateWord& print = states_.at(first_[stone].block, jump);
    const Cells cell = blocks_.cell_of(river_[stone]);
    stone = river_.takeoff(stone, jump, stone);
    jump = jump_before(print, cell);
  }
  route[0] = stone;
  return route;
}

}  // namespace frogjump
