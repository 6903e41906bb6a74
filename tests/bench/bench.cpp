// The benchmark. Every contender's answer is checked before it is timed.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/answer/count.h"
#include "core/answer/route.h"
#include "core/decide/can_cross.h"
#include "core/decide/sweep.h"
#include "core/json.h"
#include "core/read/grammar.h"
#include "tests/bench/report.h"
#include "tests/bench/rivals.h"
#include "tests/support/database.h"
#include "tests/support/heap.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

using Shape = Stones (*)(RiverBuilder river, std::size_t gaps);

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

// Different rivers of one shape, so that neither SQLite nor the branch predictor can learn them.
struct Workload {
  Database db = Database::loaded();
  std::vector<River> rivers;
  std::vector<std::string> texts;
  // Totals over the rivers, by the search that leaves nothing out. The tests hold it to brute
  // force.
  std::size_t stones = 0;
  std::size_t crossable = 0;
  std::size_t steps = 0;
  std::size_t on_route = 0;
};

Workload make_workload(Shape shape, std::size_t size, std::size_t count) {
  Workload work;
  work.db.rows("CREATE TABLE puzzles(stones TEXT)");
  for (std::size_t seed = 0; seed < count; ++seed) {
    const River& river =
        work.rivers.emplace_back(shape(RiverBuilder(seed), size - 1 - (size > 100 ? seed : 0)));
    work.db.rows("INSERT INTO puzzles VALUES (?1)",
                 {work.texts.emplace_back(to_json(river.positions()))});
    const Search search(river);
    work.stones += river.size();
    work.crossable += search.crossed() ? 1U : 0U;
    work.steps += search.crossed() ? search.min_jumps(river.last()) + 1 : 0;
    for (const bool used : count_routes(search).use_stone) work.on_route += used ? 1U : 0U;
  }
  return work;
}

struct Contender {
  std::string name;
  std::function<std::size_t()> run;
  std::size_t expected;
};

Contender query(const std::string& name, const Workload& work, std::string_view sql,
                std::size_t expected) {
  return {name, [&work, sql] { return std::stoul(work.db.rows(sql)); }, expected};
}

template <typename Input, typename Function>
Contender sum(const std::string& name, const std::vector<Input>& inputs, Function function,
              std::size_t expected) {
  const auto run = [&inputs, function] {
    std::size_t total = 0;
    for (const Input& input : inputs) total += function(input);
    return total;
  };
  return {name, run, expected};
}

Contender sql_json_valid(const Workload& work) {
  return query("json_valid", work, "SELECT sum(json_valid(stones)) FROM puzzles",
               work.rivers.size());
}
Contender sql_can_cross(const Workload& work) {
  return query("can_cross", work, "SELECT sum(can_cross(stones)) FROM puzzles", work.crossable);
}
Contender sql_json_each(const Workload& work) {
  return query("json_each", work, "SELECT count(value) FROM puzzles, json_each(stones)",
               work.stones);
}
Contender sql_frog_path(const Workload& work) {
  return query("frog_path", work, "SELECT count(position) FROM puzzles, frog_path(stones)",
               work.steps);
}

class Suite {
 public:
  const Workload& workload(Shape shape, std::size_t size, std::size_t count) {
    return workloads_.emplace_back(make_workload(shape, size, count));
  }

  // The first contender is the baseline of the others.
  void compare(const std::string& table, const std::string& row, const Workload& work,
               const std::vector<Contender>& contenders, bool shows_memory = false) {
    for (const Contender& contender : contenders) {
      const std::string baseline = &contender == contenders.data() ? "" : contenders.front().name;
      const std::string name =
          name_of(cells_.emplace_back(Cell{table, row, contender.name, baseline, shows_memory}));
      const auto measure = [contender, name, &work](benchmark::State& state) {
        const sqlite3_int64 before = sqlite3_memory_used();
        sqlite3_memory_highwater(1);
        const std::size_t ours = peak_bytes_of([&] {
          if (contender.run() != contender.expected) throw std::runtime_error(name + " is wrong");
        });
        state.counters["peak_bytes"] =
            static_cast<double>(ours) + static_cast<double>(sqlite3_memory_highwater(0) - before);
        state.counters["rivers"] = static_cast<double>(work.rivers.size());
        while (state.KeepRunning()) benchmark::DoNotOptimize(contender.run());
      };
      benchmark::RegisterBenchmark(name.c_str(), measure)
          ->Unit(benchmark::kMicrosecond)
          ->MinTime(0.03)
          ->Repetitions(9);
    }
  }

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

 private:
  std::deque<Workload> workloads_;
  std::vector<Cell> cells_;
};

// Each fast path against the plain way to the same answer.
void compare_fast_paths(Suite& suite, const std::string& row, const Workload& work) {
  const auto read_at = [](Pace pace) {
    return [pace](const std::string& text) {
      return read_text_list(Cursor(text), "stones", pace).size();
    };
  };
  const auto plain_sweep = [](const River& river) { return sweep(river); };
  const auto gap_and_sweep = [](const River& river) {
    return !has_hopeless_gap(river) && sweep(river);
  };
  const auto plain_search = [](const River& river) {
    Scope scope;
    scope.until_crossed = true;
    const Search search(river, scope);
    return search.crossed() ? search.best_route_to(river.last()).size() : 0;
  };
  const auto scouted = [](const River& river) {
    return best_route(river).value_or(Route{}).size();
  };
  suite.compare("Fast paths", row, work,
                {sum("plain reader", work.texts, read_at(Pace::plain), work.stones),
                 sum("with runs", work.texts, read_at(Pace::fast), work.stones)});
  suite.compare("Fast paths", row, work,
                {sum("sweep", work.rivers, plain_sweep, work.crossable),
                 sum("with gap check", work.rivers, gap_and_sweep, work.crossable),
                 sum("and probe", work.rivers, can_cross, work.crossable)});
  suite.compare("Fast paths", row, work,
                {sum("search", work.rivers, plain_search, work.steps),
                 sum("with can_cross and scout", work.rivers, scouted, work.steps)});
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
  for (const auto& [row, shape] : shapes) {
    const Workload& work =
        shape == small ? suite.workload(shape, 20, 2000) : suite.workload(shape, 2000, 50);
    suite.compare("Shape", row, work, {sql_json_valid(work), sql_can_cross(work)});
    suite.compare("Shape", row, work, {sql_json_each(work), sql_frog_path(work)});
    compare_fast_paths(suite, row, work);
  }
}

void compare_rivals(Suite& suite) {
  for (const std::size_t size : {20U, 200U, 2000U}) {
    const Workload& work = suite.workload(dense, size, 2000 / size);
    const auto by_cte = [&work](const std::string& text) {
      return std::stoul(work.db.rows(recursive_cte, {text}));
    };
    suite.compare("Dense river", std::to_string(size) + " stones", work,
                  {sql_can_cross(work),
                   sum("textbook table", work.rivers, textbook_can_cross, work.crossable),
                   sum("recursive CTE", work.texts, by_cte, work.crossable)},
                  true);
  }
}

void compare_sizes(Suite& suite) {
  for (const auto& [name, shape] :
       {std::pair<std::string, Shape>{"scattered", scattered}, {"moat", moat}}) {
    for (const std::size_t size :
         {std::size_t{20}, std::size_t{200}, std::size_t{2000}, std::size_t{20'000}, max_stones}) {
      const Workload& work =
          suite.workload(shape, size, std::clamp<std::size_t>(100'000 / size, 1, 50));
      suite.compare("Size", name + ", " + std::to_string(size), work,
                    {sql_json_valid(work), sql_can_cross(work), sql_frog_path(work),
                     query("frog_reach", work,
                           "SELECT sum(on_route) FROM puzzles, frog_reach(stones)", work.on_route)},
                    true);
    }
  }
}

}  // namespace
}  // namespace frogjump::test

int main(int argc, char** argv) try {
  // Interleaving spreads a noisy spell over all contenders.
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, interleave.data());
  int count = argc + 1;
  benchmark::Initialize(&count, arguments.data());

  frogjump::test::Suite suite;
  compare_shapes(suite);
  compare_rivals(suite);
  compare_sizes(suite);
  frogjump::test::TableReporter reporter(suite.cells());
  return benchmark::RunSpecifiedBenchmarks(&reporter) > 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
