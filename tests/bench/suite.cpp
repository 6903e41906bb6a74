#include "tests/bench/suite.h"

#include <benchmark/benchmark.h>

#include <stdexcept>

#include "core/answer/reach.h"
#include "core/search/search.h"
#include "tests/support/heap.h"

namespace frogjump::test {

Contender query(const std::string& name, const Workload& work, const std::string& sql,
                std::size_t expected) {
  return {name, [&work, sql] { return std::stoul(work.db.rows(sql)); }, expected,
          work.rivers.size()};
}

const Workload& Suite::workload(const std::string& name, Shape shape, std::size_t size,
                                std::size_t count) {
  std::vector<Stones> rivers;
  rivers.reserve(count);
  for (std::size_t seed = 0; seed < count; ++seed) {
    rivers.push_back(shape(RiverBuilder(seed), size - 1 - (size > 100 ? seed : 0)));
  }
  return workload(name, rivers);
}

const Workload& Suite::workload(const std::string& name, const std::vector<Stones>& rivers) {
  Workload& work = workloads_.emplace_back();
  work.name = name;
  work.db.rows("CREATE TABLE puzzles(stones, size)");
  for (const Stones& stones : rivers) {
    const River& river = work.rivers.emplace_back(stones);
    work.db.rows("INSERT INTO puzzles VALUES (?1, json_array_length(?1))",
                 {work.texts.emplace_back(to_json(river.positions()))});
    const Search search = Search::complete(river);
    work.stones += river.size();
    work.crossable += search.crossed() ? 1U : 0U;
    work.steps += search.crossed() ? search.min_jumps(river.last()) + 1 : 0;
    for (const StoneReach& stone : reach_of(ArrivalsByBlock(river))) {
      work.reachable += stone.reachable ? 1U : 0U;
      work.on_route += stone.on_route ? 1U : 0U;
    }
  }
  return work;
}

void Suite::time(const std::string& table, const Workload& work, const Contender& contender) {
  measure_once(work, contender);
  cells_.push_back({table, work.name, contender.name, "", false});
}

void Suite::ratios(const Table& table, const Workload& work, const Contender& yardstick,
                   const std::vector<Contender>& contenders) {
  measure_once(work, yardstick);
  for (const Contender& contender : contenders) {
    measure_once(work, contender);
    cells_.push_back({table.name, work.name, contender.name, yardstick.name, table.shows_memory});
  }
}

void Suite::measure_once(const Workload& work, const Contender& contender) {
  const std::string name = name_of(work.name, contender.name);
  if (!measured_.insert(name).second) return;
  const auto measure = [contender, name](benchmark::State& state) {
    const sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    const std::size_t ours = peak_bytes_of([&] {
      if (contender.run() != contender.expected) throw std::runtime_error(name + " is wrong");
    });
    state.counters["peak_bytes"] =
        static_cast<double>(ours) + static_cast<double>(sqlite3_memory_highwater(0) - before);
    state.counters["rivers"] = static_cast<double>(contender.rivers);
    while (state.KeepRunning()) benchmark::DoNotOptimize(contender.run());
  };
  benchmark::RegisterBenchmark(name.c_str(), measure)->Unit(benchmark::kMicrosecond);
}

}  // namespace frogjump::test
