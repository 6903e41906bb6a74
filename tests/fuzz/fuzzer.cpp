// Feeds any bytes to every function through SQL, as text and as a blob, or after a G as the gaps of
// a river, and checks that the results hang together.
#include <frogjump.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

#include "core/json.h"
#include "core/read/grammar.h"
#include "tests/support/brute_force.h"
#include "tests/support/database.h"
#include "tests/support/samples.h"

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

bool is_fit_message(std::string_view message) {
  for (Cursor cursor(message); cursor.peek() != end_of_text; cursor.advance()) {
    if (cursor.peek() < ' ' || cursor.peek() == undecodable) return false;
  }
  return message.size() <= 300;
}

std::string read_at(Pace pace, std::string_view text) {
  try {
    return to_json(read_text_list(Cursor(text), "stones", pace));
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

void check_river(Parameter value) {
  const Database& db = database();
  const std::string json = db.rows("SELECT frog_json(?1)", value);
  require(db.rows("SELECT frog_json(?1)", {json}) == json, "frog_json reads back as itself");

  const Stones stones = integers_in(db.rows("SELECT position FROM frog_reach(?1)", value));
  const BruteForce truth(stones);
  Stones best;
  for (const std::size_t stone :
       truth.best_route_to(stones.size() - 1).value_or(std::vector<std::size_t>{})) {
    best.push_back(stones[stone]);
  }
  require(integers_in(db.rows("SELECT position FROM frog_path(?1)", value)) == best,
          "the path is the best legal route");
  require(db.rows("SELECT can_cross(?1), frog_route_count(?1) > 0, frog_route_error(?1, "
                  "frog_route(?1)) IS NULL",
                  value) == (truth.crosses() ? "1|1|1" : "0|0|0"),
          "the functions agree on whether there is a route");
}

void check_value(Parameter value) {
  const Database& db = database();
  const std::string error = db.rows("SELECT frog_error(?1)", value);
  const bool is_river = error == "NULL";
  for (const Sample& sample : samples) {
    const Answer answer = db.run(select(sample), value);
    if (!sample.raises_on_bad_river) {
      require(answer.ok, "it takes any value");
    } else if (!is_river) {
      require(answer == Answer{false, name_of(sample) + ": " + error},
              "it raises what frog_error gives");
    } else {
      require(answer.ok || answer.text.ends_with("has no stone"),
              "it takes what frog_error passes");
    }
    require(answer.ok || is_fit_message(answer.text), "a message is one short line of UTF-8");
  }
  require(is_fit_message(db.rows("SELECT frog_route_error('[0,1,3]', ?1)", value)),
          "any route can be graded");
  if (is_river) check_river(value);
}

// Few mutations of text leave a river with many routes, and all of these bytes make one.
std::string river_with_gaps(std::string_view gaps) {
  Stones stones = {0};
  std::int64_t gap = 0;
  for (const char letter : gaps) {
    const std::int64_t byte = static_cast<unsigned char>(letter);
    if (byte < 128) {
      gap = 1 + byte % 3;
    } else {
      gap = byte < 224 ? std::max<std::int64_t>(1, gap + byte % 3 - 1) : 5 * (byte - 223);
    }
    stones.push_back(stones.back() + gap);
  }
  return to_json(stones);
}

}  // namespace
}  // namespace frogjump::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace frogjump;
  using namespace frogjump::test;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (bytes.starts_with('G')) {
    check_value({river_with_gaps(bytes.substr(1))});
    return 0;
  }
  require(read_at(Pace::fast, bytes) == read_at(Pace::plain, bytes),
          "the fast path reads as the plain one");
  check_against_json_each({bytes});
  check_value({bytes});
  check_value({bytes, true});
  return 0;
}
