#include "core/decide/sweep.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/blocks.h"
#include "core/decide/airborne.h"

namespace frogjump {
namespace {

// A jump's length as an index. From the first stone, it never exceeds max_stones.
using Speed = std::size_t;

// The shortest and the longest of a set of short jumps, which has a bit for each.
struct Speeds {
  Speed shortest;
  Speed longest;
};

Speeds span_of(std::uint64_t jumps) {
  return {static_cast<Speed>(std::countr_zero(jumps)),
          static_cast<Speed>(std::bit_width(jumps)) - 1};
}

// A jump is short if it is below block_width: it ends in the same block or the next, so it needs no
// trip through Airborne.
class Sweep {
 public:
  explicit Sweep(const River& river)
      : blocks_(river),
        goal_(blocks_.place_of(river[river.last()])),
        airborne_(blocks_.size()),
        arrived_(river.size() + block_width + 2) {
    arrived_[0] = 1;  // the frog on the first stone
  }

  bool crosses() {
    for (BlockIndex block = 0;; ++block) {
      if (short_jumps_ == 0 && !airborne_.bound_for(block) && block != goal_.block) continue;
      land_long_jumps(block);
      if (short_jumps_ != 0) hop_within(blocks_.stones(block));
      if (block == goal_.block) return (occupied() & goal_.cell) != 0;
      launch_long_jumps(block);
      if (short_jumps_ != 0) hop_out(blocks_.targets(block, 1).farther.stones);
      for (const Speed jump : long_jumps_) arrived_[jump] = 0;
      long_jumps_.clear();
    }
  }

 private:
  static constexpr Speed longest_short = block_width - 1;

  // The short jumps that can follow any of these.
  static std::uint64_t following(std::uint64_t jumps) {
    return (jumps >> 1 | jumps | jumps << 1) & ~std::uint64_t{1};
  }

  [[nodiscard]] Cells able_to(Speed jump) const {
    return arrived_[jump - 1] | arrived_[jump] | arrived_[jump + 1];
  }

  void land_long_jumps(BlockIndex block) {
    airborne_.take(block, [this](Speed jump, Cells cells) {
      if (arrived_[jump] == 0) long_jumps_.push_back(jump);
      arrived_[jump] |= cells;
    });
    // The shortest long jump can be followed by the longest short one.
    if (arrived_[block_width] != 0) short_jumps_ |= std::uint64_t{1} << longest_short;
  }

  // Longest first: a frog that slows down all the way is then followed in a single round.
  void hop_within(Cells stones) {
    for (std::uint64_t todo = following(short_jumps_); todo != 0;) {
      const auto [shortest, longest] = span_of(todo);
      std::uint64_t gained = 0;
      Cells faster = arrived_[longest + 1];
      for (Speed jump = longest; jump >= shortest; --jump) {
        const Cells known = arrived_[jump];
        faster = known | (into_nearer(faster | known | arrived_[jump - 1], jump) & stones);
        arrived_[jump] = faster;
        gained = gained * 2 + (faster != known ? 1 : 0);
      }
      gained <<= shortest;
      short_jumps_ |= gained;
      // After a jump of more than half the block, there is no room for another.
      todo = following(gained & ((std::uint64_t{2} << block_width / 2) - 1));
    }
  }

  // Replaces this block's short arrivals with the next one's.
  void hop_out(Cells next_stones) {
    const auto [shortest, longest] = span_of(following(short_jumps_));
    std::uint64_t carried = 0;
    Cells faster = arrived_[longest + 1];
    for (Speed jump = longest; jump >= shortest; --jump) {
      const Cells known = arrived_[jump];
      const Cells landed = into_farther(faster | known | arrived_[jump - 1], jump) & next_stones;
      faster = known;
      arrived_[jump] = landed;
      carried = carried * 2 + (landed != 0 ? 1 : 0);
    }
    arrived_[0] = 0;
    short_jumps_ = carried << shortest;
  }

  // Up to three arrivals allow the same jump. The slowest of them launches it for all.
  void launch_long_jumps(BlockIndex block) {
    if (arrived_[longest_short] != 0) launch(block, block_width, block_width);
    for (const Speed jump : long_jumps_) {
      Speed shortest = jump - 1;
      if (arrived_[jump - 2] != 0 || shortest < block_width) shortest = jump;
      if (arrived_[jump - 1] != 0) shortest = jump + 1;
      launch(block, shortest, jump + 1);
    }
  }

  void launch(BlockIndex block, Speed shortest, Speed longest) {
    Targets targets = blocks_.targets(block, shortest);
    for (Speed jump = shortest; jump <= longest; ++jump) {
      if (jump % block_width == 0) targets = blocks_.targets(block, jump);
      const Cells frogs = able_to(jump);
      const Cells nearer = into_nearer(frogs, jump) & targets.nearer.stones;
      const Cells farther = into_farther(frogs, jump) & targets.farther.stones;
      if ((nearer | farther) == 0) continue;
      // A lone frog lands in either block, unpredictably, so that choice takes no branch.
      airborne_.add(nearer != 0 ? targets.nearer.block : targets.farther.block, jump,
                    nearer != 0 ? nearer : farther);
      if (std::min(nearer, farther) != 0) airborne_.add(targets.farther.block, jump, farther);
    }
  }

  [[nodiscard]] Cells occupied() const {
    Cells cells = 0;
    for (Speed jump = 0; jump < block_width; ++jump) cells |= arrived_[jump];
    for (const Speed jump : long_jumps_) cells |= arrived_[jump];
    return cells;
  }

  Blocks blocks_;
  Place goal_;
  Airborne airborne_;
  std::vector<Cells> arrived_;     // by jump, for the current block
  std::uint64_t short_jumps_ = 1;  // a bit for each short jump that may have arrivals
  std::vector<Speed> long_jumps_;  // the long jumps that have arrivals
};

}  // namespace

bool sweep(const River& river) {
  return Sweep(river).crosses();
}

}  // namespace frogjump
