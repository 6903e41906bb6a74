// What the benchmark compares. Every contender's answer is checked before it is timed.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/answer/mend.h"
#include "core/answer/required.h"
#include "core/answer/route.h"
#include "core/decide/can_cross.h"
#include "core/read/read.h"
#include "core/suite/suite.h"
#include "tests/bench/report.h"
#include "tests/bench/rivals.h"
#include "tests/bench/suite.h"
#include "tests/support/files.h"
#include "tests/support/forms.h"
#include "tests/support/rivers.h"
#include "tests/support/sweep.h"

namespace frogjump::test {
namespace {

Stones dense(RiverBuilder river, std::size_t gaps) {
  return river.field(gaps).stones();
}
Stones scattered(RiverBuilder river, std::size_t gaps) {
  return river.field(15).field(gaps - 15, 60).stones();
}
Stones ramp(RiverBuilder river, std::size_t gaps) {
  return river.ramp(gaps).stones();
}
Stones trail(RiverBuilder river, std::size_t gaps) {
  return river.trail(gaps / 2).decoys(gaps - gaps / 2).stones();
}
Stones cliff(RiverBuilder river, std::size_t gaps) {
  return river.field(gaps - 1).gap(1'000'000'000).stones();
}
Stones moat(RiverBuilder river, std::size_t gaps) {
  return river.field(15).field(gaps - 16, 70).gap(river.top_speed()).stones();
}
Stones dense_then_ramp(RiverBuilder river, std::size_t gaps) {
  return river.field(gaps / 2).ramp(gaps - gaps / 2, river.top_speed() / 2).stones();
}
Stones small(RiverBuilder river, std::size_t /*gaps*/) {
  return river.field(1).field(18, 55).stones();
}

// Each fast path against the plain way to the same answer.
void compare_fast_paths(Suite& suite, const Workload& work) {
  const auto read_with = [](RunReader run_reader) {
    return [run_reader](const std::string& text) {
      return read_list({Input::Kind::text, text}, ListKind::stones, run_reader).size();
    };
  };
  const auto gap_and_sweep = [](const River& river) {
    return !has_hopeless_gap(river) && sweep(river);
  };
  const auto plain_search = [](const River& river) {
    const Search search = Search::until_crossed(river);
    return search.crossed() ? search.best_route_to(river.last()).size() : 0;
  };
  const auto scouted = [](const River& river) {
    return best_route(river).value_or(Route{}).size();
  };
  const Table table{"Fast path"};
  suite.ratios(table, work, sum("plain reader", work.texts, read_with(nullptr), work.stones),
               {sum("runs", work.texts, read_with(read_run), work.stones)});
  suite.ratios(table, work, sum("sweep", work.rivers, sweep, work.crossable),
               {sum("gap check first", work.rivers, gap_and_sweep, work.crossable),
                sum("probe first", work.rivers, can_cross, work.crossable)});
  suite.ratios(table, work, sum("search", work.rivers, plain_search, work.steps),
               {sum("can_cross and scout first", work.rivers, scouted, work.steps)});
}

Contender sql_json_valid(const Workload& work) {
  return query("json_valid", work, "SELECT sum(json_valid(stones)) FROM puzzles",
               work.rivers.size());
}

Contender sql_can_cross(const Workload& work) {
  return query("can_cross", work, "SELECT sum(can_cross(stones)) FROM puzzles", work.crossable);
}

Contender sql_frog_reach(const Workload& work) {
  return query("frog_reach", work, "SELECT sum(on_route) FROM puzzles, frog_reach(stones)",
               work.on_route);
}

void compare_with_reading(Suite& suite, const Table& table, const Workload& work) {
  const Contender json_each =
      query("json_each", work, "SELECT count(value) FROM puzzles, json_each(stones)", work.stones);
  const Contender frog_path = query(
      "frog_path", work, "SELECT count(position) FROM puzzles, frog_path(stones)", work.steps);
  const Contender min_jumps =
      query("with min_jumps", work, "SELECT count(min_jumps) FROM puzzles, frog_reach(stones)",
            work.reachable);
  suite.time(table.name, work, sql_json_valid(work));
  suite.ratios(table, work, sql_json_valid(work), {sql_can_cross(work)});
  suite.time(table.name, work, json_each);
  suite.ratios(table, work, json_each, {frog_path, sql_frog_reach(work), min_jumps});
}

// frog_mend has work only on a blocked river, so it gets those, with a last gap two jumps wide.
void compare_stone_tables(Suite& suite, const Workload& work) {
  const auto count = [](const std::string& table, const Workload& rivers, auto rows_of) {
    std::size_t rows = 0;
    for (const River& river : rivers.rivers) rows += rows_of(river).size();
    return query(table, rivers, "SELECT count(position) FROM puzzles, " + table + "(stones)", rows);
  };
  std::vector<Stones> blocked;
  for (const River& river : work.rivers) {
    Stones stones(river.positions().begin(), river.positions().end() - 1);
    const Route route = best_try(River(stones));
    const auto jump = static_cast<Position>(last_jump_of(route, river));
    stones.push_back(std::max(stones[route.back()] + 2 * jump, stones.back() + 1));
    blocked.push_back(std::move(stones));
  }
  const Workload& mendable = suite.workload(work.name + ", blocked", blocked);
  suite.ratios({"Required", true}, work, sql_frog_reach(work),
               {count("frog_required", work, required_stones)});
  suite.ratios({"Mend", true}, mendable, sql_frog_reach(mendable),
               {count("frog_mend", mendable, mending_cells)});
}

void compare_rivals(Suite& suite, const Workload& work) {
  // The CTE is so slow that it gets only the first few rivers.
  const std::span<const std::string> texts(work.texts.data(), work.texts.size() / 16);
  const auto crossable =
      std::count_if(work.rivers.data(), work.rivers.data() + texts.size(), sweep);
  const auto by_cte = [&work](const std::string& text) {
    return std::stoul(work.db.rows(recursive_cte, {text}));
  };
  suite.ratios({"Rival", true}, work, sql_can_cross(work),
               {sum("textbook table", work.rivers, textbook_can_cross, work.crossable),
                sum("recursive CTE", texts, by_cte, static_cast<std::size_t>(crossable))});
}

void compare_other_functions(Suite& suite, const Workload& work) {
  const auto count = [&work](const std::string& name, const std::string& test, std::size_t rivers) {
    return query(name, work, "SELECT sum(" + name + test + ") FROM puzzles", rivers);
  };
  const std::size_t all = work.rivers.size();
  suite.ratios({"Function"}, work, sql_json_valid(work),
               {count("frog_route_count", "(stones) > 0", work.crossable),
                count("frog_draw", "(stones) LIKE '%crosses%'", work.crossable),
                count("frog_svg", "(stones) LIKE '<svg%'", all),
                count("frog_route_prefix", "(stones, stones) LIKE '[0,1%'", all),
                count("frog_generate", "(size, rowid) LIKE '[0,1,%'", all)});
}

// can_cross on each form of the same rivers.
void compare_forms(Suite& suite, const Workload& work) {
  std::vector<Contender> forms;
  for (const ListForm& form : std::span(list_forms).first(6)) {
    const std::string table = "form" + std::to_string(forms.size());
    work.db.rows("CREATE TABLE " + table + "(stones)");
    for (const River& river : work.rivers) {
      work.db.rows("INSERT INTO " + table + " VALUES (?1)",
                   {write_list(river.positions(), form), form.separator.empty()});
    }
    forms.push_back(query(std::string(form.name), work,
                          "SELECT sum(can_cross(stones)) FROM " + table, work.crossable));
  }
  suite.ratios({"Form"}, work, forms.front(), {forms.begin() + 1, forms.end()});
}

void compare_joins(Suite& suite) {
  const Workload& work = suite.workload("trail, 5,000", trail, 5000, 1);
  suite.ratios({"Join"}, work, sql_frog_reach(work),
               {query("frog_reach with frog_path", work,
                      "SELECT count(step) FROM puzzles, frog_reach(stones) "
                      "LEFT JOIN frog_path(stones) USING (stone_index)",
                      work.steps),
                query("frog_path with itself", work,
                      "SELECT count(*) FROM puzzles, frog_path(stones) a "
                      "JOIN frog_path(stones) b ON b.step = a.step + 1",
                      work.steps - 1)});
}

// Joins as people first write them, against the same rows by SQL that is tuned by hand.
void compare_with_tuned_joins(Suite& suite) {
  const auto compare = [&suite](const Workload& work, const std::string& plain,
                                const std::string& tuned) {
    // Notes on every tenth stone, in no order. Nobody has run ANALYZE.
    work.db.rows(R"(
        CREATE TABLE bank(id INTEGER PRIMARY KEY, stones);
        INSERT INTO bank SELECT rowid, stones FROM puzzles;
        CREATE TABLE notes(puzzle INTEGER, at INTEGER);
        INSERT INTO notes SELECT bank.id, value FROM bank, json_each(stones) WHERE key % 10 = 0
          ORDER BY (bank.id * 611953 + key * 15485863) % 999983;
        CREATE INDEX by_puzzle ON notes(puzzle))");
    const std::size_t expected = std::stoul(work.db.rows(tuned));
    suite.ratios({"Plain join", true}, work, query("tuned", work, tuned, expected),
                 {query("as first written", work, plain, expected)});
  };
  compare(
      suite.workload("paths with notes", trail, 2000, 100),
      "SELECT sum(step) FROM bank, frog_path(stones) JOIN notes ON puzzle = id AND at = position",
      "SELECT sum(step) FROM bank CROSS JOIN notes CROSS JOIN frog_path(stones) "
      "WHERE puzzle = id AND at = position");

  const std::string one = "(SELECT stones FROM bank WHERE id = 1)";
  const std::string two = "(SELECT stones FROM bank WHERE id = 2)";
  compare(suite.workload("a FULL JOIN", trail, 10'000, 1),
          "SELECT sum(on_route) FROM notes FULL JOIN frog_reach(" + one + ") ON at = position",
          "WITH reach AS MATERIALIZED (SELECT position, on_route FROM frog_reach(" + one +
              ")) SELECT sum(on_route) FROM reach LEFT JOIN notes ON at = position");
  compare(suite.workload("an OR of two rivers", trail, 10'000, 2),
          "SELECT sum(min_jumps) FROM frog_reach WHERE (frog_input = " + one +
              " AND on_route) OR (frog_input = " + two + " AND reachable)",
          "SELECT (SELECT sum(min_jumps) FROM frog_reach(" + one + ") WHERE on_route) + " +
              "(SELECT sum(min_jumps) FROM frog_reach(" + two + ") WHERE reachable)");
}

// The paths that sql/bank.sql stores, against solving each river again.
void compare_stored_paths(Suite& suite) {
  const Workload& work = suite.workload("stored paths with notes", trail, 2000, 100);
  const std::string recipe = read_file(source_path("sql/bank.sql"));
  const std::size_t schema = recipe.find("CREATE TABLE");
  work.db.rows("ALTER TABLE puzzles RENAME TO rivers;" +
               recipe.substr(schema, recipe.find("INSERT INTO puzzles") - schema) + R"(
      INSERT INTO puzzles SELECT rowid, stones FROM rivers;
      CREATE TABLE notes(puzzle TEXT, position INTEGER);
      INSERT INTO notes SELECT name, value FROM puzzles, json_each(stones) WHERE key % 100 = 0)");
  const std::string solved =
      "SELECT sum(step) FROM puzzles, frog_path(stones) AS path "
      "JOIN notes ON puzzle = name AND notes.position = path.position";
  const std::size_t expected = std::stoul(work.db.rows(solved));
  suite.ratios(
      {"Bank"}, work, query("solved again", work, solved, expected),
      {query("stored", work, "SELECT sum(step) FROM paths JOIN notes USING (puzzle, position)",
             expected)});
}

void time_the_test_suite(Suite& suite) {
  const Workload& work = suite.workload("a whole scan", small, 20, 1);
  suite.time("Test suite", work,
             query("frog_tests", work, "SELECT count(stones) FROM frog_tests(1)",
                   small_suite().size() + random_suite(1).size() + judge_suite(1).size()));
}

void compare_shapes(Suite& suite) {
  const std::vector<std::pair<std::string, Shape>> shapes = {{"dense", dense},
                                                             {"scattered", scattered},
                                                             {"ramp", ramp},
                                                             {"trail", trail},
                                                             {"cliff", cliff},
                                                             {"moat", moat},
                                                             {"dense then ramp", dense_then_ramp},
                                                             {"small", small}};
  for (const auto& [name, shape] : shapes) {
    const Workload& work = shape == small ? suite.workload(name, shape, 20, 2000)
                                          : suite.workload(name, shape, 2000, 50);
    compare_with_reading(suite, {"Shape"}, work);
    compare_fast_paths(suite, work);
    compare_stone_tables(suite, work);
    if (shape != dense && shape != trail && shape != small) continue;
    compare_forms(suite, work);
    compare_rivals(suite, work);
    compare_other_functions(suite, work);
  }
}

void compare_sizes(Suite& suite) {
  const Table table{"Size", true};
  for (const auto& [name, shape] :
       {std::pair<std::string, Shape>{"scattered", scattered}, {"moat", moat}}) {
    compare_with_reading(suite, table, suite.workload(name + ", 10,000", shape, 10'000, 10));
    compare_with_reading(suite, table, suite.workload(name + ", 50,000", shape, max_stones, 2));
  }
  const Workload& worst = suite.workload("worst, 50,000", {worst_river()});
  compare_with_reading(suite, table, worst);
  compare_stone_tables(suite, worst);
}

}  // namespace
}  // namespace frogjump::test

int main(int argc, char** argv) try {
  // Interleaving spreads a noisy spell over all contenders. The caller's own flags win over these.
  std::vector<std::string> defaults = {"--benchmark_enable_random_interleaving=true",
                                       "--benchmark_min_time=0.02", "--benchmark_repetitions=7"};
  std::vector<char*> arguments(argv, argv + argc);
  for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());

  using namespace frogjump::test;
  Suite suite;
  compare_shapes(suite);
  compare_joins(suite);
  compare_with_tuned_joins(suite);
  compare_stored_paths(suite);
  compare_sizes(suite);
  time_the_test_suite(suite);
  TableReporter reporter(suite.cells());
  return benchmark::RunSpecifiedBenchmarks(&reporter) > 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
