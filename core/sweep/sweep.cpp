#include "core/sweep/sweep.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace frogjump {
namespace {

constexpr std::size_t longest_short = block_width - 1;

// A block with this many speeds counts as crowded. Until the sweep has met one, the river is as
// thin as where the probe gave up, and a second probe would fare no better.
constexpr std::size_t speeds_in_a_crowd = 14;

// The shortest and the longest of a set of short jumps, which has a bit for each.
struct Speeds {
  std::size_t shortest;
  std::size_t longest;
};

Speeds span_of(std::uint64_t jumps) {
  return {static_cast<std::size_t>(std::countr_zero(jumps)),
          static_cast<std::size_t>(std::bit_width(jumps)) - 1};
}

// The short jumps that can follow any of these.
std::uint64_t following(std::uint64_t jumps) {
  return (jumps >> 1 | jumps | jumps << 1) & ~std::uint64_t{1};
}

}  // namespace

Sweep::Sweep(const River& river)
    : blocks_(river),
      goal_(blocks_.place_of(river[river.last()])),
      airborne_(blocks_.size()),
      arrived_(river.size() + block_width + 2) {
  arrived_[0] = 1;  // the frog on the first stone
}

bool Sweep::crosses() {
  run(false);
  Cells occupied = 0;
  for (Speed jump = 0; jump < block_width; ++jump) occupied |= arrived_[jump];
  for (const Speed jump : long_jumps_) occupied |= arrived_[jump];
  return (occupied & goal_.cell) != 0;
}

// After a pause, the next call does the same block again. That is harmless, as landing and hopping
// a second time add nothing.
std::optional<Frog> Sweep::run(bool pauses) {
  bool seen_crowd = false;
  for (;; ++block_) {
    const bool has_frogs = short_jumps_ != 0 || !long_jumps_.empty() || airborne_.bound_for(block_);
    if (!has_frogs && block_ != goal_.block) continue;
    land_long_jumps();
    if (seen_crowd) {
      if (const std::optional<Frog> frog = lone_frog()) return frog;
    } else if (pauses) {
      seen_crowd = long_jumps_.size() + static_cast<unsigned>(std::popcount(short_jumps_)) >=
                   speeds_in_a_crowd;
    }
    if (short_jumps_ != 0) hop_within();
    if (block_ == goal_.block) return std::nullopt;
    leave_block();
  }
}

void Sweep::record_block(std::vector<Arrival>& arrivals) {
  land_long_jumps();
  if (short_jumps_ != 0) hop_within();
  for (std::uint64_t jumps = short_jumps_; jumps != 0; jumps &= jumps - 1) {
    const Speed jump = span_of(jumps).shortest;
    if (arrived_[jump] != 0) arrivals.emplace_back() = {jump, arrived_[jump]};
  }
  std::ranges::sort(long_jumps_);
  for (const Speed jump : long_jumps_) arrivals.emplace_back() = {jump, arrived_[jump]};
  leave_block();
  ++block_;
}

void Sweep::add(Arrival arrival) {
  const auto jump = static_cast<Speed>(arrival.jump);
  assert(arrival.frogs != 0 && jump + 2 < arrived_.size());
  if (jump < block_width) {
    short_jumps_ |= std::uint64_t{1} << jump;
  } else if (arrived_[jump] == 0) {
    long_jumps_.push_back(jump);
  }
  arrived_[jump] |= arrival.frogs;
}

inline void Sweep::leave_block() {
  launch_long_jumps();
  if (short_jumps_ != 0) hop_out();
  for (const Speed jump : long_jumps_) arrived_[jump] = 0;
  long_jumps_.clear();
}

inline void Sweep::land_long_jumps() {
  airborne_.take(block_, [this](Speed jump, Cells cells) {
    if (arrived_[jump] == 0) long_jumps_.push_back(jump);
    arrived_[jump] |= cells;
  });
  // The shortest long jump can be followed by the longest short one.
  if (arrived_[block_width] != 0) short_jumps_ |= std::uint64_t{1} << longest_short;
}

// The frog that has just landed in this block, if it is the only one left.
inline std::optional<Frog> Sweep::lone_frog() const {
  const bool one_short = long_jumps_.empty() && std::has_single_bit(short_jumps_);
  const bool one_long = long_jumps_.size() == 1 && short_jumps_ == 0;
  if (!airborne_.empty() || !(one_short || one_long)) return std::nullopt;
  const Speed jump = one_short ? span_of(short_jumps_).shortest : long_jumps_.front();
  if (!std::has_single_bit(arrived_[jump])) return std::nullopt;
  return Frog{blocks_.stone_on({block_, arrived_[jump]}), jump};
}

// The next two functions work alike. A jump of k can follow one of k + 1, k or k - 1, so each row
// of arrived_ is worked out from three rows, in place and from the longest jump down. When row k
// has its turn, row k + 1 has been written over already, and the two differ in which of its values
// they want:
//
//                  row k + 1              row k    row k - 1
//     hop_within   new: `just_landed`  |  old   |  old        ->  added to row k
//     hop_out      old: `left_behind`  |  old   |  old        ->  replaces row k
//
// Take a frog on cell 40 whose last jump was 9. hop_within lands it on 48 with a jump of 8. That is
// still this block, so the next turn lets it go straight on with a jump of 7. For hop_out, a frog
// that has jumped is in the next block, and must not jump again before that block's turn.

// Makes the jumps that start and end in this block, in rounds, until a round adds nothing.
inline void Sweep::hop_within() {
  const Cells stones = blocks_.stones(block_);
  for (std::uint64_t todo = following(short_jumps_); todo != 0;) {
    const auto [shortest, longest] = span_of(todo);
    std::uint64_t gained = 0;
    Cells just_landed = arrived_[longest + 1];
    for (Speed jump = longest; jump >= shortest; --jump) {
      const Cells known = arrived_[jump];
      just_landed = known | (into_nearer(just_landed | known | arrived_[jump - 1], jump) & stones);
      arrived_[jump] = just_landed;
      gained = gained * 2 + (just_landed != known ? 1 : 0);
    }
    gained <<= shortest;
    short_jumps_ |= gained;
    // After a jump of more than half the block, there is no room for another.
    todo = following(gained & ((std::uint64_t{2} << block_width / 2) - 1));
  }
}

// Replaces this block's short arrivals with the next one's.
inline void Sweep::hop_out() {
  const Cells next_stones = blocks_.targets(block_, 1).farther.stones;
  const auto [shortest, longest] = span_of(following(short_jumps_));
  std::uint64_t carried = 0;
  Cells left_behind = arrived_[longest + 1];
  for (Speed jump = longest; jump >= shortest; --jump) {
    const Cells known = arrived_[jump];
    const Cells landed = into_farther(left_behind | known | arrived_[jump - 1], jump) & next_stones;
    left_behind = known;
    arrived_[jump] = landed;
    carried = carried * 2 + (landed != 0 ? 1 : 0);
  }
  arrived_[0] = 0;
  short_jumps_ = carried << shortest;
}

// A jump can follow any of three arrivals. So that it is launched only once, the slowest of those
// that exist launches it for all three.
inline void Sweep::launch_long_jumps() {
  if (arrived_[longest_short] != 0) launch(block_width, block_width);
  for (const Speed jump : long_jumps_) {
    Speed shortest = jump - 1;
    if (arrived_[jump - 2] != 0 || shortest < block_width) shortest = jump;
    if (arrived_[jump - 1] != 0) shortest = jump + 1;
    launch(shortest, jump + 1);
  }
}

inline void Sweep::launch(Speed shortest, Speed longest) {
  Targets targets = blocks_.targets(block_, shortest);
  for (Speed jump = shortest; jump <= longest; ++jump) {
    if (jump % block_width == 0) targets = blocks_.targets(block_, jump);
    const Cells frogs = arrived_[jump - 1] | arrived_[jump] | arrived_[jump + 1];
    const Cells nearer = into_nearer(frogs, jump) & targets.nearer.stones;
    const Cells farther = into_farther(frogs, jump) & targets.farther.stones;
    if ((nearer | farther) == 0) continue;
    // A lone frog is as likely to land in either block, so the choice is made without a branch.
    airborne_.add(nearer != 0 ? targets.nearer.block : targets.farther.block, jump,
                  nearer != 0 ? nearer : farther);
    if (std::min(nearer, farther) != 0) airborne_.add(targets.farther.block, jump, farther);
  }
}

}  // namespace frogjump
