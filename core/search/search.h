// The breadth-first search behind every best route and every count of jumps.
//
// A state is a stone and the jump that landed on it. Round n finds the states that n jumps reach
// and fewer jumps do not. Each state notes the longest jump that led to it from the round before.
// Each stone notes the longest jump that reached it in the first round that did. Following those
// notes back from the last stone gives the best route, by its very definition.
//
// States move 64 at a time (see blocks.h). The time is one step for each (block, jump) in each
// round that adds to it, so at most one for each state. The memory is one StateWord for each
// (block, jump).
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/blocks.h"
#include "core/river.h"
#include "core/search/state_table.h"

namespace frogjump {

class Search {
 public:
  // Each of these runs a search. The river must outlive it.

  // Finds every state that the frog can reach.
  static Search complete(RiverRef river) { return {river, {}, {}}; }

  // Stops after the round that reaches the last stone. So do `scout` and `within`.
  static Search until_crossed(RiverRef river, Frog start = {}) {
    return {river, start, {.until_crossed = true}};
  }

  // Follows only the fastest frogs of each round. A route that it finds is real, but is sure to be
  // the best only if narrowed() is false.
  static Search scout(RiverRef river) {
    return {river, {}, {.until_crossed = true, .width = scout_width}};
  }

  // Drops frogs too slow to cross within this many jumps in all. If some route is that short, the
  // best route loses no state.
  static Search within(RiverRef river, std::size_t jumps) {
    return {river, {}, {.until_crossed = true, .deadline = jumps}};
  }

  // Whether a scout dropped any frog.
  [[nodiscard]] bool narrowed() const { return narrowed_; }

  [[nodiscard]] bool reached(std::size_t stone) const { return first_[stone].round != never; }
  [[nodiscard]] bool crossed() const { return reached(river_.last()); }

  // For a stone that was reached.
  [[nodiscard]] std::size_t min_jumps(std::size_t stone) const {
    assert(reached(stone));
    return first_[stone].round;
  }
  [[nodiscard]] Route best_route_to(std::size_t stone) const;

 private:
  static constexpr std::uint32_t never = max_stones;
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  // How many groups a scout keeps in each round. With fewer it often loses the route, and more cost
  // more time than they save.
  static constexpr std::size_t scout_width = 16;

  struct Scope {
    bool until_crossed = false;
    std::size_t width = unlimited;
    std::size_t deadline = unlimited;
  };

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

  // Frogs that come down in one block, as StateWord notes them.
  struct Landing {
    BlockIndex block;
    Cells not_sped_up;
    Cells not_slowed;
  };

  // The groups that can make one jump, in three neighbouring lists: those that slow down to make
  // it, keep their speed, and speed up. Each list is in order of block, and ends where the next
  // begins.
  struct Window {
    const Group* slowing;
    const Group* steady;
    const Group* speeding;
    const Group* end;
  };

  Search(const River& river, Frog start, Scope scope);

  void thin_out();
  void play_round(std::span<const Group> groups);
  void jump_all(const Window& window, Jump jump);
  void arrive(Landing landing, Jump jump);
  void note_first_arrivals(const Group& group);

  const River& river_;
  Scope scope_;
  Blocks blocks_;
  StateTable states_;
  std::vector<FirstArrival> first_;  // by stone
  std::vector<Cells> visited_;       // by block
  std::vector<Group> fresh_;         // this round's finds, longest jump first, then by block
  std::uint32_t round_ = 0;
  bool narrowed_ = false;
};

}  // namespace frogjump
