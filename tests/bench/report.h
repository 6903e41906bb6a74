// Prints the benchmark's results as the tables of docs/performance.md.
#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace frogjump::test {

// One cell of a table.
struct Cell {
  std::string table;
  std::string row;
  std::string contender;
  std::string
      yardstick;  // the contender in the same row that this is a ratio of; else it is a time
  bool shows_memory = false;
};

// A measurement, which several tables may show.
std::string name_of(const std::string& row, const std::string& contender);

// Keeps each cell's best repetition, as noise only ever adds time.
class TableReporter : public benchmark::BenchmarkReporter {
 public:
  explicit TableReporter(std::vector<Cell> cells) : cells_(std::move(cells)) {}

  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  struct Figures {
    double microseconds;
    double peak_bytes;
  };

  [[nodiscard]] std::string format(const Cell& cell) const;

  std::vector<Cell> cells_;
  std::map<std::string, Figures> best_;
};

}  // namespace frogjump::test
