// Registers the benchmark's measurements, and notes which table shows each.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "core/river.h"
#include "tests/bench/report.h"
#include "tests/support/database.h"
#include "tests/support/rivers.h"

namespace frogjump::test {

using Shape = Stones (*)(RiverBuilder river, std::size_t gaps);

// Different rivers of one shape, so that neither SQLite nor the branch predictor can learn them.
// They are in the table puzzles(stones, size) too.
struct Workload {
  std::string name;
  Database db = Database::loaded();
  std::vector<River> rivers;
  std::vector<std::string> texts;
  // Totals over the rivers, straight from the core. The tests hold that to brute force.
  std::size_t stones = 0;
  std::size_t crossable = 0;
  std::size_t steps = 0;
  std::size_t reachable = 0;
  std::size_t on_route = 0;
};

struct Contender {
  std::string name;
  std::function<std::size_t()> run;
  std::size_t expected;
  std::size_t rivers;
};

// For a query that gives one number.
Contender query(const std::string& name, const Workload& work, const std::string& sql,
                std::size_t expected);

template <typename Inputs, typename Function>
Contender sum(const std::string& name, const Inputs& inputs, Function function,
              std::size_t expected) {
  const auto run = [inputs, function] {
    std::size_t total = 0;
    for (const auto& input : inputs) total += function(input);
    return total;
  };
  return {name, run, expected, inputs.size()};
}

struct Table {
  std::string name;
  bool shows_memory = false;
};

class Suite {
 public:
  const Workload& workload(const std::string& name, Shape shape, std::size_t size,
                           std::size_t count);
  const Workload& workload(const std::string& name, const std::vector<Stones>& rivers);

  // Each adds columns to the workload's row of a table.
  void time(const std::string& table, const Workload& work, const Contender& contender);
  void ratios(const Table& table, const Workload& work, const Contender& yardstick,
              const std::vector<Contender>& contenders);

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

 private:
  void measure_once(const Workload& work, const Contender& contender);

  std::deque<Workload> workloads_;
  std::set<std::string> measured_;
  std::vector<Cell> cells_;
};

}  // namespace frogjump::test
