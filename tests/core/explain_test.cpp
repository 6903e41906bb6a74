#include "core/answer/explain.h"

#include <gtest/gtest.h>

#include <string>

#include "tests/support/brute_force.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

void check_sentence(const Stones& stones) {
  const River river(stones);
  const BruteForce truth(stones);
  const std::string sentence = explain(river);
  const auto says = [&](const std::string& words) {
    return sentence.find(words) != std::string::npos;
  };
  SCOPED_TRACE(sentence);
  EXPECT_LE(sentence.size(), 300);
  EXPECT_EQ(sentence.find('.'), sentence.size() - 1);
  if (const auto route = truth.best_route_to(river.last())) {
    EXPECT_TRUE(says(" " + std::to_string(route->size() - 1) + " jump"));
    return;
  }

  const std::size_t stuck = truth.farthest();
  bool falls_short = false;
  bool overshoots = false;
  for (const Jump jump : truth.jumps_from(stuck)) {
    for (std::size_t ahead = stuck + 1; ahead < river.size(); ++ahead) {
      (jump < river.distance(stuck, ahead) ? falls_short : overshoots) = true;
    }
  }
  EXPECT_TRUE(says("stones[" + std::to_string(stuck) + "]"));
  EXPECT_EQ(says("falls short"), falls_short);
  EXPECT_EQ(says("overshoots"), overshoots);
}

TEST(Explain, NamesTheStoneAndHowItsJumpsMiss) {
  for (const Stones& stones : all_rivers_within(13)) check_sentence(stones);
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    check_sentence(
        RiverBuilder(seed).ramp(seed).field(200, 50).gap(seed % 2 == 0 ? 20 : 500).stones());
  }
}

TEST(Explain, ListsAFewRangesOfJumpsAndSumsUpMany) {
  const auto explain_cliff_after = [](RiverBuilder field) {
    const River river(field.gap(1000).stones());
    return explain(river);
  };
  EXPECT_EQ(
      explain_cliff_after(RiverBuilder(1).field(20).field(900, 50)),
      "The frog gets no farther than stones[920] = 1916: from there it can jump 1 to 20, 22 to "
      "34 or 36 to 41, and so falls short of the next stone, 1000 away.");

  const RiverBuilder field = RiverBuilder(1).field(200).field(4000, 47);
  const std::set<Jump> jumps = BruteForce(field.stones()).jumps_from(4200);
  ASSERT_FALSE(jumps.empty());
  const std::string summary = std::to_string(jumps.size()) + " different lengths from " +
                              std::to_string(*jumps.begin()) + " to " +
                              std::to_string(*jumps.rbegin());
  EXPECT_NE(explain_cliff_after(field).find(summary), std::string::npos)
      << explain_cliff_after(field);
}

}  // namespace
}  // namespace frogjump::test
