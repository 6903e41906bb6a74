// Feeds any bytes to the reader and through SQL, after a J as the inside of a JSONB array, or after
// a G as the gaps of a river to the searches, and checks that the results hang together.
#include <frogjump.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

#include "core/answer/grade.h"
#include "core/answer/mend.h"
#include "core/answer/reach.h"
#include "core/answer/required.h"
#include "core/answer/route.h"
#include "core/answer/states.h"
#include "core/decide/can_cross.h"
#include "core/decide/probe.h"
#include "core/picture/ascii.h"
#include "core/picture/svg.h"
#include "core/read/read.h"
#include "tests/support/brute_force.h"
#include "tests/support/database.h"
#include "tests/support/forms.h"
#include "tests/support/samples.h"
#include "tests/support/sweep.h"

namespace frogjump::test {
namespace {

void require(bool holds, std::string_view property) {
  if (holds) return;
  std::cerr << "broken: " << property << "\n";
  std::abort();
}

const Database& database() {
  static const Database db = [] {
    Database fresh = Database::bare();
    require(sqlite3_frogjump_init(fresh.handle(), nullptr, nullptr) == SQLITE_OK, "it loads");
    return fresh;
  }();
  return db;
}

bool is_unicode(std::string_view text) {
  for (Cursor cursor(text); cursor.peek() != end_of_text; cursor.advance()) {
    if (is_control(cursor.peek()) || cursor.peek() == undecodable) return false;
  }
  return true;
}

bool is_fit_message(std::string_view message) {
  return is_unicode(message) && message.find_first_of("\t\n\v\f\r") == std::string_view::npos &&
         message.size() <= 300;
}

// The list as JSON, or the message.
std::string read_with(RunReader run_reader, Input input) {
  try {
    return to_json(read_list(input, ListKind::stones, run_reader));
  } catch (const InputError& error) {
    return error.what();
  }
}

Stones integers_in(const std::string& rows) {
  Stones integers;
  std::istringstream lines(rows);
  for (std::int64_t integer = 0; lines >> integer;) integers.push_back(integer);
  return integers;
}

void check_against_json_each(Parameter value) {
  // SQLite stops at a NUL, and newer versions also take JSON5.
  if (value.bytes.find_first_not_of("0123456789-,[] \t\r\n") != std::string_view::npos) return;
  const Database& db = database();
  const Answer all_integers = db.run(
      "SELECT json_valid(?1) AND json_type(?1) = 'array' AND min(typeof(value) = 'integer') FROM "
      "json_each(?1)",
      value);
  if (all_integers != Answer{true, "1"}) return;
  const Stones stones = integers_in(db.rows("SELECT value FROM json_each(?1)", value));
  const Answer read = db.run("SELECT frog_json(?1)", value);
  const bool ascending = std::ranges::adjacent_find(stones, std::greater_equal{}) == stones.end();
  require(
      ascending ? read.text == to_json(stones) : read.text.find("ascending") != std::string::npos,
      "the reader agrees with json_each");
}

// The sweep, the probe and the search are each run alone, as can_cross seldom gets past the probe.
void check_searches(const Stones& stones) {
  const River river(stones);
  const Search search = Search::complete(river);
  const bool crosses = search.crossed();
  require(sweep(river) == crosses, "the sweep agrees with the search");
  require(can_cross(river) == crosses, "can_cross agrees with the search");
  require(probe(river).value_or(crosses) == crosses, "the probe agrees with the search");
  require(!(crosses && has_hopeless_gap(river)), "no route clears a hopeless gap");
  require(!crosses || best_route(river) == search.best_route_to(river.last()),
          "the scout keeps the best route");
  if (river.size() > 60) return;  // brute force would take all the time

  const BruteForce truth(stones);
  require(best_route(river) == truth.best_route_to(river.last()),
          "the route is the best legal one");
  require(StateList(river).size() == truth.state_count(), "every state is listed");
  const std::vector<StoneReach> reach = reach_of(ArrivalsByBlock(river));
  for (std::size_t stone = 0; stone < river.size(); ++stone) {
    require(reach[stone].on_route == truth.on_route(stone),
            "the routes use the stones that they should");
  }
}

// Tries taking out one stone and adding one cell. `choice` picks them.
void check_changes(const Stones& stones, std::size_t choice) {
  if (stones.size() < 3) return;
  const River river(stones);
  const bool crosses = can_cross(river);
  const std::size_t stone = 1 + choice % (stones.size() - 2);
  Stones fewer = stones;
  std::erase(fewer, stones[stone]);
  require(std::ranges::binary_search(required_stones(river), stone) ==
              (crosses && !can_cross(River(fewer))),
          "a stone is required if the frog cannot do without it");

  const auto cell = static_cast<Position>(choice % static_cast<std::size_t>(stones.back()));
  Stones more = stones;
  if (!river.stone_at(cell)) more.insert(std::ranges::upper_bound(more, cell), cell);
  require(std::ranges::binary_search(mending_cells(river), cell) ==
              (!crosses && can_cross(River(more))),
          "a cell mends if a stone there gets the frog across");
}

// One function for each input. The next mutation gets another.
void check_through_sql(Parameter value) {
  const Database& db = database();
  const std::string error = db.rows("SELECT frog_error(?1)", value);
  const Sample& sample = samples[std::hash<std::string_view>{}(value.bytes) % samples.size()];
  if (sample.is_heavy) return;
  const Answer answer = db.run(select(sample), value);
  if (!sample.raises_on_bad_river) {
    require(answer.ok, "it takes any value");
  } else if (error != "NULL") {
    require(answer == Answer{false, name_of(sample) + ": " + error},
            "it raises what frog_error gives");
  } else {
    require(answer.ok || answer.text.ends_with("has no stone"), "it takes what frog_error passes");
  }
  require(is_fit_message(error), "a message is one short line of UTF-8");
}

void check_reading(Input input) {
  const River river({0, 1, 3, 20});
  const Attempt attempt = follow(river, input);
  require(is_fit_message(first_fault(river, attempt).value_or("")), "any route can be graded");
  if (input.bytes.size() % 4 == 0) {  // a picture takes longer than all the rest
    const Story story = tell_attempt(river, attempt);
    const std::string svg = to_svg(river, story);
    require(std::ranges::count(svg, '<') == std::ranges::count(svg, '>') && is_unicode(svg) &&
                is_unicode(to_ascii(river, story)),
            "any route can be drawn");
  }
  const std::string read = read_with(read_run, input);
  require(read == read_with(nullptr, input), "the fast path reads as the plain one");
  require(!read.starts_with('[') || read_with(read_run, {Input::Kind::text, read}) == read,
          "the stored form reads back as itself");
}

// Few mutations of text leave a river with many routes, and all of these bytes make one. The
// highest lay whole stretches, so that a short input reaches jumps longer than a block.
Stones river_with_gaps(std::string_view gaps) {
  Stones stones = {0};
  std::int64_t gap = 0;
  for (const char letter : gaps) {
    const std::int64_t byte = static_cast<unsigned char>(letter);
    if (byte < 128) {
      gap = 1 + byte % 3;
    } else if (byte < 224) {
      gap = std::max<std::int64_t>(1, gap + byte % 3 - 1);
    } else if (byte < 252) {
      gap = 5 * (byte - 223);
    } else {
      for (int count = 0; count < 30 && stones.size() < 400; ++count) {
        stones.push_back(stones.back() + (byte % 2 == 0 ? ++gap : 1));
      }
    }
    stones.push_back(stones.back() + std::max<std::int64_t>(gap, 1));
  }
  return stones;
}

}  // namespace
}  // namespace frogjump::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace frogjump;
  using namespace frogjump::test;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (bytes.starts_with('G')) {
    const Stones stones = river_with_gaps(bytes.substr(1));
    check_searches(stones);
    check_changes(stones, std::hash<std::string_view>{}(bytes));
    if (stones.size() <= 120) check_through_sql({to_json(stones)});
    return 0;
  }
  if (bytes.starts_with('J')) {  // no mutation would keep the array's size right
    check_reading({Input::Kind::blob, jsonb_element(11, std::string(bytes.substr(1)), 2)});
    return 0;
  }
  const bool is_blob = std::hash<std::string_view>{}(bytes) / samples.size() % 2 == 0;
  check_reading({is_blob ? Input::Kind::blob : Input::Kind::text, bytes});
  check_against_json_each({bytes});
  check_through_sql({bytes, is_blob});
  return 0;
}
