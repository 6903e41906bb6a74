#include "core/generate.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/answer/count.h"
#include "core/answer/reach.h"
#include "core/decide/can_cross.h"
#include "core/message.h"
#include "core/random.h"

namespace frogjump {
namespace {

std::int64_t integer_root(std::int64_t square) {
  std::int64_t root = 0;
  while ((root + 1) * (root + 1) <= square) ++root;
  return root;
}

// A route that heads for a fast pace, then a slow one, and so on. For a blocked river, one jump in
// its later part is off by one from what the rule allows.
Stones plant_route(std::int64_t stone_count, RiverKind kind, Random& random) {
  constexpr std::int64_t slowest = 3;  // any slower, and one jump could stand in for two
  const std::int64_t fastest = std::min<std::int64_t>(6 + integer_root(stone_count), 30);
  const std::int64_t stumble =
      kind == RiverKind::blocked
          ? random.between(stone_count / 2, stone_count - 1 - stone_count / 6)
          : 0;

  Stones route = {0};
  std::int64_t jump = 0;
  std::int64_t pace = random.between(slowest + 2, fastest);
  for (std::int64_t step = 1; step < stone_count; ++step) {
    if (jump == pace) {
      const bool slow_down = jump >= fastest - 1 || (jump >= slowest + 2 && !random.one_in(4));
      pace = slow_down ? random.between(slowest, jump - 2) : random.between(jump + 2, fastest);
    }
    if (step == stumble) {
      jump += jump >= slowest + 2 && random.one_in(2) ? -2 : 2;
    } else if (jump == 0 || !random.one_in(4)) {
      jump += jump < pace ? 1 : -1;
    }
    route.push_back(route.back() + jump);
  }
  return route;
}

// The jump that the best route of a fast river reaches at least.
std::int64_t fast_pace(std::int64_t stone_count) {
  return std::max<std::int64_t>(3 * (stone_count - 1) / 4, 1);
}

// A route that speeds up to `pace` or a little more, with pauses on the way, and may then ease off.
Stones plant_sprint(std::int64_t stone_count, std::int64_t pace, Random& random) {
  const std::int64_t spare = stone_count - 1 - pace;
  const std::int64_t easing = random.between(0, (spare + 1) / 2);
  const std::int64_t top = pace + random.between(0, (spare - easing + 1) / 2);

  Stones route = {0, 1};
  std::int64_t jump = 1;
  for (std::int64_t left = stone_count - 2 - easing; left > 0; --left) {
    if (random.between(1, left) <= top - jump) ++jump;
    route.push_back(route.back() + jump);
  }
  while (std::ssize(route) < stone_count) {
    if (jump > 1 && !random.one_in(4)) --jump;
    route.push_back(route.back() + jump);
  }
  return route;
}

// Up to `wanted` free cells. Most are false trails, which leave the route by a legal jump and go on
// for up to two more. The rest lie anywhere.
std::set<Position> propose_decoys(const Stones& route, const std::set<Position>& taken,
                                  std::size_t wanted, Random& random) {
  std::set<Position> decoys;
  const auto propose = [&](Position cell) {
    if (decoys.size() < wanted && cell < route.back() && !taken.contains(cell)) decoys.insert(cell);
  };
  for (std::size_t tries = 0; tries < 4 * wanted && decoys.size() < wanted; ++tries) {
    if (random.one_in(4)) {
      propose(random.between(1, route.back()));
      continue;
    }
    const auto fork = static_cast<std::size_t>(random.between(1, std::ssize(route) - 1));
    Position cell = route[fork];
    std::int64_t jump = route[fork] - route[fork - 1];
    for (std::int64_t left = random.between(1, 3); left > 0; --left) {
      jump = std::max<std::int64_t>(jump + random.between(-1, 1), 1);
      cell += jump;
      propose(cell);
    }
  }
  return decoys;
}

River river_of(const std::set<Position>& stones) {
  return River(Stones(stones.begin(), stones.end()));
}

bool is_of_kind(const River& river, RiverKind kind) {
  if (kind == RiverKind::unique) return count_routes(river) == 1;
  return can_cross(river) == (kind != RiverKind::blocked && kind != RiverKind::stress);
}

// Adds decoys in batches, or gives nothing if they do not fit. Unless any number of routes will do,
// the decoys of a batch that some route uses are taken out again. That leaves exactly the routes
// that the river had before.
std::optional<River> add_decoys(const Stones& route, std::size_t stone_count, RiverKind kind,
                                Random& random) {
  constexpr int max_batches = 32;
  std::set<Position> stones(route.begin(), route.end());
  for (int batch = 0; batch < max_batches && stones.size() < stone_count; ++batch) {
    const std::set<Position> decoys =
        propose_decoys(route, stones, stone_count - stones.size(), random);
    stones.insert(decoys.begin(), decoys.end());
    if (kind == RiverKind::crossable) continue;

    const River river = river_of(stones);
    const std::vector<StoneReach> reach = reach_of(ArrivalsByBlock(river));
    for (std::size_t stone = 0; stone < river.size(); ++stone) {
      if (reach[stone].on_route && decoys.contains(river[stone])) stones.erase(river[stone]);
    }
  }
  if (stones.size() < stone_count) return std::nullopt;
  return river_of(stones);
}

River plant_river(std::int64_t stone_count, RiverKind kind, Random& random) {
  const bool is_fast = kind == RiverKind::fast;
  const std::int64_t pace = fast_pace(stone_count);
  std::int64_t decoys =
      is_fast ? ((stone_count - 1 - pace) * random.between(45, 75) + 40) / 100
              : std::max<std::int64_t>(stone_count - 2, 0) * random.between(40, 55) / 100;
  for (;;) {
    const Stones route = is_fast ? plant_sprint(stone_count - decoys, pace, random)
                                 : plant_route(stone_count - decoys, kind, random);
    if (!is_of_kind(River(route), kind)) continue;
    if (auto river = add_decoys(route, static_cast<std::size_t>(stone_count), kind, random)) {
      return *std::move(river);
    }
    decoys = decoys * 7 / 8;  // that many did not fit
  }
}

// Three cells in four have a stone, and a slow frog can get to every one.
Stones lay_field(std::int64_t stone_count, Random& random) {
  Stones stones = {0};
  while (std::ssize(stones) < stone_count) {
    stones.push_back(stones.back() + (stones.size() > 1 && random.one_in(3) ? 2 : 1));
  }
  return stones;
}

// A field, then a stone on the farthest cell that any frog in it can jump to.
River stretch_last_jump(std::int64_t stone_count, Random& random) {
  Stones stones = lay_field(stone_count - 1, random);
  stones.push_back(static_cast<Position>(farthest_landing(River(stones))));
  return River(std::move(stones));
}

// A field, then a gap that only a perfect run-up would clear. It draws again until no frog does. In
// a small river some frog may always get over, so the gap slowly widens with the tries.
River dig_moat(std::int64_t stone_count, Random& random) {
  const std::int64_t far_bank = std::clamp<std::int64_t>(stone_count / 8, 1, 10);
  for (std::int64_t tries = 0;; ++tries) {
    Stones stones = lay_field(stone_count - far_bank, random);
    const std::int64_t moat = std::max<std::int64_t>(integer_root(2 * stones.back()) - 1, 1);
    stones.push_back(stones.back() + moat + tries / 64);
    while (std::ssize(stones) < stone_count) stones.push_back(stones.back() + 1);

    River river(std::move(stones));
    if (is_of_kind(river, RiverKind::stress)) return river;
  }
}

}  // namespace

RiverKind river_kind_named(std::string_view name) {
  constexpr std::array names = {"crossable", "unique", "blocked", "stress", "tight", "fast"};
  std::vector<std::string> known;
  for (const std::string_view each : names) {
    if (each == name) return static_cast<RiverKind>(known.size());
    known.push_back("'" + std::string(each) + "'");
  }
  throw InputError("kind = '" + excerpt(Cursor(name)) + "' is unknown; use " + one_of(known));
}

void check_stone_count(std::int64_t stone_count, RiverKind kind) {
  const std::string subject = "stone_count = " + std::to_string(stone_count);
  if (stone_count < 1) throw InputError(subject + " is too small; a river has at least 1 stone");
  if (stone_count > std::int64_t{max_stones}) {
    throw InputError(subject + " is past the limit of " + std::to_string(max_stones) + " stones");
  }
  if (stone_count == 1 && kind != RiverKind::crossable && kind != RiverKind::unique) {
    throw InputError(subject + " is too small for this kind, which has at least 2 stones");
  }
}

River generate(std::int64_t stone_count, std::int64_t seed, RiverKind kind) {
  assert(stone_count >= 1 && stone_count <= std::int64_t{max_stones});
  Random random(seed, static_cast<std::uint64_t>(kind));
  if (kind == RiverKind::stress) return dig_moat(stone_count, random);
  if (kind == RiverKind::tight) return stretch_last_jump(stone_count, random);
  return plant_river(stone_count, kind, random);
}

}  // namespace frogjump
