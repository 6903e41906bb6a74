#include "ext/plan.h"

#include <array>
#include <cstddef>
#include <optional>

#include "core/message.h"

namespace frogjump::ext {
namespace {

// A lookup is priced at most of a scan, as it may have to solve the river too. If it looked
// cheaper, SQLite would put the rivers in an inner loop, or split an OR into several lookups and
// store the whole river for each row found. SQLite 3.53 weighs the rows as well as the cost.
constexpr int scan_cost = 1000;
constexpr int lookup_cost = 800;

// SQLite scans once for each branch of an OR only if that costs less than one scan without the
// seed, and only if every branch uses some condition. So a thousand branches with a seed must cost
// less than that scan. One branch without a seed may join them, and two may not, because a plain
// `suite = 'a' OR suite = 'b'` must stay one scan to keep the rows in order.
constexpr double default_seed_cost = 4e6;
constexpr double default_seed_branch_cost = 2.5e6;

// LIMIT and OFFSET come as constraints too, with an arbitrary column and an operator past IS.
bool is_condition(const sqlite3_index_info::sqlite3_index_constraint& constraint) {
  return constraint.op <= SQLITE_INDEX_CONSTRAINT_IS;
}

int plan_default_seed(const TableFunction& table, sqlite3_index_info& info) {
  std::array<char, 16> comparisons{};
  std::size_t count = 0;
  std::optional<int> other;
  for (int i = 0; i < info.nConstraint && count + 1 < comparisons.size(); ++i) {
    const auto& constraint = info.aConstraint[i];
    if (!is_condition(constraint) || constraint.op == SQLITE_INDEX_CONSTRAINT_ISNULL ||
        constraint.op == SQLITE_INDEX_CONSTRAINT_ISNOTNULL) {
      continue;
    }
    if (constraint.iColumn == table.visible_columns) {
      if (constraint.usable == 0) return SQLITE_CONSTRAINT;
      comparisons[count++] = static_cast<char>(constraint.op);
      info.aConstraintUsage[i].argvIndex = static_cast<int>(count);
    } else if (constraint.usable != 0) {
      other = i;
    }
  }
  info.estimatedCost = other ? default_seed_branch_cost : default_seed_cost;
  if (other) info.aConstraintUsage[*other].argvIndex = static_cast<int>(count) + 1;
  if (count == 0) return SQLITE_OK;

  info.estimatedCost = 2 * scan_cost;  // so that it runs, and refuses, as a branch of an OR too
  info.idxStr = sqlite3_mprintf("%s", comparisons.data());
  info.needToFreeIdxStr = 1;
  return info.idxStr != nullptr ? SQLITE_OK : SQLITE_NOMEM;
}

// `> 0`, `<= 1` and `<> 7` leave the default seed in, and name no other. `> 5` and `<= 3` do not.
bool means_default_seed(char comparison, double value) {
  constexpr double seed = default_seed;
  switch (comparison) {
    case SQLITE_INDEX_CONSTRAINT_NE:
    case SQLITE_INDEX_CONSTRAINT_ISNOT:
      return value != seed;
    case SQLITE_INDEX_CONSTRAINT_GT:
      return value == seed - 1;
    case SQLITE_INDEX_CONSTRAINT_LT:
      return value == seed + 1;
    default:
      return value == seed;
  }
}

}  // namespace

int choose_plan(const TableFunction& table, sqlite3_index_info& info) noexcept {
  std::optional<int> argument;
  std::optional<int> key;
  bool argument_comes_later = false;
  for (int i = info.nConstraint; i-- > 0;) {
    const auto& constraint = info.aConstraint[i];
    const bool equals = constraint.op == SQLITE_INDEX_CONSTRAINT_EQ;
    if (!equals && constraint.op != SQLITE_INDEX_CONSTRAINT_IS) continue;
    if (constraint.iColumn == table.visible_columns && (equals || table.of_seed != nullptr)) {
      argument_comes_later |= constraint.usable == 0;
      if (constraint.usable != 0 && (equals || !argument)) argument = i;
    } else if (constraint.usable != 0 && constraint.iColumn >= 0 &&
               constraint.iColumn < table.key_columns) {
      key = i;
    }
  }
  if (!argument) {
    // The argument comes from a table later in this join order, so ask SQLite for another order.
    if (argument_comes_later) return SQLITE_CONSTRAINT;
    info.idxNum = without_argument;
    info.estimatedRows = 2000;
    if (table.of_seed != nullptr) return plan_default_seed(table, info);
    // A missing river is no error yet, because SQLite also asks about each branch of an OR without
    // the argument. The plan is priced so that it never wins, and it fails only if it runs.
    info.estimatedCost = 1e99;
    return SQLITE_OK;
  }

  info.aConstraintUsage[*argument] = {.argvIndex = 1, .omit = 1};
  if (key) info.aConstraintUsage[*key] = {.argvIndex = 2, .omit = 0};
  info.idxNum = key ? info.aConstraint[*key].iColumn : every_row;
  info.estimatedRows = key ? lookup_cost : scan_cost;
  info.estimatedCost = static_cast<double>(info.estimatedRows);
  return SQLITE_OK;
}

void refuse_other_seeds(const char* comparisons, sqlite3_value** values) {
  for (std::size_t i = 0; comparisons[i] != '\0'; ++i) {
    if (means_default_seed(comparisons[i], sqlite3_value_double(values[i]))) continue;
    throw InputError(
        "a range or a pattern cannot pick seeds; list them, as in frog_input IN (7, 8)");
  }
}

}  // namespace frogjump::ext
