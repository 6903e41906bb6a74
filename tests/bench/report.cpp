#include "tests/bench/report.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace frogjump::test {
namespace {

// To two significant digits, or to the nearest whole number.
std::string rounded(double value) {
  std::ostringstream text;
  const int decimals =
      value > 0 ? std::max(0, 1 - static_cast<int>(std::floor(std::log10(value)))) : 0;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

void add_once(std::vector<std::string>& list, const std::string& name) {
  if (std::ranges::find(list, name) == list.end()) list.push_back(name);
}

}  // namespace

std::string name_of(const std::string& row, const std::string& contender) {
  return row + "/" + contender;
}

bool TableReporter::ReportContext(const Context& context) {
  PrintBasicContext(&GetErrorStream(), context);
  return true;
}

void TableReporter::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.run_type != Run::RT_Iteration) continue;
    const Figures figures{run.GetAdjustedCPUTime() / run.counters.at("rivers"),
                          run.counters.at("peak_bytes")};
    Figures& best = best_.try_emplace(run.run_name.function_name, figures).first->second;
    if (figures.microseconds < best.microseconds) best = figures;
  }
}

std::string TableReporter::format(const Cell& cell) const {
  const Figures figures = best_.at(name_of(cell.row, cell.contender));
  std::string text = cell.yardstick.empty()
                         ? rounded(figures.microseconds) + " µs"
                         : rounded(figures.microseconds /
                                   best_.at(name_of(cell.row, cell.yardstick)).microseconds);
  if (cell.shows_memory) {
    const bool large = figures.peak_bytes >= 1 << 20;
    text += " (" + rounded(figures.peak_bytes / (large ? 1 << 20 : 1 << 10)) +
            (large ? " MiB)" : " KiB)");
  }
  return text;
}

void TableReporter::Finalize() {
  std::erase_if(cells_, [this](const Cell& cell) {
    return !best_.contains(name_of(cell.row, cell.contender)) ||
           (!cell.yardstick.empty() && !best_.contains(name_of(cell.row, cell.yardstick)));
  });
  std::vector<std::string> tables;
  for (const Cell& cell : cells_) add_once(tables, cell.table);

  std::ostream& out = GetOutputStream();
  for (const std::string& table : tables) {
    std::vector<std::string> rows;
    std::vector<std::string> columns;
    std::map<std::string, std::map<std::string, std::string>> texts;
    for (const Cell& cell : cells_) {
      if (cell.table != table) continue;
      add_once(rows, cell.row);
      const std::string heading =
          cell.yardstick.empty() ? cell.contender : cell.contender + " ÷ " + cell.yardstick;
      add_once(columns, heading);
      texts[cell.row][heading] = format(cell);
    }
    out << "\n| " << table << " |";
    for (const std::string& column : columns) out << " " << column << " |";
    out << "\n| --- |";
    for (std::size_t i = 0; i < columns.size(); ++i) out << " ---: |";
    for (const std::string& row : rows) {
      out << "\n| " << row << " |";
      for (const std::string& column : columns) out << " " << texts[row][column] << " |";
    }
    out << "\n";
  }
}

}  // namespace frogjump::test
