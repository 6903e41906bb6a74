// The search that every function but can_cross reads: all arrivals, breadth first.
//
// A state is a stone and the jump that landed on it. Round n finds the states that n jumps reach
// and fewer do not, so a state's round is its fewest jumps. Each state notes the longest jump that
// led to it from the round before, and each stone the longest jump of the first round to reach it.
// Walking those notes backwards is the definition of the best route.
//
// States move 64 at a time (see blocks.h). The time is one step for each (block, jump) in each
// round that adds to it, so at most one for each state. The memory is one StateWord for each
// (block, jump).
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/blocks.h"
#include "core/river.h"
#include "core/search/state_table.h"

namespace frogjump {

// The indexes of the stones stood on, in order.
using Route = std::vector<std::size_t>;

// How much a search may leave out. The default leaves out nothing.
struct Scope {
  Frog start;
  // Ends with the round that reaches the last stone.
  bool until_crossed = false;
  // Follows only this many groups of frogs in a round, the fastest. Routes found are real, but may
  // not be the best.
  std::size_t width = std::numeric_limits<std::size_t>::max();
  // Drops frogs too slow to reach the last stone within this many jumps in all. If some route is
  // that short, the best route loses no state. Only for the frog on the first stone.
  std::optional<std::size_t> deadline;
};

class Search {
 public:
  // The river must outlive the search.
  explicit Search(const River& river, const Scope& scope = {});

  [[nodiscard]] const River& river() const { return river_; }
  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[nodiscard]] const StateTable& states() const { return states_; }

  // Whether Scope::width left out any frog.
  [[nodiscard]] bool narrowed() const { return narrowed_; }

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

  // The groups that can make one jump, by what it does to their speed. Each list ends where the
  // next begins.
  struct Window {
    const Group* slowing;
    const Group* steady;
    const Group* speeding;
    const Group* end;
  };

  void thin_out(const Scope& scope);
  void play_round(std::span<const Group> groups);
  void jump_all(const Window& window, Jump jump);
  void jump_from(BlockIndex block, Jump jump, Cells slowing, Cells steady, Cells speeding);
  void arrive(Group group, Cells not_sped_up, Cells slowed);
  void note_first_arrivals(const Group& group);

  const River& river_;
  Blocks blocks_;
  StateTable states_;
  std::vector<FirstArrival> first_;  // by stone
  std::vector<Cells> visited_;       // by block
  std::vector<Group> fresh_;         // this round's finds, longest jump first, then by block
  std::uint32_t round_ = 0;
  bool narrowed_ = false;
};

}  // namespace frogjump
