#include "core/picture/scene.h"

#include <algorithm>
#include <array>

#include "core/answer/reach.h"
#include "core/search/search.h"

namespace frogjump {
namespace {

constexpr Jump max_cells_drawn = 4;
constexpr std::size_t max_splashes_a_side = 2;

struct Window {
  std::size_t begin;
  std::size_t end;
};

// The start, the stones around `focus`, and the end. Windows that almost touch become one.
std::vector<Window> choose_windows(std::size_t size, std::size_t focus, std::size_t max_shown) {
  if (size <= max_shown) return {{0, size}};
  const std::size_t share = std::max<std::size_t>(max_shown / 16, 1);
  const std::array<Window, 2> wanted = {
      {{focus - std::min(focus, 5 * share), std::min(focus + 1 + 2 * share, size)},
       {size - share, size}}};

  std::vector<Window> windows = {{0, std::min(4 * share, size)}};
  for (const Window window : wanted) {
    if (window.begin > windows.back().end + 1) windows.push_back(window);
    windows.back().end = std::max(windows.back().end, window.end);
  }
  return windows;
}

// The jumps that come closest to the next stone, from before it and from beyond it.
std::vector<JumpRange> nearest_misses(const std::vector<JumpRange>& jumps, Jump to_next) {
  const auto short_count = static_cast<std::size_t>(
      std::ranges::lower_bound(jumps, to_next, {}, &JumpRange::shortest) - jumps.begin());
  return {jumps.data() + short_count - std::min(short_count, max_splashes_a_side),
          jumps.data() + std::min(short_count + max_splashes_a_side, jumps.size())};
}

void add_water(std::vector<Item>& items, Jump cells) {
  if (cells > max_cells_drawn) {
    items.push_back({Mark::wide_water, std::to_string(cells), ""});
  } else {
    items.insert(items.end(), static_cast<std::size_t>(cells), {Mark::water, "", ""});
  }
}

void add_splash(std::vector<Item>& items, JumpRange range) {
  if (range.longest - range.shortest >= max_cells_drawn) {
    items.push_back(
        {Mark::splash, "", std::to_string(range.shortest) + ".." + std::to_string(range.longest)});
    return;
  }
  for (Jump jump = range.shortest; jump <= range.longest; ++jump) {
    items.push_back({Mark::splash, "", std::to_string(jump)});
  }
}

std::vector<Mark> marks_in(const std::vector<Stretch>& stretches) {
  std::vector<Mark> marks;
  for (const Stretch& stretch : stretches) {
    for (const Item& item : stretch.items) marks.push_back(item.mark);
  }
  std::ranges::sort(marks);
  marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
  return marks;
}

}  // namespace

Survey::Survey(const River& river) : river_(river), stones_(river.size()) {
  Search search = Search::complete(river);
  farthest_ = search.farthest();
  const Route route = search.best_route_to(farthest_);
  if (search.crossed()) {
    headline_ = explain(search);
  } else {
    const Impasse impasse = find_impasse(search);
    headline_ = explain(river, impasse);
    splashes_ = nearest_misses(impasse.jumps, river.distance(farthest_, farthest_ + 1));
  }

  const std::vector<StoneReach> reach = reach_of(std::move(search));
  for (std::size_t stone = 0; stone < river.size(); ++stone) {
    if (!reach[stone].min_jumps) continue;
    stones_[stone].mark = reach[stone].on_route ? Mark::other_route : Mark::trap;
  }
  std::size_t previous = 0;
  for (const std::size_t stone : route) {
    stones_[stone] = {Mark::route, river.distance(previous, stone)};
    previous = stone;
  }
  if (farthest_ != river.last()) stones_[farthest_].mark = Mark::stuck;
}

Scene Survey::scene(std::size_t max_shown) const {
  Scene scene{headline_, {}, {}};
  std::size_t shown_up_to = 0;
  for (const Window window : choose_windows(river_.size(), farthest_, max_shown)) {
    Stretch& stretch = scene.stretches.emplace_back();
    if (window.begin > 0) stretch.left_out = describe_left_out(shown_up_to, window.begin);
    for (std::size_t stone = window.begin; stone < window.end; ++stone) {
      add_stone(stretch.items, stone);
      if (stone + 1 < window.end || stone == river_.last()) add_water_after(stretch.items, stone);
    }
    shown_up_to = window.end;
  }
  scene.legend = marks_in(scene.stretches);
  return scene;
}

void Survey::add_stone(std::vector<Item>& items, std::size_t stone) const {
  const auto [mark, jump] = stones_[stone];
  items.push_back({mark, std::to_string(river_[stone]), jump != 0 ? std::to_string(jump) : ""});
}

// Up to the next stone. After the last stone, only as far as the frog would overshoot.
void Survey::add_water_after(std::vector<Item>& items, std::size_t stone) const {
  const bool is_last = stone == river_.last();
  if (stone < farthest_) {
    add_water(items, river_.distance(stone, stone + 1) - 1);
    return;
  }

  // From here on, a place is named by its distance from the farthest stone.
  Jump drawn = river_.distance(farthest_, stone);
  for (const JumpRange range : splashes_) {
    if (range.shortest < drawn) continue;
    if (!is_last && range.shortest > river_.distance(farthest_, stone + 1)) break;
    add_water(items, range.shortest - drawn - 1);
    add_splash(items, range);
    drawn = range.longest;
  }
  if (!is_last) add_water(items, river_.distance(farthest_, stone + 1) - drawn - 1);
}

std::string Survey::describe_left_out(std::size_t begin, std::size_t end) const {
  const auto count_of = [&](Mark mark) {
    return static_cast<std::size_t>(
        std::ranges::count(stones_.data() + begin, stones_.data() + end, mark, &Stone::mark));
  };
  std::vector<Jump> jumps;
  for (std::size_t stone = begin; stone < end; ++stone) {
    if (stones_[stone].mark == Mark::route) jumps.push_back(stones_[stone].jump);
  }

  std::string text = counted(end - begin, "stone") + " left out, from " +
                     std::to_string(river_[begin]) + " to " + std::to_string(river_[end - 1]) + ":";
  if (!jumps.empty()) {
    const auto [shortest, longest] = std::ranges::minmax(jumps);
    text += " " + std::to_string(jumps.size()) + " on the best route (jumps of " +
            std::to_string(shortest) +
            (longest > shortest ? " to " + std::to_string(longest) : "") + "),";
  }
  if (const std::size_t count = count_of(Mark::other_route)) {
    text += " " + std::to_string(count) + " on other routes,";
  }
  if (const std::size_t count = count_of(Mark::trap)) text += " " + counted(count, "trap") + ",";
  if (const std::size_t count = count_of(Mark::unreachable)) {
    text += " " + std::to_string(count) + " out of reach,";
  }
  text.back() = '.';
  return text;
}

std::string_view meaning_of(Mark mark) {
  switch (mark) {
    case Mark::route:
      return "best route";
    case Mark::stuck:
      return "stuck here";
    case Mark::other_route:
      return "on another route";
    case Mark::trap:
      return "trap (a dead end)";
    case Mark::unreachable:
      return "out of reach";
    case Mark::splash:
      return "a jump from there lands in water";
    case Mark::water:
      return "water";
    case Mark::wide_water:
      return "n cells of water";
  }
  return "";
}

}  // namespace frogjump
