// Seeded rivers of 9 to 200 stones, and the rivers aimed at memo keys that fit that size.
#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <string>

#include "core/answer/reach.h"
#include "core/decide/can_cross.h"
#include "core/generate.h"
#include "core/random.h"
#include "core/suite/clash.h"
#include "core/suite/suite.h"

namespace frogjump {
namespace {

constexpr int seeded_rivers = 900;
constexpr std::uint64_t stream = 100;  // beyond those of the generator's kinds

// Mostly short, as those are quick to run and show nearly every slip.
std::int64_t draw_size(Random& random) {
  return random.between(9, random.one_in(8) ? 200 : 40);
}

// A field in which each stone lies anywhere up to `spread` cells on, but never beyond every frog.
Stones lay_live_field(std::int64_t size, Random& random) {
  const std::int64_t spread = random.between(2, 7);
  Stones stones = {0, 1};
  for (Position farthest = 3; std::ssize(stones) < size;) {
    if (farthest <= stones.back() + spread) {
      farthest = static_cast<Position>(farthest_landing(River(stones)));
    }
    if (farthest <= stones.back()) {  // every frog is stuck, so the latest stones get another try
      stones.resize(std::max<std::size_t>(stones.size(), 5) - 3);
      continue;
    }
    stones.push_back(random.between(stones.back() + 1, std::min(stones.back() + spread, farthest)));
  }
  return stones;
}

// A live field, and a last stone in or just beyond the frogs' range. The answer then hangs on just
// which jumps are possible at the field's end.
Stones aim_last_stone(std::int64_t size, bool crosses, Random& random) {
  for (;;) {
    Stones stones = lay_live_field(size - 1, random);
    const auto farthest = static_cast<Position>(farthest_landing(River(stones)));
    stones.push_back(random.between(stones.back() + 1, std::max(farthest, stones.back()) + 1));
    if (can_cross(River(stones)) == crosses) return stones;
  }
}

Stones draw_river(bool crosses, Random& random) {
  using enum RiverKind;
  const std::int64_t size = draw_size(random);
  if (size <= 60 && !random.one_in(3)) return aim_last_stone(size, crosses, random);

  const std::array kinds = crosses ? std::array{crossable, unique, tight, fast}
                                   : std::array{blocked, blocked, stress, tight};
  const RiverKind kind = kinds[static_cast<std::size_t>(random.between(0, 3))];
  Stones stones =
      generate(size, random.between(0, std::numeric_limits<std::int32_t>::max()), kind).positions();
  if (kind == tight && !crosses) ++stones.back();
  return stones;
}

}  // namespace

Suite random_suite(std::int64_t seed) {
  Random random(seed, stream);
  Suite suite = clash_rivers();
  for (int number = 1; number <= seeded_rivers; ++number) {
    suite.push_back({"random-" + std::to_string(number), "", draw_river(number % 2 == 1, random)});
  }
  // By name too, as std::stable_sort would go on quietly if it ran out of memory.
  std::ranges::sort(suite, [](const TestRiver& one, const TestRiver& other) {
    return one.stones.size() != other.stones.size() ? one.stones.size() < other.stones.size()
                                                    : one.name < other.name;
  });
  return suite;
}

}  // namespace frogjump
