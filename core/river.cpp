#include "core/river.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "core/message.h"

namespace frogjump {
namespace {

// Someone who writes [0,700,1,500] may mean 1,500. That is well-formed JSON, so the mistake shows
// only as a stone out of order.
std::string thousands_hint(std::span<const Position> from_fault) {
  if (from_fault.size() < 2) return "";
  const Position thousands = from_fault[0];
  const Position units = from_fault[1];
  if (thousands < 1 || thousands > 999 || units < 100 || units > 999) return "";
  return " (if " + std::to_string(thousands) + "," + std::to_string(units) +
         " is one number, drop its thousands separator)";
}

}  // namespace

River::River(std::vector<Position> positions) : positions_(std::move(positions)) {
  assert(!positions_.empty() && positions_.size() <= max_stones);
  const auto before = std::ranges::adjacent_find(positions_, std::greater_equal{});
  if (before == positions_.end()) return;
  const auto fault = static_cast<std::size_t>(before - positions_.begin()) + 1;
  throw InputError(element("stones", fault, positions_[fault]) + " is not greater than " +
                   element("stones", fault - 1, *before) + "; stones must be strictly ascending" +
                   thousands_hint(std::span(positions_).subspan(fault)));
}

std::optional<std::size_t> River::stone_at(Position position) const {
  const auto found = std::ranges::lower_bound(positions_, position);
  if (found == positions_.end() || *found != position) return std::nullopt;
  return static_cast<std::size_t>(found - positions_.begin());
}

std::vector<Position> positions_of(const Route& route, const River& river) {
  std::vector<Position> positions;
  positions.reserve(route.size());
  for (const std::size_t stone : route) positions.push_back(river[stone]);
  return positions;
}

std::string to_json(const Stones& positions) {
  std::string json = "[";
  for (const Position position : positions) json.append(std::to_string(position)).push_back(',');
  if (json.size() > 1) json.pop_back();
  return json += ']';
}

Jump last_jump_of(const Route& route, const River& river) {
  return route.size() > 1 ? river.distance(route[route.size() - 2], route.back()) : 0;
}

}  // namespace frogjump
