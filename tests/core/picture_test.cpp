#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <sstream>

#include "core/generate.h"
#include "core/picture/ascii.h"
#include "core/picture/scene.h"
#include "core/picture/svg.h"
#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

constexpr Position lowest = std::numeric_limits<Position>::min();
constexpr Position highest = std::numeric_limits<Position>::max();

// What follows each occurrence of `opening`, up to `closing`.
std::vector<std::string> pieces(std::string_view text, std::string_view opening,
                                std::string_view closing = "\n") {
  std::vector<std::string> found;
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string_view::npos;) {
    at += opening.size();
    found.emplace_back(text.substr(at, text.find(closing, at) - at));
  }
  return found;
}

Story attempt_story(const River& river, const std::string& route) {
  return tell_attempt(river, follow(river, Input{Input::Kind::text, route}));
}

// Long labels and huge gaps take the most room.
std::vector<Stones> awkward_rivers() {
  std::vector<Stones> rivers = varied_rivers();
  for (const std::size_t size : {8U, 50U, 100U, 2000U}) {
    for (const std::size_t stuck : {std::size_t{0}, size / 2, size - 1}) {
      RiverBuilder river(1);
      river.ramp(stuck);
      while (river.stones().size() < size) river.gap(std::int64_t{1} << 51);
      rivers.push_back(river.stones());
      for (std::int64_t& stone : rivers.back()) stone += lowest;
    }
  }
  return rivers;
}

// The solution, and attempts that end in every way.
std::vector<Story> stories_of(const River& river) {
  std::vector<Story> stories = {tell_solution(river), attempt_story(river, "")};
  const Stones best = positions_of(stories.front().route, river);
  stories.push_back(attempt_story(river, to_json(best)));
  const Position midway = river[river.size() * 3 / 4];
  for (const Position wrong : {lowest, highest, midway, midway / 2, best[best.size() / 2]}) {
    Stones route(best.data(), best.data() + best.size() / 2 + 1);
    route.push_back(wrong);
    stories.push_back(attempt_story(river, to_json(route)));
  }
  stories.push_back(attempt_story(river, to_json(Stones{midway - (midway > lowest ? 1 : 0)})));
  return stories;
}

// What each cell that holds a stone or a miss should show: its mark and its jump.
using Shown = std::map<Position, std::pair<Mark, std::string>>;

Shown expected_cells(const Stones& stones) {
  const BruteForce truth(stones);
  Shown cells;
  for (std::size_t stone = 0; stone < stones.size(); ++stone) {
    Mark mark = truth.on_route(stone) ? Mark::other_route : Mark::trap;
    if (!truth.crosses()) mark = Mark::reachable;
    cells[stones[stone]] = {truth.reaches(stone) ? mark : Mark::unreachable, ""};
  }
  const std::size_t end = truth.farthest();
  Position from = 0;
  for (const std::size_t stone : truth.best_route_to(end).value_or(Route{})) {
    cells[stones[stone]] = {truth.crosses() ? Mark::best_route : Mark::best_try,
                            stone > 0 ? std::to_string(stones[stone] - from) : ""};
    from = stones[stone];
  }
  if (truth.crosses()) return cells;
  cells[from].first = Mark::stuck;
  // The crosses are the jumps that can follow the last one drawn.
  const Position last_jump = end > 0 ? std::stoll(cells[from].second) : 0;
  for (Position jump = std::max<Position>(last_jump - 1, 1); jump <= last_jump + 1; ++jump) {
    cells[from + jump] = {Mark::miss, ""};
  }
  return cells;
}

// Places each item by adding up the cells of those before it.
Shown shown_cells(const Scene& scene, Position first_cell = 0) {
  Shown cells;
  Stones starts = {first_cell};
  for (const Item& item : scene.items) {
    if (is_stone(item.mark)) {
      cells[std::stoll(item.label) == starts.back() ? starts.back() : lowest] = {item.mark, ""};
    }
    starts.push_back(starts.back() + std::max<Position>(static_cast<Position>(item.cells), 1));
  }
  for (const Leap& leap : scene.leaps) {
    auto& [mark, jump] = cells[starts[leap.to] + static_cast<Position>(leap.cell)];
    if (leap.miss) {
      mark = *leap.miss;
    } else {
      jump = leap.label;
    }
  }
  return cells;
}

TEST(Scene, ShowsEveryCellOfASmallRiverAsItIs) {
  for (const Stones& stones : all_rivers_within(14)) {
    const River river(stones);
    const Scene scene = compose_scene(river, tell_solution(river), usual_max_shown);
    // In shortened water, one cross stands for its neighbours.
    if (std::ranges::count(scene.legend, Mark::wide_water) > 0) continue;
    ASSERT_EQ(shown_cells(scene), expected_cells(stones)) << to_json(stones);
  }
}

// If none of the frog's next jumps lands on a stone, it is stuck, and each of them is a miss.
void expect_any_misses(const Stones& stones, const Stones& route, Shown& expected) {
  const Position last_jump = route.size() > 1 ? route.back() - route[route.size() - 2] : 0;
  Stones landings;
  for (Position jump = std::max<Position>(last_jump - 1, 1); jump <= last_jump + 1; ++jump) {
    landings.push_back(route.back() + jump);
  }
  if (std::ranges::find_first_of(landings, stones) != landings.end()) return;
  expected[route.back()].first = Mark::stuck_frog;
  for (const Position landing : landings) expected[landing] = {Mark::miss, ""};
}

void check_attempt(const Stones& stones, const Stones& route) {
  const River river(stones);
  const Stones legal = BruteForce(stones).legal_start_of(route);
  Shown expected;
  for (const Position stone : stones) expected[stone] = {Mark::stone, ""};
  for (std::size_t step = 0; step < legal.size(); ++step) {
    expected[legal[step]] = {step + 1 < legal.size() ? Mark::stood_on : Mark::frog,
                             step > 0 ? std::to_string(legal[step] - legal[step - 1]) : ""};
  }
  if (legal != route) expected[route[legal.size()]].first = Mark::wrong;
  if (legal == route && route.back() != stones.back()) expect_any_misses(stones, route, expected);
  const Scene scene = compose_scene(river, attempt_story(river, to_json(route)), usual_max_shown);
  ASSERT_EQ(shown_cells(scene, expected.begin()->first), expected)
      << to_json(stones) << to_json(route);
}

TEST(Scene, ShowsAnAttemptAndNothingElse) {
  for (const Stones& stones : all_rivers_within(7)) {
    for (Stones route : all_rivers_within(6)) {
      for (Position last = -2; last < 9; ++last) {
        route.push_back(last);
        ASSERT_NO_FATAL_FAILURE(check_attempt(stones, route));
        route.pop_back();
      }
    }
  }
}

void check_abridging(const River& river, const Story& story, std::size_t max_shown) {
  const Scene scene = compose_scene(river, story, max_shown);
  std::size_t left_out = 0;
  std::set<std::string> shown;
  for (const std::string& note : scene.notes) {
    if (note != story.footnote) left_out += std::stoul(note);
  }
  for (const Item& item : scene.items) {
    if (is_stone(item.mark)) shown.insert(item.label);
  }
  ASSERT_EQ(left_out + shown.size(), river.size()) << story.headline;
  ASSERT_TRUE(river.size() > max_shown || left_out == 0);
  const std::size_t frog = story.route.empty() ? 0 : story.route.back();
  for (const std::size_t stone :
       {std::size_t{0}, frog, std::min(frog + 1, river.last()), river.last()}) {
    ASSERT_TRUE(shown.contains(std::to_string(river[stone]))) << story.headline;
  }
  ASSERT_EQ(
      story.misses.empty(),
      std::ranges::none_of(scene.leaps, [](const Leap& leap) { return leap.miss.has_value(); }))
      << story.headline;
}

TEST(Scene, AccountsForEveryStoneAndShowsTheFrogAndItsWrongJump) {
  for (const Stones& stones : awkward_rivers()) {
    const River river(stones);
    for (const Story& story : stories_of(river)) {
      for (const std::size_t max_shown : {std::size_t{1}, usual_max_shown}) {
        ASSERT_NO_FATAL_FAILURE(check_abridging(river, story, max_shown));
      }
    }
  }
}

TEST(Ascii, FitsEightyColumnsAndSixtyLines) {
  for (const Stones& stones : awkward_rivers()) {
    const River river(stones);
    for (const Story& story : stories_of(river)) {
      const std::string picture = to_ascii(river, story);
      ASSERT_LT(std::ranges::count(picture, '\n'), 60) << picture;
      std::istringstream lines(picture);
      for (std::string line; std::getline(lines, line);) ASSERT_LE(line.size(), 80) << picture;
    }
  }
}

TEST(Ascii, ShowsAllOfThirtyStones) {
  const River river(RiverBuilder(1).ramp(29).stones());
  EXPECT_EQ(std::ranges::count(to_ascii(river, tell_solution(river)), '@'), 30 + 1);  // and its key
}

TEST(Svg, IsSmallSelfContainedAndBalanced) {
  for (const Stones& stones : awkward_rivers()) {
    const River river(stones);
    for (const Story& story : stories_of(river)) {
      const std::string svg = to_svg(river, story);
      const auto count = [&svg](std::string_view piece) { return pieces(svg, piece, "").size(); };
      ASSERT_LE(svg.size(), 200'000);
      ASSERT_TRUE(svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>")) << svg;
      ASSERT_EQ(count("<title>"), 1);
      ASSERT_EQ(count("href") + count("url(") + count("{}"), 0);
      ASSERT_EQ(count("<") - count("</"), count("</") + count("/>")) << svg;
    }
  }
}

using Point = std::pair<long, long>;

// The middle of each stone, by the position below it.
std::map<Position, Point> stones_in(const std::string& svg) {
  std::map<Position, Point> stones;
  for (const std::string& text : pieces(svg, "<text x=\"")) {
    const std::vector<std::string> label = pieces(text, R"("middle" fill="#111827">)", "<");
    if (label.empty()) continue;
    stones[std::stoll(label[0])] = {std::stol(text), std::stol(pieces(text, "y=\"")[0]) - 29};
  }
  return stones;
}

std::vector<River> rivers_to_print() {
  std::vector<River> rivers = {River({0, 1, 3, 6, 10, 13, 14, 16, 19, 22, 24, 29, 35, 36})};
  for (std::int64_t seed = 0; seed < 200; ++seed) {
    rivers.push_back(generate(30, seed, RiverKind::unique));
    rivers.push_back(generate(10 + seed / 3, seed, RiverKind::blocked));
    rivers.push_back(generate(10 + seed / 3, seed, RiverKind::fast));
  }
  return rivers;
}

TEST(Svg, EveryJumpStartsOnAStoneAndEndsOnAStoneOrACross) {
  for (const River& river : rivers_to_print()) {
    const Story story = tell_solution(river);
    const std::string svg = to_svg(river, story);
    std::set<Point> marks;
    for (const auto& [position, point] : stones_in(svg)) marks.insert(point);
    for (const std::string& path : pieces(svg, "<path d=\"M", "\"")) {
      if (path.ends_with("l-6 8")) marks.emplace(std::stol(path), std::stol(pieces(path, " ")[0]));
    }

    const std::vector<std::string> arcs = pieces(svg, R"(class="jump" d=")", "\"");
    ASSERT_EQ(arcs.size(), compose_scene(river, story, usual_max_shown).leaps.size());
    ASSERT_GE(arcs.size(), story.route.size() - (story.misses.empty() ? 1 : 0));
    for (std::string arc : arcs) {
      std::ranges::replace_if(
          arc, [](char letter) { return letter > '9'; }, ' ');
      std::vector<long> numbers;
      std::istringstream words(arc);
      for (long number = 0; words >> number;) numbers.push_back(number);
      ASSERT_TRUE(marks.contains({numbers[0], numbers[1] + 9})) << svg;
      ASSERT_TRUE(marks.contains({numbers[numbers.size() - 2], numbers.back() + 9})) << svg;
    }
  }
}

TEST(Svg, NeverDrawsAWiderGapNarrower) {
  for (const River& river : rivers_to_print()) {
    const std::map<Position, Point> stones = stones_in(to_svg(river, tell_solution(river)));
    std::set<std::pair<Jump, long>> widths;
    for (std::size_t stone = 1; stone < river.size(); ++stone) {
      const Point from = stones.at(river[stone - 1]);
      const Point to = stones.at(river[stone]);
      if (from.second == to.second)
        widths.emplace(river.distance(stone - 1, stone), to.first - from.first);
    }
    ASSERT_TRUE(std::ranges::is_sorted(widths, {}, &std::pair<Jump, long>::second))
        << to_json(river.positions());
  }
}

TEST(Svg, IsReadableOnAPhoneAndUnmovedByThePageAroundIt) {
  const River river = generate(100, 1, RiverKind::blocked);
  const std::string svg = to_svg(river, tell_solution(river));
  EXPECT_LE(std::stoi(pieces(svg, "viewBox=\"0 0 ")[0]), 375);
  for (const std::string& size : pieces(svg, "font-size=\"")) EXPECT_GE(std::stoi(size), 13);
  for (const std::string& text : pieces(svg, "<text ")) EXPECT_EQ(pieces(text, "fill=").size(), 1);
  EXPECT_EQ(pieces(pieces(svg, "<g ")[0], "direction=\"ltr\"").size(), 1);
}

TEST(Svg, KeepsWithinAnyWidthAndWrapsOnlyWhereItMust) {
  const River river = generate(15, 1, RiverKind::unique);
  const auto rows_at = [&river](std::size_t width) {
    const std::string svg = to_svg(river, tell_solution(river), {.width = width, .is_bare = true});
    std::set<long> rows;
    for (const auto& [position, point] : stones_in(svg)) {
      EXPECT_LT(point.first + 8, static_cast<long>(width));
      rows.insert(point.second);
    }
    EXPECT_EQ(pieces(svg, "viewBox=\"0 0 ", " ")[0], std::to_string(width));
    return rows.size();
  };
  EXPECT_GT(rows_at(280), 1);
  EXPECT_EQ(rows_at(800), 1);
  EXPECT_EQ(rows_at(4000), 1);
  for (const Stones& stones : awkward_rivers()) {
    const River wide(stones);
    ASSERT_LE(to_svg(wide, tell_solution(wide), {.width = 280}).size(), 200'000);
  }
}

// docs/testing.md has the command that writes the file again.
TEST(Svg, TheReadmePictureIsCurrent) {
  const River river({0, 1, 3, 5, 6, 8, 12, 17});
  EXPECT_EQ(read_file(source_path("docs/river.svg")), to_svg(river, tell_solution(river)));
}

}  // namespace
}  // namespace frogjump::test
