#include "core/suite/clash.h"

#include <cassert>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/answer/states.h"
#include "core/suite/trail.h"

namespace frogjump {
namespace {

// The fast state is that of a frog which has sped up with every jump, up to `fast_jump`. The slow
// state lies farther on. With a `slow_index`, the slow state's stone has that index, and the fast
// state's has the index fast_jump + 1. With a `field`, the slow frog crosses that many stones in a
// row at the end. It then lands with many jumps, and so clashes for many widths of a key.
struct Clash {
  std::string name;
  std::string key;
  std::int64_t fast_jump;
  Position slow_position;
  std::int64_t slow_jump;
  std::size_t slow_index = 0;
  std::int64_t field = 0;
};

// With a key of index * width + jump, a jump of width + 6 onto one stone has the same key as a jump
// of 6 onto the next. Here the slow state is on the very next cell, so that holds for a position as
// well as an index. That cell is odd, so it also holds if a bitwise or joins the key's two parts.
Clash clash_of_width(std::int64_t width, std::int64_t slow = 6) {
  while (full_speed_at(width + slow) % 2 != 0) ++slow;
  const std::string number = std::to_string(width);
  return {number + "-jump", "position or index * " + number + " + jump", width + slow,
          full_speed_at(width + slow) + 1, slow};
}

std::vector<Clash> clashes() {
  std::vector<Clash> all = {
      // (120, 15) and (1201, 5)
      {"position-jump", "position and jump joined as text", 15, 1201, 5},
      // (16, 15) and (161, 5)
      {"index-jump", "index and jump joined as text", 15, 600, 5, 161},
      // (18, 153, 17) and (181, 531, 7)
      {"index-position-jump", "index, position and jump joined as text", 17, 531, 7, 181},
      // (41, 861) and (4, 1861)
      {"jump-position", "jump and position joined as text", 41, 1861, 4},
      // (41, 42) and (4, 142)
      {"jump-index", "jump and index joined as text", 41, 1900, 4, 142},
      {"jump-100-index", "jump * 100 + index", 10, 400, 9, 111},
  };
  for (const std::int64_t width : {100, 1000, 1024, 2000, 2001}) {
    const std::string number = std::to_string(width);
    all.push_back(
        {"jump-" + number, "jump * " + number + " + position", 10, full_speed_at(10) + width, 9});
  }
  for (const std::int64_t width : {10, 16, 31, 32, 64, 100, 101})
    all.push_back(clash_of_width(width));
  return all;
}

// If it gets as fast as the fast state, it holds its speed for two jumps, to pass that state by.
Trail slow_trail(const Clash& clash) {
  const Position field_start = clash.slow_position - clash.field;
  Trail passing = Trail().change_to(clash.fast_jump - 1).hold(2);
  const bool has_room = Trail(passing).change_to(clash.slow_jump).end() <= field_start;
  Trail trail = has_room ? passing : Trail();
  return trail.arrive(field_start, clash.slow_jump).jump(1, clash.field);
}

// Adds stones between the two states until the slow one has its index. No jump ends on them, so
// they add no state.
Stones pad(const Stones& stones, const Clash& clash) {
  const River river(stones);
  StateList states(river);
  std::set<Position> landings;
  for (std::size_t state = 0; state < states.size(); ++state) {
    const Position steady =
        river[states.stone_of(state)] + static_cast<Position>(states.jump_of(state));
    landings.insert({steady - 1, steady, steady + 1});
  }

  std::set<Position> padded(stones.begin(), stones.end());
  std::size_t index = river.stone_at(clash.slow_position).value_or(0);
  for (Position cell = full_speed_at(clash.fast_jump); index < clash.slow_index; ++cell) {
    assert(cell < clash.slow_position);
    if (!landings.contains(cell) && padded.insert(cell).second) ++index;
  }
  return {padded.begin(), padded.end()};
}

TestRiver river_of(const Clash& clash, const char* winner, const Trail& fast, const Trail& slow) {
  return {"clash-" + clash.name + "-" + winner, "a memo key of " + clash.key,
          pad(join(fast.stones(), slow.stones()), clash)};
}

// No other frog can keep up with one that never stops speeding up.
TestRiver fast_frog_wins(const Clash& clash) {
  Trail fast = Trail().change_to(clash.fast_jump);
  while (fast.end() <= clash.slow_position) fast.jump(fast.speed() + 1);
  return river_of(clash, "fast", fast.jump(fast.speed() + 1), slow_trail(clash));
}

TestRiver slow_frog_wins(const Clash& clash) {
  return river_of(clash, "slow", Trail().change_to(clash.fast_jump),
                  slow_trail(clash).jump(clash.slow_jump - 1));
}

}  // namespace

Suite clash_rivers() {
  Suite suite;
  for (const Clash& clash : clashes()) {
    suite.push_back(fast_frog_wins(clash));
    suite.push_back(slow_frog_wins(clash));
  }
  return suite;
}

Suite long_clash_rivers() {
  Suite suite;
  // With a slow jump from 9 up, the fast state's index is even too, as a key that is packed with an
  // exclusive or needs.
  for (const std::int64_t width : {512, 1000, 1024}) {
    suite.push_back(fast_frog_wins(clash_of_width(width, 9)));
    suite.push_back(slow_frog_wins(clash_of_width(width, 9)));
  }
  for (const std::int64_t width : {1005, 1100}) {
    Clash clash = clash_of_width(width);
    clash.field = 60;  // which gives jumps up to about 12, for widths such as 1,001 and 1,010
    suite.push_back(fast_frog_wins(clash));
  }
  return suite;
}

}  // namespace frogjump
