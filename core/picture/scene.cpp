#include "core/picture/scene.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/message.h"

namespace frogjump {
namespace {

// For each stone, whether the picture shows it.
std::vector<bool> choose_stones(const River& river, const Story& story, std::size_t max_shown) {
  std::vector<bool> shown(river.size(), river.size() <= max_shown);
  const auto show = [&](std::size_t stone, std::size_t before, std::size_t after) {
    const std::size_t last = std::min(stone + after, river.last());
    for (std::size_t near = stone - std::min(stone, before); near <= last; ++near)
      shown[near] = true;
  };
  const std::size_t share = max_shown / 16;
  const std::size_t frog = story.route.empty() ? 0 : story.route.back();
  show(0, 0, share);
  show(frog, 2 * share, 1 + 3 * share);
  show(river.last(), share, 0);
  if (story.route.size() > 1) show(story.route[story.route.size() - 2], 0, 0);

  // Also show the stones on either side of the first miss, or else of where the next jump may end.
  std::size_t ahead = story.misses.empty() ? frog : story.misses.front().stone;
  const Jump last_jump = last_jump_of(story.route, river);
  while (story.misses.empty() && ahead < river.last() && river.distance(frog, ahead) < last_jump) {
    ++ahead;
  }
  show(ahead, 1 + share / 2, share / 2);

  // One stone takes no more room than the sign that it is left out.
  for (std::size_t stone = 1; stone < river.last(); ++stone) {
    if (shown[stone - 1] && shown[stone + 1]) shown[stone] = true;
  }
  return shown;
}

std::string describe_left_out(const River& river, const Story& story, std::size_t begin,
                              std::size_t end) {
  std::map<Mark, std::size_t> counts;
  for (std::size_t stone = begin; stone < end; ++stone) ++counts[story.marks[stone]];
  counts.erase(Mark::stone);
  std::string text = counted(end - begin, "stone") + " left out, from " +
                     std::to_string(river[begin]) + " to " + std::to_string(river[end - 1]) + ":";
  for (const auto& [mark, count] : counts) {
    text +=
        " " +
        (mark == Mark::trap ? counted(count, "trap")
                            : std::to_string(count) + " " + std::string(look_of(mark).meaning)) +
        ",";
  }
  text.back() = '.';
  return text;
}

class SceneBuilder {
 public:
  SceneBuilder(const River& river, const Story& story) : river_(river), story_(story) {}

  Scene set(const std::vector<bool>& shown) && {
    scene_.headline = story_.headline;
    lay_items(shown);
    add_route();
    for (const Miss& miss : story_.misses) add_miss(miss);

    std::set<Mark> marks;
    for (const Item& item : scene_.items) marks.insert(item.mark);
    for (const Leap& leap : scene_.leaps)
      marks.insert(leap.miss.value_or(scene_.items[leap.to].mark));
    scene_.legend.assign(marks.begin(), marks.end());
    if (!story_.footnote.empty()) scene_.notes.push_back(story_.footnote);
    return std::move(scene_);
  }

 private:
  void lay_items(const std::vector<bool>& shown) {
    add_water_before(0, story_.water_before);
    std::size_t shown_up_to = 0;
    for (std::size_t stone = 0; stone < river_.size(); ++stone) {
      if (!shown[stone]) continue;
      if (stone > shown_up_to) {
        scene_.items.push_back({Mark::left_out, ""});
        scene_.notes.push_back(describe_left_out(river_, story_, shown_up_to, stone));
      } else if (stone > 0) {
        add_water_before(stone, river_.distance(stone - 1, stone) - 1);
      }
      stone_items_[stone] = scene_.items.size();
      scene_.items.push_back({story_.marks[stone], std::to_string(river_[stone])});
      shown_up_to = stone + 1;
    }
    add_water_before(river_.size(), story_.water_after);
  }

  void add_water_before(std::size_t stone, Jump cells) {
    if (cells == 0) return;
    water_items_[stone] = scene_.items.size();
    // From one stone to the next is one more than the cells between them.
    const Jump across = cells + (stone > 0 && stone < river_.size() ? 1 : 0);
    scene_.items.push_back(cells > max_cells_drawn
                               ? Item{Mark::wide_water, "(" + std::to_string(across) + ")", cells}
                               : Item{Mark::water, "", cells});
  }

  void add_route() {
    for (std::size_t step = 1; step < story_.route.size(); ++step) {
      const std::size_t from = story_.route[step - 1];
      const std::size_t to = story_.route[step];
      if (const std::optional<std::size_t> item = find(stone_items_, to)) {
        scene_.leaps.push_back({find(stone_items_, from), *item, 0,
                                std::to_string(river_.distance(from, to)), std::nullopt});
      }
    }
  }

  void add_miss(const Miss& miss) {
    const std::optional<std::size_t> item =
        find(miss.is_on_stone ? stone_items_ : water_items_, miss.stone);
    if (!item) return;
    const std::optional<std::size_t> from =
        story_.route.empty() ? std::nullopt : find(stone_items_, story_.route.back());
    const bool is_shortened = scene_.items[*item].mark == Mark::wide_water;
    for (Jump nth = is_shortened ? miss.cells - 1 : 0; nth < miss.cells; ++nth) {
      scene_.leaps.push_back(
          {from, *item, miss.cell + nth, nth + 1 == miss.cells ? miss.label : "", miss.mark});
    }
  }

  using ItemsByStone = std::map<std::size_t, std::size_t>;

  static std::optional<std::size_t> find(const ItemsByStone& items, std::size_t stone) {
    const auto found = items.find(stone);
    return found != items.end() ? std::optional(found->second) : std::nullopt;
  }

  const River& river_;
  const Story& story_;
  Scene scene_;
  ItemsByStone stone_items_;
  ItemsByStone water_items_;  // by the stone after the water
};

}  // namespace

Scene compose_scene(const River& river, const Story& story, std::size_t max_shown) {
  return SceneBuilder(river, story).set(choose_stones(river, story, max_shown));
}

std::size_t slot_of(Jump cell, const Item& water, std::size_t slots) {
  if (water.cells <= slots) return static_cast<std::size_t>(cell);
  const double share = static_cast<double>(cell) / static_cast<double>(water.cells - 1);
  return static_cast<std::size_t>(share * static_cast<double>(slots - 1));
}

}  // namespace frogjump
