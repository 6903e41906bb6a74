// What a table-valued function consists of: a schema, and a source of rows for each argument.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "core/river.h"
#include "ext/sqlite.h"

namespace frogjump::ext {

// The rows from `begin` up to, but not including, `end`.
struct RowRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// The visible columns of the rows for one argument. They may be read in any order, many times.
class Rows {
 public:
  virtual ~Rows() = default;
  [[nodiscard]] virtual std::size_t size() const noexcept = 0;

  // The most memory that these rows hold, whichever of them are read.
  [[nodiscard]] virtual std::size_t bytes() const noexcept = 0;

  // Sets the result to one field. A source that sets nothing gives NULL.
  virtual void give(sqlite3_context* context, std::size_t row, int column) noexcept = 0;

  // The rows in which one of the table's lookup columns has this value.
  [[nodiscard]] virtual RowRange find(int /*column*/, std::int64_t /*value*/) const noexcept {
    return {0, size()};
  }
};

void give_integer(sqlite3_context* context, std::integral auto integer) {
  sqlite3_result_int64(context, static_cast<sqlite3_int64>(integer));
}

// The columns that follow a table's visible ones. SQLite hands a call's arguments to them in order.
enum class Hidden {
  input,  // the argument
  extra,  // takes a second argument, so that it can be refused and is not mistaken for a key
  // A digest of the argument, which starts the primary key. For an OR or an outer join, SQLite
  // stores the key of each row that it has found. So the key must be short, and rows for different
  // arguments must not share one.
  digest,
};

struct Schema {
  const char* name;
  const char* columns;  // the visible ones, as in CREATE TABLE
  const char* row_key;  // those that tell the rows for one argument apart
  int visible_columns;
  // This many columns, from the first on, are integers that Rows::find can look up.
  int lookup_columns;

  [[nodiscard]] constexpr int index_of(Hidden column) const {
    return visible_columns + static_cast<int>(column);
  }
};

struct TableFunction : Schema {
  // Exactly one of these is set. A river is required, but a seed may be left out, and is then 1.
  std::unique_ptr<Rows> (*of_river)(River river);
  std::unique_ptr<Rows> (*of_seed)(std::int64_t seed);
};

}  // namespace frogjump::ext
