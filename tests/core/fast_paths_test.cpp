// A fast path that stopped working would still give right answers, by way of the plain path. These
// tests show that each does its part. tests/ext/cost_test.cpp has those of the tables and the best
// route.
#include <gtest/gtest.h>

#include <string>
#include <type_traits>

#include "core/answer/states.h"
#include "core/decide/can_cross.h"
#include "core/decide/probe.h"
#include "core/read/diagnose.h"
#include "core/search/search.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

TEST(Probe, CrossesLongRiversOfEachEasyShape) {
  for (std::size_t gaps = 1900; gaps < 2000; ++gaps) {
    EXPECT_EQ(probe(River(RiverBuilder(gaps).field(gaps).stones())), true);
    EXPECT_EQ(probe(River(RiverBuilder(gaps).ramp(gaps).stones())), true);
    EXPECT_EQ(probe(River(RiverBuilder(gaps).trail(gaps).stones())), true);
  }
}

TEST(Probe, DecidesNearlyEverySmallRiver) {
  int undecided = 0;
  for (const Stones& stones : all_rivers_within(16)) undecided += probe(River(stones)) ? 0 : 1;
  EXPECT_LT(undecided, 100);
}

// Each fork closes again, so the ways double 12 times. Only by recalling its latest jump onto a
// stone does the probe get through them all.
TEST(Probe, SkipsAJumpThatItHasJustTried) {
  RiverBuilder river(1);
  river.ramp(20);
  for (int fork = 0; fork < 12; ++fork) river.gap(20).gap(1).gap(20).gap(20);
  EXPECT_EQ(probe(River(river.gap(1000).stones())), false);
}

TEST(Probe, GivesUpOnACrowd) {
  EXPECT_EQ(probe(River(RiverBuilder(1).field(2000).gap(100).stones())), std::nullopt);
}

TEST(GapCheck, FindsTheFirstGapTooWideForTheStonesOrTheCellsBeforeIt) {
  EXPECT_FALSE(has_hopeless_gap(River(RiverBuilder(1).ramp(9).gap(10).stones())));
  EXPECT_TRUE(has_hopeless_gap(River(RiverBuilder(1).field(44).gap(10).stones())));
  EXPECT_FALSE(has_hopeless_gap(River(RiverBuilder(1).field(45).gap(10).stones())));
  EXPECT_TRUE(has_hopeless_gap(River({0, 1, 3, 6, 11})));
}

TEST(Decide, StopsAtTheFirstStageThatCanAnswer) {
  const auto expect = [](const RiverBuilder& river, bool crosses, Stage stage) {
    const Decision decision = decide(River(river.stones()));
    EXPECT_EQ(decision.crosses, crosses);
    EXPECT_EQ(decision.stage, stage);
  };
  expect(RiverBuilder(1).field(2000), true, Stage::probe);
  expect(RiverBuilder(1).field(2000).gap(100), false, Stage::gap_check);
  const auto moat_after = [](RiverBuilder river) { return river.gap(river.top_speed()); };
  expect(moat_after(RiverBuilder(1).field(20).field(2000, 70)), false, Stage::sweep);
  for (const std::int64_t speed : {20, 40, 62}) {
    const RiverBuilder thinning = RiverBuilder(1).field(2500).ramp(300, speed);
    expect(RiverBuilder(thinning).gap(speed + 300), true, Stage::second_probe);
    expect(RiverBuilder(thinning).gap(speed + 301), false, Stage::second_probe);
    expect(moat_after(RiverBuilder(thinning).field(20'000)), false, Stage::sweep);
  }
}

// What keeps a view or a reference takes no temporary.
template <typename Argument>
concept Searchable = requires {
  Search::complete(std::declval<Argument>());
};
static_assert(Searchable<const River&> && !Searchable<River>);
static_assert(!std::is_constructible_v<StateList, River>);
static_assert(!std::is_constructible_v<ArrivalsByBlock, River>);
static_assert(!std::is_convertible_v<std::string, Literal> &&
              !std::is_convertible_v<const char*, Literal>);

TEST(Assertions, AreLiveInTheTests) {
  const River river({0, 1, 5});
  EXPECT_DEATH(static_cast<void>(Search::complete(river).best_route_to(2)), "reached");
}

}  // namespace
}  // namespace frogjump::test
