#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <sstream>

#include "core/json.h"
#include "core/picture/ascii.h"
#include "core/picture/scene.h"
#include "core/picture/svg.h"
#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

std::size_t occurrences(std::string_view text, std::string_view piece) {
  std::size_t count = 0;
  for (std::size_t at = text.find(piece); at != std::string_view::npos;
       at = text.find(piece, at + 1)) {
    ++count;
  }
  return count;
}

// Long labels and huge gaps take the most room.
std::vector<Stones> awkward_rivers() {
  std::vector<Stones> rivers = varied_rivers();
  for (const std::size_t size : {8U, 50U, 99U, 2000U}) {
    for (const std::size_t stuck : {std::size_t{0}, size / 2, size - 1}) {
      RiverBuilder river(1);
      river.ramp(stuck);
      while (river.stones().size() < size) river.gap(std::int64_t{1} << 51);
      rivers.push_back(river.stones());
      for (std::int64_t& stone : rivers.back()) stone += std::numeric_limits<std::int64_t>::min();
    }
  }
  return rivers;
}

// What each cell that holds a stone or a splash should show: its mark and its jump.
using Cells = std::map<Position, std::pair<Mark, std::string>>;

Cells expected_cells(const Stones& stones) {
  const BruteForce truth(stones);
  Cells cells;
  for (std::size_t stone = 0; stone < stones.size(); ++stone) {
    const Mark reachable = truth.on_route(stone) ? Mark::other_route : Mark::trap;
    cells[stones[stone]] = {truth.reaches(stone) ? reachable : Mark::unreachable, ""};
  }
  const std::size_t end = truth.farthest();
  Position from = 0;
  for (const std::size_t stone : truth.best_route_to(end).value_or(std::vector<std::size_t>{})) {
    cells[stones[stone]] = {Mark::route, stone > 0 ? std::to_string(stones[stone] - from) : ""};
    from = stones[stone];
  }
  if (truth.crosses()) return cells;
  cells[from].first = Mark::stuck;
  for (const Jump jump : truth.jumps_from(end)) {
    cells[from + static_cast<Position>(jump)] = {Mark::splash, ""};
  }
  return cells;
}

// Places each item by adding up the widths of those before it.
Cells shown_cells(const Stretch& stretch) {
  Cells cells;
  Position cell = 0;
  for (const Item& item : stretch.items) {
    if (item.mark == Mark::wide_water) {
      cell += std::stoll(item.label);
    } else if (item.mark == Mark::splash) {
      const Position longest = std::stoll(item.jump.substr(item.jump.rfind('.') + 1));
      for (Position jump = std::stoll(item.jump); jump <= longest; ++jump) {
        cells[cell++] = {Mark::splash, ""};
      }
    } else {
      if (item.mark != Mark::water)
        cells[std::stoll(item.label) == cell ? cell : -1] = {item.mark, item.jump};
      ++cell;
    }
  }
  return cells;
}

TEST(Scene, ShowsEveryCellOfASmallRiverAsItIs) {
  for (const Stones& stones : all_rivers_within(14)) {
    const River river(stones);
    const Scene scene = Survey(river).scene(usual_max_shown);
    ASSERT_EQ(scene.stretches.size(), 1);
    ASSERT_EQ(shown_cells(scene.stretches.front()), expected_cells(stones)) << to_json(stones);
  }
}

TEST(Scene, AccountsForEveryStoneAndShowsWhereTheFrogIsStuck) {
  for (const Stones& stones : awkward_rivers()) {
    const River river(stones);
    const Search search = Search::complete(river);
    for (const std::size_t max_shown : {std::size_t{1}, usual_max_shown}) {
      std::size_t accounted = 0;
      std::set<std::string> shown;
      for (const Stretch& stretch : Survey(river).scene(max_shown).stretches) {
        if (!stretch.left_out.empty()) accounted += std::stoul(stretch.left_out);
        for (const Item& item : stretch.items) {
          if (item.mark < Mark::splash) shown.insert(item.label);
        }
      }
      ASSERT_EQ(accounted + shown.size(), river.size()) << to_json(stones);
      const std::size_t end = search.farthest();
      for (const std::size_t stone :
           {std::size_t{0}, end, std::min(end + 1, river.last()), river.last()}) {
        ASSERT_TRUE(shown.contains(std::to_string(river[stone]))) << to_json(stones);
      }
    }
  }
}

TEST(Draw, FitsEightyColumnsAndSixtyLines) {
  for (const Stones& stones : awkward_rivers()) {
    const std::string picture = draw(River(stones));
    ASSERT_LT(occurrences(picture, "\n"), 60) << picture;
    std::istringstream lines(picture);
    for (std::string line; std::getline(lines, line);) ASSERT_LE(line.size(), 80) << picture;
  }
}

TEST(Draw, ShowsAllOfFiftyStones) {
  const std::string picture = draw(River(RiverBuilder(1).ramp(49).stones()));
  EXPECT_EQ(occurrences(picture, "@"), 50 + 1) << picture;  // one is in the legend
}

TEST(Draw, ShortensAHugeGap) {
  EXPECT_EQ(draw(River({0, 1, 3, 6, 7, 2'147'483'655})),
            R"(The frog gets no farther than stones[3] = 6: from there it can jump 2, 3 or 4,
and so overshoots or falls short of every stone ahead (the next is 1 away).

position  0 1   3     6 7                       2147483655
stone     @ @ ~ @ ~ ~ # . x  x  x  ~2147483644~ .
jump        1   2     3   2? 3? 4?

@ best route   # stuck here   . out of reach
x a jump from there lands in water   ~ water   ~n~ n cells of water)");
}

TEST(Svg, IsSmallSelfContainedAndBalanced) {
  for (const Stones& stones : awkward_rivers()) {
    const std::string svg = to_svg(River(stones));
    ASSERT_LE(svg.size(), 200'000);
    ASSERT_TRUE(svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>")) << svg;
    ASSERT_EQ(occurrences(svg, "<title>"), 1);
    ASSERT_EQ(occurrences(svg, "href") + occurrences(svg, "url(") + occurrences(svg, "{}"), 0);
    const std::size_t closing = occurrences(svg, "</");
    ASSERT_EQ(occurrences(svg, "<") - closing, closing + occurrences(svg, "/>")) << svg;
  }
}

// docs/testing.md has the command that writes the file again.
TEST(Svg, TheReadmePictureIsCurrent) {
  EXPECT_EQ(read_file(source_path("docs/river.svg")), to_svg(River({0, 1, 3, 5, 6, 8, 12, 17})));
}

}  // namespace
}  // namespace frogjump::test
