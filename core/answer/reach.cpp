#include "core/answer/reach.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace frogjump {
namespace {

class BackwardPass {
 public:
  explicit BackwardPass(const ArrivalsByBlock& states)
      : states_(states),
        blocks_(states.blocks()),
        arrivals_(states.arrivals()),
        finishers_(arrivals_.size()) {}

  std::vector<Cells> run() && {
    if (!states_.crossed()) return std::move(finishers_);
    const Place goal = blocks_.place_of(states_.river().positions().back());
    for (std::size_t index = states_.first_of(goal.block); index < arrivals_.size(); ++index) {
      finishers_[index] = arrivals_[index].frogs & goal.cell;
    }
    for (BlockIndex block = blocks_.size(); block-- > 0;) {
      spread_within(states_.first_of(block), states_.first_of(block + 1));
      spread_out_of(block);
    }
    return std::move(finishers_);
  }

 private:
  // Marks the frogs of one arrival that stand on `takeoffs`, if they may make this jump next.
  // Returns the cells that are new.
  Cells mark(std::size_t index, Jump jump, Cells takeoffs) {
    if (arrivals_[index].jump + 1 < jump || arrivals_[index].jump > jump + 1) return 0;
    const Cells fresh = arrivals_[index].frogs & takeoffs & ~finishers_[index];
    finishers_[index] |= fresh;
    return fresh;
  }

  // Spreads the marks back along the jumps that start and end in one block, whose arrivals are
  // those from `first` up to `end`. They are in order of jump, so the three that can come before an
  // arrival are itself and its two neighbours. A new mark can lead to more, so the passes repeat.
  //
  // Say that the block has six arrivals, and the first pass makes new marks only at index 2:
  //
  //     index     0  1  2  3  4  5
  //     pass 1    .  .  *  .  .  .     it may have marked frogs of 1, 2 and 3
  //     pass 2    .  .  .  .           so this pass ends after 3. It marks nothing, and is the last
  void spread_within(std::size_t first, std::size_t end) {
    for (std::size_t next_pass_end = end; next_pass_end > first;) {
      const std::size_t pass_end = std::exchange(next_pass_end, first);
      for (std::size_t index = first; index < pass_end && arrivals_[index].jump < block_width;
           ++index) {
        const Jump jump = arrivals_[index].jump;
        const Cells takeoffs = jump != 0 ? out_of_nearer(finishers_[index], jump) : 0;
        Cells fresh = mark(index, jump, takeoffs);
        if (index > first) fresh |= mark(index - 1, jump, takeoffs);
        if (index + 1 < end) fresh |= mark(index + 1, jump, takeoffs);
        // A frog that is less than a jump into the block came from the one before.
        if (fresh >> shortest_after(jump) != 0) next_pass_end = std::min(index + 2, end);
      }
    }
  }

  // Spreads the marks of a block back along the jumps that came from earlier blocks.
  void spread_out_of(BlockIndex block) {
    BlockIndex source = block;
    for (std::size_t index = states_.first_of(block); index < states_.first_of(block + 1);
         ++index) {
      if (finishers_[index] == 0) continue;
      const Jump jump = arrivals_[index].jump;
      const Jump offset = blocks_.takeoff_offset(block, jump);
      while (blocks_.offset(source) > offset) --source;
      // A frog that was added to the sweep may come from open water, whose block is not stored.
      const bool has_nearer = blocks_.offset(source) == offset;
      if (has_nearer && source != block) {
        mark_block(source, jump, out_of_nearer(finishers_[index], jump));
      }
      if (offset == 0) continue;
      const BlockIndex before = has_nearer ? source - 1 : source;
      if (blocks_.offset(before) + block_width == offset) {
        mark_block(before, jump, out_of_farther(finishers_[index], jump));
      }
    }
  }

  void mark_block(BlockIndex block, Jump jump, Cells takeoffs) {
    if (takeoffs == 0 || states_.in(block).empty()) return;
    const Arrival* const begin = arrivals_.data() + states_.first_of(block);
    const Arrival* const end = arrivals_.data() + states_.first_of(block + 1);
    // Each arrival has a longer jump than the one before, so the arrival with the jump `shortest`
    // is no farther on than this. Among the jumps 3 4 5 6, the 5 is exactly 5 - 3 places on. Among
    // 3 5 8 9, that place holds the 8, so the 5 is searched for before it.
    const Jump shortest = std::max(jump - 1, begin->jump);
    const Arrival* arrival =
        begin + std::min(shortest - begin->jump, static_cast<Jump>(end - begin - 1));
    if (arrival->jump > shortest) {
      arrival = std::ranges::lower_bound(begin, arrival, shortest, {}, &Arrival::jump);
    }
    for (; arrival != end && arrival->jump <= jump + 1; ++arrival) {
      mark(static_cast<std::size_t>(arrival - arrivals_.data()), jump, takeoffs);
    }
  }

  const ArrivalsByBlock& states_;
  const Blocks& blocks_;
  std::span<const Arrival> arrivals_;
  std::vector<Cells> finishers_;
};

}  // namespace

std::vector<Cells> find_finishers(const ArrivalsByBlock& states) {
  return BackwardPass(states).run();
}

std::vector<StoneReach> reach_of(const ArrivalsByBlock& states) {
  const std::vector<Cells> finishers = find_finishers(states);
  std::vector<StoneReach> stones(states.river().size());
  std::size_t stone = 0;
  for (BlockIndex block = 0; block < states.blocks().size(); ++block) {
    const Cells reached = states.frogs_in(block);
    Cells used = 0;
    for (std::size_t index = states.first_of(block); index < states.first_of(block + 1); ++index) {
      used |= finishers[index];
    }
    for_each_cell(states.blocks().stones(block), [&](Cells cell) {
      stones[stone++] = {(reached & cell) != 0, (used & cell) != 0};
    });
  }
  return stones;
}

Jump farthest_landing(const River& river) {
  const ArrivalsByBlock states(river);
  Jump farthest = 0;
  for (BlockIndex block = 0; block < states.blocks().size(); ++block) {
    for (const auto [jump, frogs] : states.in(block)) {
      const Jump foremost =
          states.blocks().offset(block) + static_cast<Jump>(std::bit_width(frogs)) - 1;
      farthest = std::max(farthest, foremost + longest_after(jump));
    }
  }
  return farthest;
}

}  // namespace frogjump
