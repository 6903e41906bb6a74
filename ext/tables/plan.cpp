#include "ext/tables/plan.h"

#include <optional>

#include "core/message.h"

namespace frogjump::ext {
namespace {

// A lookup is priced at most of a scan, as it may have to solve the river too. If it looked
// cheaper, SQLite would split an OR into several lookups, which can leave one without the river.
// SQLite 3.53 weighs the rows as well as the cost.
constexpr int scan_cost = 1000;
constexpr int lookup_cost = 800;

// From this version on, an argument in brackets counts as a use of its hidden column.
constexpr int first_to_report_arguments = 3'038'000;

// The equalities that a scan can take over, each as an index into aConstraint.
struct Conditions {
  std::optional<int> argument;
  std::optional<int> lookup;
  bool argument_comes_later = false;
};

Conditions conditions_of(const TableFunction& table, const sqlite3_index_info& info) {
  Conditions found;
  for (int i = info.nConstraint; i-- > 0;) {
    const auto& [column, comparison, usable, offset] = info.aConstraint[i];
    if (comparison != SQLITE_INDEX_CONSTRAINT_EQ && comparison != SQLITE_INDEX_CONSTRAINT_IS) {
      continue;
    }
    if (column == table.index_of(Hidden::extra)) {
      throw InputError(too_many_arguments);
    }
    if (column == table.index_of(Hidden::input)) {
      found.argument_comes_later |= usable == 0;
      if (usable != 0) found.argument = i;
    } else if (usable != 0 && column >= 0 && column < table.lookup_columns) {
      found.lookup = i;
    }
  }
  return found;
}

// SQLite holds some conditions on the seed back, and tests them itself. The rows of the default
// seed would then be a wrong result. So those rows are only for a query that is known to say
// nothing about the seed.
bool takes_default_seed(const TableFunction& table, const sqlite3_index_info& info) {
  const bool names_seed = (info.colUsed >> table.index_of(Hidden::input) & 1) != 0;
  return table.of_seed != nullptr && !names_seed &&
         sqlite3_libversion_number() >= first_to_report_arguments;
}

}  // namespace

int choose_plan(const TableFunction& table, sqlite3_index_info& info) {
  const auto [argument, lookup, argument_comes_later] = conditions_of(table, info);
  info.estimatedRows = lookup && argument ? lookup_cost : scan_cost;
  info.estimatedCost = static_cast<double>(info.estimatedRows);
  if (argument) {
    info.aConstraintUsage[*argument] = {.argvIndex = 1, .omit = 1};
    if (lookup) info.aConstraintUsage[*lookup] = {.argvIndex = 2, .omit = 0};
    info.idxNum = lookup ? info.aConstraint[*lookup].iColumn : every_row;
  } else if (argument_comes_later) {
    // The argument comes from a table later in this join order, so ask SQLite for another order.
    return SQLITE_CONSTRAINT;
  } else if (takes_default_seed(table, info)) {
    info.idxNum = default_seed;
  } else {
    // A missing argument is no error yet, because SQLite also asks about a query with its ORs left
    // out. The plan is priced so that it never wins over another, and it fails only if it runs.
    info.idxNum = missing_argument;
    info.estimatedCost = 1e99;
  }
  return SQLITE_OK;
}

}  // namespace frogjump::ext
