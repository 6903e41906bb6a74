// To add a scalar, write a function here and give it a line in `scalars`.
#include "ext/functions.h"

#include <array>
#include <cstddef>
#include <span>

#include "core/cross.h"
#include "core/json.h"
#include "core/route.h"
#include "ext/barrier.h"
#include "ext/values.h"

namespace frogjump::ext {
namespace {

using Arguments = std::span<sqlite3_value*>;

// For a function of a river alone: NULL gives NULL.
template <Result (*function)(const River&)>
Result of_river(Arguments arguments) {
  const std::optional<River> river = river_of(arguments[0]);
  return river ? function(*river) : Null{};
}

Result can_cross(const River& river) {
  return std::int64_t{frogjump::can_cross(river) ? 1 : 0};
}

Result frog_route(const River& river) {
  const std::optional<Route> route = best_route(river);
  if (!route) return Null{};
  return to_json(positions_of(*route, river));
}

Result frog_min_jumps(const River& river) {
  const std::optional<Route> route = best_route(river);
  if (!route) return Null{};
  return static_cast<std::int64_t>(route->size() - 1);
}

Result frog_error(Arguments arguments) {
  try {
    river_of(arguments[0]);
    return Null{};
  } catch (const InputError& error) {
    return std::string(error.what());
  }
}

Result frog_json(const River& river) {
  return to_json(river.positions());
}

Result frog_version(Arguments /*none*/) {
  return std::string(FROGJUMP_VERSION);
}

struct Scalar {
  const char* name;
  int argument_count;
  Result (*function)(Arguments);
};

constexpr auto scalars = std::to_array<Scalar>({
    {"can_cross", 1, of_river<can_cross>},
    {"frog_route", 1, of_river<frog_route>},
    {"frog_min_jumps", 1, of_river<frog_min_jumps>},
    {"frog_error", 1, frog_error},
    {"frog_json", 1, of_river<frog_json>},
    {"frog_version", 0, frog_version},
});

void call(sqlite3_context* context, int count, sqlite3_value** values) noexcept {
  const auto& scalar = *static_cast<const Scalar*>(sqlite3_user_data(context));
  const Outcome outcome = guarded(scalar.name, [&] {
    set_result(context, scalar.function({values, static_cast<std::size_t>(count)}));
  });
  if (outcome.message != nullptr) {
    sqlite3_result_error(context, outcome.message, -1);
    sqlite3_free(outcome.message);
  } else if (outcome.status == SQLITE_NOMEM) {
    sqlite3_result_error_nomem(context);
  } else if (outcome.status != SQLITE_OK) {
    sqlite3_result_error_code(context, outcome.status);
  }
}

}  // namespace

int register_functions(sqlite3* db) noexcept {
  constexpr int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS;
  for (const Scalar& scalar : scalars) {
    const int status =
        sqlite3_create_function(db, scalar.name, scalar.argument_count, flags,
                                const_cast<Scalar*>(&scalar), call, nullptr, nullptr);
    if (status != SQLITE_OK) return status;
  }
  return SQLITE_OK;
}

}  // namespace frogjump::ext
