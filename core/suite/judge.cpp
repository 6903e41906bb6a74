// The 50 rivers for an online judge. Those that are aimed at one slip are the same for every seed,
// or change only in length, so no seed catches less than another.
#include <cstdint>
#include <string>
#include <utility>

#include "core/generate.h"
#include "core/random.h"
#include "core/suite/clash.h"
#include "core/suite/clash_ranges.h"
#include "core/suite/suite.h"
#include "core/suite/trail.h"

namespace frogjump {
namespace {

constexpr Position highest = 2'147'483'647;  // 2^31 - 1, the last position that the puzzle allows
constexpr std::uint64_t stream = 101;        // beyond those of the generator and the random suite

// This 'unique' river has two states whose position and jump read alike when they are joined as
// text, and a search meets the dead end first in either order. Most seeds have no such pair.
constexpr std::int64_t size_with_clashing_text = 700;
constexpr std::int64_t seed_with_clashing_text = 84;

Suite short_rivers() {
  return {
      {"example-yes", "", {0, 1, 3, 5, 6, 8, 12, 17}},
      {"example-no", "a jump of 0 that never ends", {0, 1, 2, 3, 4, 8, 9, 11}},
      {"two-stones", "a loop that needs three stones", {0, 1}},
      {"three-stones", "a second jump held to 1; early gap checks", {0, 1, 3}},
      {"first-jump-2", "a first jump that is not checked", {0, 2}},
      {"first-jump-far", "a table as long as the last position", {0, highest}},
      {"second-stone-off", "a start on the second stone", {0, 2, 4, 7, 11, 16}},
      {"overshoot", "a jump past the last stone that counts as a landing", {0, 1, 3, 6, 10, 11}},
      {"slows-by-2", "a jump of k - 2", {0, 1, 3, 6, 10, 12}},
      {"gap-of-n-1", "an n by n table read one column too far", {0, 1, 2, 5}},
      {"back-up",
       "jumps of 0 or backwards",
       {0, 1, 3, 6, 10, 15, 17, 18, 20, 23, 24, 27, 30, 32, 33, 38}},
      {"slow-arrival",
       "keeping only the fastest arrival; taking the longest jump, with no way back",
       {0, 1, 3, 6, 10, 13, 14, 15, 19, 21, 22}},
      {"fast-arrival",
       "keeping only the slowest arrival; taking the shortest jump, with no way back",
       {0, 1, 2, 3, 6}},
      {"any-arrival",
       "a stone tried only once; giving up at a stone out of reach",
       {0, 1, 2, 3, 4, 7, 8, 10, 11, 12, 13, 16, 17, 19}},
      {"near-the-limit",
       "a position plus a jump in 32 bits",
       {0, 1, 3, highest - 2, highest - 1, highest}},
  };
}

// A trail has a stone for each jump, so up_to(1999) has the most stones that the puzzle allows, and
// its longest possible jump.
void add_trails(Suite& suite, std::int64_t seed) {
  const auto add = [&suite](const char* name, const char* aim, const Trail& trail) {
    suite.push_back({name, aim, trail.stones()});
  };
  const auto up_to = [](std::int64_t speed) { return Trail().change_to(speed); };
  // Moves the speeds of one river with the seed, and leaves it within 2,000 stones.
  const std::int64_t roll = Random(seed, stream).between(0, 399);

  add("full-speed", "a cap on the jump or the gap; recursion 2,000 deep", up_to(1999));
  add("full-speed-not", "a jump of k + 2, at the highest speed", up_to(1998).jump(2000));
  add("last-gap-1999", "an n by n table read one column too far", up_to(1997).hold(1).jump(1999));
  add("up-and-down", "no slowing down", up_to(1000).change_to(1));
  add("up-and-down-not", "braking too hard",
      up_to(1100 + roll).change_to(700 + roll).jump(698 + roll).change_to(690 + roll));
  add("steady-1024", "a memo key that wraps in 32 bits", up_to(1024).hold(975));
  add("long-leap", "a look at only the next few stones", up_to(900).jump(1, 901).jump(902));
  add("dense", "recursion 2,000 deep; a search with no memo", Trail().jump(1, 1999));
  add("dense-cliff", "no memo; a table as long as the last position",
      Trail().jump(1, 1998).jump(highest - 1998));
}

void add_generated(Suite& suite, std::int64_t seed) {
  const auto add = [&suite](const std::string& kind, std::int64_t size, std::int64_t from,
                            const char* aim) {
    suite.push_back({kind + "-" + std::to_string(size), aim,
                     generate(size, from, river_kind_named(kind)).positions()});
  };
  suite.push_back(
      {"key-as-text", "a memo key of two numbers joined with no separator",
       generate(size_with_clashing_text, seed_with_clashing_text, RiverKind::unique).positions()});
  add("tight", 2000, seed, "no memo, behind a check of the gaps; speed lost in a crowd");
  add("tight", 300, seed, "speed lost in a crowd, by a solver too slow for 2,000");
  add("stress", 2000, seed, "no memo, or one that forgets failures");
  add("fast", 150, seed, "speeds kept in 64 bits");
  for (const char* const kind : {"unique", "blocked"}) add(kind, 2000, seed, "");

  // What a shorter maze catches is a matter of luck, so these do not follow the seed.
  for (const std::int64_t size : {700, 200, 60}) add("blocked", size, 1, "");
  add("unique", 60, 1, "");
}

}  // namespace

Suite judge_suite(std::int64_t seed) {
  Suite suite = short_rivers();
  add_trails(suite, seed);
  for (TestRiver& river : long_clash_rivers()) suite.push_back(std::move(river));
  for (TestRiver& river : clash_range_rivers()) suite.push_back(std::move(river));
  add_generated(suite, seed);
  suite.push_back({"speed-in-between",
                   "keeping only the range from the slowest arrival to the fastest",
                   {0, 1, 3, 6, 10, 13, 15, 16, 19, 21, 25}});

  for (const std::int64_t size : {2000, 300}) {
    Stones stones = generate(size, seed, RiverKind::tight).positions();
    ++stones.back();
    suite.push_back(
        {"tight-" + std::to_string(size) + "-not", "a jump one too long, in a crowd", stones});
  }
  return suite;
}

}  // namespace frogjump
