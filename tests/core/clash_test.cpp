// The rivers that are aimed at memo keys catch each such key, however the solver searches.
#include "core/suite/clash.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/decide/can_cross.h"
#include "core/suite/clash_ranges.h"

namespace frogjump::test {
namespace {

using Number = std::int64_t;

struct Key {
  std::string name;
  std::function<Number(Number stone, Number jump)> of;
};

enum class Way : std::uint8_t { marks_on_arrival, marks_on_failure, by_stack, by_queue };

struct Search {
  const Stones& stones;
  const Key& key;
  bool by_position;
  std::array<Number, 3> changes;
  std::unordered_set<Number> met = {};  // NOLINT(*-redundant-member-init): GCC asks for it

  struct State {
    Number index;
    Number jump;
  };

  [[nodiscard]] Number key_of(State state) const {
    return key.of(by_position ? stones[static_cast<std::size_t>(state.index)] : state.index,
                  state.jump);
  }

  [[nodiscard]] std::vector<State> after(State state) const {
    std::vector<State> next;
    for (const Number change : changes) {
      const Number jump = state.jump + change;
      const Position cell = stones[static_cast<std::size_t>(state.index)] + jump;
      const auto stone = std::ranges::lower_bound(stones, cell);
      if (jump > 0 && stone != stones.end() && *stone == cell) {
        next.push_back({stone - stones.begin(), jump});
      }
    }
    return next;
  }

  bool recurse(State state, bool marks_on_arrival) {  // NOLINT(misc-no-recursion)
    if (state.index + 1 == std::ssize(stones)) return true;
    if (met.contains(key_of(state))) return false;
    if (marks_on_arrival) met.insert(key_of(state));
    for (const State next : after(state)) {
      if (recurse(next, marks_on_arrival)) return true;
    }
    met.insert(key_of(state));
    return false;
  }

  bool crosses(Way way) {
    if (way < Way::by_stack) return recurse({0, 0}, way == Way::marks_on_arrival);
    for (std::deque<State> waiting = {{0, 0}}; !waiting.empty();) {
      const State state = waiting.front();
      waiting.pop_front();
      for (const State next : after(state)) {
        if (next.index + 1 == std::ssize(stones)) return true;
        if (!met.insert(key_of(next)).second) continue;
        waiting.insert(way == Way::by_stack ? waiting.begin() : waiting.end(), next);
      }
    }
    return false;
  }
};

Number joined(Number first, Number second) {
  return std::stoll(std::to_string(first) + std::to_string(second));
}

// A jump is below 2^11, and so is an index. No river can show a fault in a key that leaves that
// room.
std::vector<Key> keys(bool by_position) {
  std::vector<Key> all = {
      {"stone and jump as text", joined},
      {"jump and stone as text", [](Number x, Number k) { return joined(k, x); }},
      {"stone ^ jump", std::bit_xor()},
  };
  std::vector<Number> widths = {200, 256, 512, 1000, 1024};
  // Only a position times a width is hard to catch, so the others get a sample of the widths.
  for (Number width = 1; width <= 131; width += by_position ? 1 : 10) widths.push_back(width);
  for (const Number width : widths) {
    const std::string times = " * " + std::to_string(width);
    all.push_back({"stone" + times, [width](Number x, Number k) { return x * width + k; }});
    if (width % 10 > 1 && width < 200) continue;
    all.push_back({"jump" + times, [width](Number x, Number k) { return k * width + x; }});
  }
  for (int bits = 1; bits <= (by_position ? 16 : 10); ++bits) {
    const std::string shift = " << " + std::to_string(bits);
    all.push_back({"jump" + shift + " |", [bits](Number x, Number k) { return k << bits | x; }});
    all.push_back({"jump" + shift + " ^", [bits](Number x, Number k) { return k << bits ^ x; }});
    all.push_back({"jump" + shift + " +", [bits](Number x, Number k) { return (k << bits) + x; }});
    if (bits > 10) continue;
    all.push_back({"stone" + shift + " |", [bits](Number x, Number k) { return x << bits | k; }});
    all.push_back({"stone" + shift + " ^", [bits](Number x, Number k) { return x << bits ^ k; }});
  }
  return all;
}

// These are the same for every seed.
Suite aimed_rivers() {
  Suite all = clash_rivers();
  for (const Suite& more : {clash_range_rivers(), long_clash_rivers()}) {
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

// The river that caught the last search comes first, as it will likely catch this one too.
bool is_caught(Suite& rivers, const Key& key, bool by_position, std::array<Number, 3> changes,
               Way way) {
  const auto found = std::ranges::find_if(rivers, [&](const TestRiver& river) {
    return !Search{river.stones, key, by_position, changes}.crosses(way);
  });
  if (found == rivers.end()) return false;
  std::rotate(rivers.begin(), found, found + 1);
  return true;
}

void expect_caught(Suite& rivers, const Key& key, bool by_position) {
  std::array<Number, 3> changes = {-1, 0, 1};
  do {
    for (const Way way :
         {Way::marks_on_arrival, Way::marks_on_failure, Way::by_stack, Way::by_queue}) {
      EXPECT_TRUE(is_caught(rivers, key, by_position, changes, way))
          << key.name << (by_position ? ", by position" : ", by index") << ", trying " << changes[0]
          << " and then " << changes[1] << ", in way " << static_cast<int>(way);
    }
  } while (std::ranges::next_permutation(changes).found);
}

TEST(ClashRivers, CanAllBeCrossedAndPassASoundKey) {
  Suite rivers = aimed_rivers();
  for (const TestRiver& river : rivers) EXPECT_TRUE(can_cross(River(river.stones))) << river.name;
  const Key sound = {"", [](Number x, Number k) { return x << 11 | k; }};
  for (const Way way : {Way::marks_on_failure, Way::by_queue}) {
    EXPECT_FALSE(is_caught(rivers, sound, true, {1, 0, -1}, way));
  }
}

TEST(ClashRivers, CatchEachKeyInEveryOrderOfSearch) {
  Suite rivers = aimed_rivers();
  for (const bool by_position : {false, true}) {
    for (const Key& key : keys(by_position)) expect_caught(rivers, key, by_position);
  }
}

}  // namespace
}  // namespace frogjump::test
