// To add a table, write a file like frog_mend.h, and give it a line in `tables`.
#include "ext/tables/list.h"

#include <array>
#include <memory>
#include <utility>

#include "ext/tables/frog_mend.h"
#include "ext/tables/frog_path.h"
#include "ext/tables/frog_reach.h"
#include "ext/tables/frog_required.h"
#include "ext/tables/frog_states.h"
#include "ext/tables/frog_tests.h"
#include "ext/tables/vtab.h"

namespace frogjump::ext {
namespace {

template <typename Source, typename Argument>
std::unique_ptr<Rows> make_rows(Argument argument) {  // NOLINT(*-value-param): most rows keep it
  return std::make_unique<Source>(std::move(argument));
}

template <typename Source>
constexpr TableFunction table_of_river = {Source::schema, make_rows<Source>, nullptr};

template <typename Source>
constexpr TableFunction table_of_seed = {Source::schema, nullptr, make_rows<Source>};

constexpr std::array tables = {
    table_of_river<PathRows>,     table_of_river<ReachRows>, table_of_river<StateRows>,
    table_of_river<RequiredRows>, table_of_river<MendRows>,
    table_of_seed<TestRows>,  // last, as a second load looks for it
};

}  // namespace

int register_tables(sqlite3* db) noexcept {
  for (const TableFunction& table : tables) {
    const int status = register_table(db, table);
    if (status != SQLITE_OK) return status;
  }
  return SQLITE_OK;
}

}  // namespace frogjump::ext
