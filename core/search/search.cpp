#include "core/search/search.h"

#include <algorithm>
#include <limits>

namespace frogjump {

// Adds those of the frogs that are new to the table and to this round's finds. Unless told to,
// Clang inlines neither this function nor the next, and the search is then half as fast.
[[gnu::always_inline]] inline void Search::arrive(Landing landing, Jump jump) {
  Cells frogs = landing.not_sped_up | landing.not_slowed;
  if (frogs == 0) return;
  StateWord& word = states_.find_or_add(landing.block, jump);
  frogs &= ~frogs_of(word);
  if (frogs == 0) return;
  word.not_sped_up |= frogs & landing.not_sped_up;
  word.not_slowed |= frogs & landing.not_slowed;
  fresh_.emplace_back() = {jump, landing.block, frogs};
  if ((frogs & ~visited_[landing.block]) != 0) note_first_arrivals(fresh_.back());
}

// Makes one jump with all the window's frogs, block by block. Frogs that land in the farther of
// their two targets are held in `waiting`, because the next block's frogs often land there too.
[[gnu::always_inline]] inline void Search::jump_all(const Window& window, Jump jump) {
  constexpr BlockIndex no_block = std::numeric_limits<BlockIndex>::max();
  Landing waiting{no_block, 0, 0};
  for (Window next = window;;) {
    const BlockIndex slowing = next.slowing != window.steady ? next.slowing->block : no_block;
    const BlockIndex steady = next.steady != window.speeding ? next.steady->block : no_block;
    const BlockIndex speeding = next.speeding != window.end ? next.speeding->block : no_block;
    const BlockIndex block = std::min({slowing, steady, speeding});
    if (block == no_block) break;

    // Where frogs meet, the one whose jump before was the longest leaves the note.
    const Cells slowed = slowing == block ? next.slowing++->frogs : 0;
    const Cells kept_pace = steady == block ? next.steady++->frogs : 0;
    const Cells sped_up = speeding == block ? next.speeding++->frogs : 0;
    const Cells not_sped_up = slowed | kept_pace;
    const Cells not_slowed = (kept_pace | sped_up) & ~slowed;

    const auto [nearer, farther] = blocks_.targets(block, jump);
    if (waiting.block != nearer.block) {
      arrive(waiting, jump);
      waiting = {nearer.block, 0, 0};
    }
    waiting.not_sped_up |= into_nearer(not_sped_up, jump) & nearer.stones;
    waiting.not_slowed |= into_nearer(not_slowed, jump) & nearer.stones;
    arrive(waiting, jump);
    waiting = {farther.block, into_farther(not_sped_up, jump) & farther.stones,
               into_farther(not_slowed, jump) & farther.stones};
  }
  arrive(waiting, jump);
}

Search::Search(const River& river, Frog start, Scope scope)
    : river_(river),
      scope_(scope),
      blocks_(river),
      states_(river.size()),
      first_(river.size()),
      visited_(blocks_.size()) {
  std::vector<Group> groups;
  groups.reserve(block_width / 2);
  fresh_.reserve(block_width / 2);

  const Place place = blocks_.place_of(river[start.stone]);
  arrive({place.block, place.cell, place.cell}, start.last_jump);
  while (!fresh_.empty() && !(scope.until_crossed && crossed())) {
    thin_out();
    groups.swap(fresh_);
    fresh_.clear();
    ++round_;
    play_round(groups);
  }
}

// Drops the groups that the scope leaves out: the slowest for a scout, and those that would miss a
// deadline.
void Search::thin_out() {
  if (fresh_.size() > scope_.width) {
    fresh_.resize(scope_.width);
    narrowed_ = true;
  }
  if (scope_.deadline == unlimited) return;
  // At best, a frog speeds up with each jump that it has left, from the last cell of its block.
  const Jump left = scope_.deadline - std::min<Jump>(round_, scope_.deadline);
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

void Search::note_first_arrivals(const Group& group) {
  for_each_cell(group.frogs & ~visited_[group.block], [&](Cells cell) {
    first_[blocks_.stone_on({group.block, cell})] = {group.jump, group.block, round_};
  });
  visited_[group.block] |= group.frogs;
}

Route Search::best_route_to(std::size_t stone) const {
  Route route(min_jumps(stone) + 1);
  Jump jump = first_[stone].jump;
  for (std::size_t step = route.size() - 1; step > 0; --step) {
    route[step] = stone;
    const StateWord& word = states_.at(first_[stone].block, jump);
    const Cells cell = blocks_.cell_of(river_[stone]);
    stone = river_.takeoff(stone, jump, stone);
    jump = jump_before(word, cell, jump);
  }
  route[0] = stone;
  return route;
}

}  // namespace frogjump
