// The search that every function but can_cross reads: all arrivals, breadth first.
//
// A state is a stone and the jump that landed on it. Round n finds the states that n jumps reach
// and fewer do not, so a state's round is its fewest jumps. Each state notes the longest jump that
// led to it from the round before, and each stone the longest jump of the first round to reach it.
// Walking those notes backwards is the definition of the best route.
//
// States move 64 at a time (see blocks.h). The time is one step for each (block, jump) in each
// round that adds to it, so at most one for each state. The memory is one Footprint for each
// (block, jump).
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/blocks.h"
#include "core/footprints.h"
#include "core/river.h"

namespace frogjump {

struct Frog {
  std::size_t stone = 0;
  Jump last_jump = 0;
};

// The indexes of the stones stood on, in order.
using Route = std::vector<std::size_t>;

class Search {
 public:
  enum class Until { crossed, exhausted };

  // The river must outlive the search.
  Search(const River& river, Until until, Frog start = {});

  [[nodiscard]] const River& river() const { return river_; }
  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[nodiscard]] const Footprints& footprints() const { return footprints_; }

  [[nodiscard]] bool reached(std::size_t stone) const { return first_[stone].round != never; }
  [[nodiscard]] bool crossed() const { return reached(river_.last()); }
  [[nodiscard]] std::size_t farthest() const;

  // For a stone that was reached.
  [[nodiscard]] std::size_t min_jumps(std::size_t stone) const { return first_[stone].round; }
  [[nodiscard]] Route best_route_to(std::size_t stone) const;

 private:
  static constexpr std::uint32_t never = max_stones;

  struct FirstArrival {
    Jump jump = 0;
    BlockIndex block = 0;
    std::uint32_t round = never;
  };

  // Frogs that reached one block with one jump in one round.
  struct Group {
    Jump jump;
    BlockIndex block;
    Cells frogs;
  };

  // The frogs of one block that can make a given jump, by what that does to their speed.
  struct Takeoff {
    BlockIndex block;
    Cells slowing;
    Cells steady;
    Cells speeding;
  };

  void play_round(std::span<const Group> groups);
  void jump_all(Jump jump, std::span<const Group> slowing, std::span<const Group> steady,
                std::span<const Group> speeding);
  void jump_from(const Takeoff& takeoff, Jump jump);
  void note_first_arrivals(const Group& group);

  const River& river_;
  Blocks blocks_;
  Footprints footprints_;
  std::vector<FirstArrival> first_;  // by stone
  std::vector<Cells> visited_;       // by block
  std::vector<Group> fresh_;         // this round's finds, longest jump first, then by block
  std::uint32_t round_ = 0;
};

}  // namespace frogjump
