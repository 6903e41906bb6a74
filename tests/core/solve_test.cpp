// Holds every search, and everything read from one, to the brute-force solver.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <limits>

#include "core/answer/count.h"
#include "core/answer/explain.h"
#include "core/answer/grade.h"
#include "core/answer/reach.h"
#include "core/answer/route.h"
#include "core/answer/states.h"
#include "core/decide/can_cross.h"
#include "core/decide/probe.h"
#include "tests/support/brute_force.h"
#include "tests/support/rivers.h"
#include "tests/support/sweep.h"

namespace frogjump::test {
namespace {

void check_crossing(const River& river, const BruteForce& truth) {
  EXPECT_EQ(can_cross(river), truth.crosses());
  EXPECT_EQ(sweep(river), truth.crosses());
  Sweep paused(river);
  paused.run_to_lone_frog();
  EXPECT_EQ(paused.crosses(), truth.crosses());
  EXPECT_EQ(probe(river).value_or(truth.crosses()), truth.crosses());
  EXPECT_FALSE(has_hopeless_gap(river) && truth.crosses());
}

void check_search(const River& river, const BruteForce& truth) {
  const Search search = Search::complete(river);
  for (std::size_t stone = 0; stone < river.size(); ++stone) {
    const std::optional<Route> best = truth.best_route_to(stone);
    ASSERT_EQ(search.reached(stone), best.has_value()) << "stone " << stone;
    if (!best) continue;
    ASSERT_EQ(search.min_jumps(stone), best->size() - 1) << "stone " << stone;
    ASSERT_EQ(search.best_route_to(stone), *best) << "stone " << stone;
  }
}

void check_routes(const River& river, const BruteForce& truth) {
  const double expected = truth.route_count();
  EXPECT_NEAR(count_routes(river), expected, expected < 0x1p53 ? 0 : expected * 1e-9);
  const std::vector<StoneReach> reach = reach_of(ArrivalsByBlock(river));
  for (std::size_t stone = 0; stone < river.size(); ++stone) {
    ASSERT_EQ(reach[stone].on_route, truth.on_route(stone)) << "stone " << stone;
    ASSERT_EQ(reach[stone].reachable, !truth.arrivals_on(stone).empty()) << "stone " << stone;
  }
}

void check_states(const River& river, const BruteForce& truth) {
  StateList states(river);
  ASSERT_EQ(states.size(), truth.state_count());
  std::size_t state = 0;
  for (std::size_t stone = 0; stone < river.size(); ++stone) {
    for (const auto& [jump, finishes] : truth.arrivals_on(stone)) {
      ASSERT_EQ(states.is_on_route(state), finishes) << "stone " << stone << ", jump " << jump;
      ASSERT_EQ(states.jump_of(state), jump);
      ASSERT_EQ(states.stone_of(state++), stone);
    }
  }
}

void check_impasse(const River& river, const BruteForce& truth) {
  const Impasse impasse = find_impasse(ArrivalsByBlock(river));
  std::set<std::uint64_t> jumps;
  for (const JumpRange range : impasse.jumps) {
    for (Jump jump = range.shortest; jump <= range.longest; ++jump) jumps.insert(jump);
  }
  EXPECT_EQ(impasse.stone, truth.farthest());
  EXPECT_EQ(jumps, truth.jumps_from(truth.farthest()));
}

bool is_legal(const River& river, const Stones& route) {
  return !first_fault(river, follow(river, Input{Input::Kind::text, to_json(route)}));
}

void check_river(const Stones& stones) {
  SCOPED_TRACE(to_json(stones));
  const River river(stones);
  const BruteForce truth(stones);
  check_crossing(river, truth);
  check_search(river, truth);
  check_routes(river, truth);
  check_states(river, truth);

  const std::optional<Route> route = best_route(river);
  EXPECT_EQ(route, truth.best_route_to(river.last()));
  EXPECT_EQ(best_try(river), truth.best_route_to(truth.farthest()));
  if (route) {
    EXPECT_TRUE(is_legal(river, positions_of(*route, river)));
  } else {
    check_impasse(river, truth);
  }
}

void check_hint(const Stones& stones, Frog frog) {
  const auto route =
      BruteForce(stones, frog.stone, frog.last_jump).best_route_to(stones.size() - 1);
  std::optional<std::size_t> expected;
  if (route && route->size() > 1) expected = (*route)[1];
  EXPECT_EQ(hint(River(stones), frog), expected)
      << to_json(stones) << " from stone " << frog.stone << " after " << frog.last_jump;
}

TEST(Solve, AgreesOnEveryRiverWithin16Cells) {
  for (const Stones& stones : all_rivers_within(16)) {
    check_river(stones);
    if (HasFailure()) return;
  }
}

TEST(Solve, AgreesOnVariedRivers) {
  for (const Stones& stones : varied_rivers()) {
    check_river(stones);
    if (HasFailure()) return;
  }
}

// Guards the test above against a change that leaves it with easy rivers only.
TEST(Solve, VariedRiversReachEveryStageAndSpeed) {
  std::array<int, 2> left_to_sweep{};
  int hopeless = 0;
  int narrowed = 0;
  std::set<Jump> jumps;
  for (const Stones& stones : varied_rivers()) {
    const River river(stones);
    if (!probe(river)) ++(has_hopeless_gap(river) ? hopeless : left_to_sweep[sweep(river) ? 1 : 0]);
    const Route route = best_route(river).value_or(Route{0});
    for (std::size_t step = 1; step < route.size(); ++step) {
      jumps.insert(river.distance(route[step - 1], route[step]));
    }
    narrowed += route.size() > 1 && Search::scout(river).narrowed() ? 1 : 0;
  }
  EXPECT_GE(left_to_sweep[0], 5);
  EXPECT_GE(left_to_sweep[1], 5);
  EXPECT_GE(hopeless, 1);
  EXPECT_GE(narrowed, 20);
  for (const Jump jump : {63U, 64U, 65U, 128U, 129U, 1024U})
    EXPECT_TRUE(jumps.contains(jump)) << jump;
}

// The last stone decides so little that a sweep could lose frogs unseen. Cutting the river short
// asks about other stones too.
TEST(Solve, SweepAndProbeAgreeWithTheSearchOnPrefixes) {
  Dice dice(1);
  for (const Stones& stones : varied_rivers()) {
    const River whole(stones);
    const Search search = Search::complete(whole);
    for (int cut = 0; cut < 20; ++cut) {
      const std::size_t last = whole.last() - dice.below(std::min<std::size_t>(whole.size(), 300));
      const River prefix(Stones(stones.data(), stones.data() + last + 1));
      ASSERT_EQ(sweep(prefix), search.reached(last)) << to_json(prefix.positions());
      ASSERT_EQ(can_cross(prefix), search.reached(last)) << to_json(prefix.positions());
    }
  }
}

TEST(Solve, TheSweepGoesOnFromALoneFrogInALongJump) {
  for (const std::int64_t last_gap : {370, 372}) {
    const River river(RiverBuilder(1).field(4000).ramp(300, 70).gap(last_gap).stones());
    Sweep paused(river);
    ASSERT_GT(paused.run_to_lone_frog().value_or(Frog{}).last_jump, block_width);
    EXPECT_EQ(paused.crosses(), last_gap == 370);
  }
}

TEST(Solve, TheTightestDeadlineKeepsTheBestRoute) {
  for (const Stones& stones : varied_rivers()) {
    const River river(stones);
    const Search full = Search::complete(river);
    if (!full.crossed()) continue;
    const Search hurried = Search::within(river, full.min_jumps(river.last()));
    ASSERT_TRUE(hurried.crossed()) << to_json(stones);
    ASSERT_EQ(hurried.best_route_to(river.last()), full.best_route_to(river.last()));
  }
}

TEST(Hint, AgreesFromEveryStateOfSmallRivers) {
  for (const Stones& stones : all_rivers_within(11)) {
    for (std::size_t stone = 0; stone < stones.size(); ++stone) {
      for (Jump last_jump = 0; last_jump < 7; ++last_jump) check_hint(stones, {stone, last_jump});
    }
    if (HasFailure()) return;
  }
}

TEST(Hint, AgreesFromAnywhereInVariedRivers) {
  Dice dice(2);
  for (const Stones& stones : varied_rivers()) {
    const std::size_t stone = dice.below(stones.size());
    const std::size_t before = stone - dice.below(std::min<std::size_t>(stone, 40) + 1);
    check_hint(stones, {stone, River(stones).distance(before, stone)});
  }
}

TEST(Hint, TakesJumpsAsLongAsTheRangeOfPositions) {
  constexpr Position highest = std::numeric_limits<Position>::max();
  const River river({-highest - 1, -1, 0, highest});
  EXPECT_EQ(hint(river, {0, highest}), 1);
  EXPECT_EQ(hint(river, {1, highest}), 3);
  EXPECT_EQ(hint(river, {1, highest - 1}), std::nullopt);
}

TEST(Hint, FollowedFromTheStartCrossesInTheFewestJumps) {
  for (const Stones& stones : varied_rivers()) {
    if (stones.size() > 400) continue;
    const River river(stones);
    Route walked = {0};
    for (Frog frog; const auto next = hint(river, frog);) {
      frog = {*next, river.distance(frog.stone, *next)};
      walked.push_back(*next);
    }
    ASSERT_EQ(walked, best_route(river).value_or(Route{0})) << to_json(stones);
  }
}

TEST(Grade, PassesExactlyAsManyListsAsThereAreRoutes) {
  const std::vector<Stones> lists = all_rivers_within(9);
  for (const Stones& stones : lists) {
    const River river(stones);
    const auto passed =
        std::ranges::count_if(lists, [&](const Stones& list) { return is_legal(river, list); });
    ASSERT_EQ(passed, BruteForce(stones).route_count()) << to_json(stones);
  }
}

TEST(Grade, KeepsTheLongestLegalStart) {
  const std::vector<Stones> lists = all_rivers_within(8);
  for (const Stones& stones : lists) {
    const River river(stones);
    const BruteForce truth(stones);
    for (const Stones& list : lists) {
      const Attempt attempt = follow(river, Input{Input::Kind::text, to_json(list)});
      ASSERT_EQ(positions_of(attempt.legal, river), truth.legal_start_of(list)) << to_json(stones);
    }
  }
}

}  // namespace
}  // namespace frogjump::test
