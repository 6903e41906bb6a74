// The puzzle's vocabulary: stones, jumps and the frog.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace frogjump {

using Position = std::int64_t;

// Positions as someone listed them. Only a River is sure to be in order.
using Stones = std::vector<Position>;

// Unsigned, because two stones can lie up to 2^64 - 1 apart.
using Jump = std::uint64_t;

inline constexpr std::size_t max_stones = 50'000;

// The distance from one position to a later one. It is exact even where a signed subtraction would
// overflow.
constexpr Jump jump_between(Position from, Position to) {
  return static_cast<Jump>(to) - static_cast<Jump>(from);
}

// The puzzle's one rule. A frog that has yet to jump has a last jump of 0.
constexpr Jump shortest_after(Jump last_jump) {
  return last_jump > 1 ? last_jump - 1 : 1;
}
constexpr Jump longest_after(Jump last_jump) {
  return last_jump + 1;
}

// A frog on the stone with this index. By default, it is the frog at the start.
struct Frog {
  std::size_t stone = 0;
  Jump last_jump = 0;
};

// One to max_stones positions in strictly ascending order.
class River {
 public:
  // Throws InputError unless the positions ascend. The caller must have checked that there are from
  // one to max_stones of them.
  explicit River(std::vector<Position> positions);

  [[nodiscard]] const Stones& positions() const { return positions_; }
  [[nodiscard]] std::size_t size() const { return positions_.size(); }
  [[nodiscard]] std::size_t last() const { return positions_.size() - 1; }
  Position operator[](std::size_t stone) const { return positions_[stone]; }

  [[nodiscard]] Jump distance(std::size_t from, std::size_t to) const {
    return jump_between(positions_[from], positions_[to]);
  }

  // The stone from which a frog reached `stone` with this jump. The search walks back from the
  // stone `start`, which must not lie before the answer.
  [[nodiscard]] std::size_t takeoff(std::size_t stone, Jump jump, std::size_t start) const {
    while (distance(start, stone) < jump) --start;
    assert(distance(start, stone) == jump);
    return start;
  }

  [[nodiscard]] std::optional<std::size_t> stone_at(Position position) const;

 private:
  std::vector<Position> positions_;
};

// For whatever keeps a reference to a river. Unlike `const River&`, it does not take a temporary.
using RiverRef = std::reference_wrapper<const River>;

// The indexes of the stones that a frog has stood on, in ascending order.
using Route = std::vector<std::size_t>;

std::vector<Position> positions_of(const Route& route, const River& river);

// The stored form of a river or a route: "[0,1,3]", with no white space.
std::string to_json(const Stones& positions);

// The length of the route's last jump, or 0 if it has none.
Jump last_jump_of(const Route& route, const River& river);

}  // namespace frogjump
