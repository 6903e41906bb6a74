// To add a scalar, write a function here and give it a line in `scalars`.
#include "ext/functions.h"

#include <array>
#include <cstddef>
#include <span>
#include <utility>

#include "core/answer/count.h"
#include "core/answer/explain.h"
#include "core/answer/grade.h"
#include "core/answer/route.h"
#include "core/decide/can_cross.h"
#include "core/generate.h"
#include "core/picture/ascii.h"
#include "core/picture/svg.h"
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

Result frog_route_count(const River& river) {
  const double count = count_routes(river);
  if (count >= exact_real_limit) return count;
  return static_cast<std::int64_t>(count);
}

// Here, in frog_svg and in frog_generate, a NULL in one argument does not hide a fault in another.
Result frog_hint(Arguments arguments) {
  const std::optional<River> river = river_of(arguments[0]);
  const std::optional<std::int64_t> position = integer_of(arguments[1], "position");
  const std::optional<std::int64_t> last_jump = integer_of(arguments[2], "last_jump");
  if (last_jump && *last_jump < 0) {
    throw InputError("last_jump = " + std::to_string(*last_jump) +
                     " is negative; pass 0 for a frog that has not jumped yet");
  }
  if (!river || !position) return Null{};
  const std::optional<std::size_t> stone = river->stone_at(*position);
  if (!stone) throw InputError("position = " + std::to_string(*position) + " has no stone");
  if (!last_jump) return Null{};

  const std::optional<std::size_t> next = hint(*river, {*stone, static_cast<Jump>(*last_jump)});
  if (!next) return Null{};
  return (*river)[*next];
}

Result frog_explain(const River& river) {
  return explain(river);
}

// With a second argument, even NULL, a picture is of that attempt and not of the solution.
Story story_of(const River& river, Arguments arguments) {
  if (arguments.size() == 1) return tell_solution(river);
  return tell_attempt(river, follow(river, input_of(arguments[1])));
}

Result frog_draw(Arguments arguments) {
  const std::optional<River> river = river_of(arguments[0]);
  if (!river) return Null{};
  return to_ascii(*river, story_of(*river, arguments));
}

Result frog_svg(Arguments arguments) {
  if (arguments.empty()) throw InputError("the river is missing; write frog_svg(stones)");
  const std::optional<River> river = river_of(arguments[0]);
  SvgOptions options;
  bool has_null = !river;
  for (std::size_t index = 2; index < arguments.size(); ++index) {
    const std::optional<std::string_view> modifier = word_of(arguments[index], "modifier");
    if (modifier) options.apply(*modifier);
    has_null |= !modifier;
  }
  if (has_null) return Null{};
  return to_svg(*river,
                options.shows_solution ? tell_solution(*river) : story_of(*river, arguments),
                options);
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

// A result of NULL means that the route is right. So a missing river or route must give a message,
// and not NULL.
Result frog_route_error(Arguments arguments) {
  const std::optional<River> river = river_of(arguments[0]);
  if (!river) return std::string("the river is missing, so no route can be right");
  std::optional<std::string> fault = first_fault(*river, follow(*river, input_of(arguments[1])));
  if (!fault) return Null{};
  return *std::move(fault);
}

Result frog_route_prefix(Arguments arguments) {
  const std::optional<River> river = river_of(arguments[0]);
  if (!river) return Null{};
  return to_json(positions_of(follow(*river, input_of(arguments[1])).legal, *river));
}

Result frog_generate(Arguments arguments) {
  const std::optional<std::int64_t> stone_count = integer_of(arguments[0], "stone_count");
  const std::optional<std::int64_t> seed = integer_of(arguments[1], "seed");
  const std::optional<std::string_view> name =
      arguments.size() > 2 ? word_of(arguments[2], "kind") : "crossable";
  const RiverKind kind = name ? river_kind_named(*name) : RiverKind::crossable;
  if (stone_count) check_stone_count(*stone_count, kind);
  if (!stone_count || !seed || !name) return Null{};
  return to_json(generate(*stone_count, *seed, kind).positions());
}

Result frog_version(Arguments /*none*/) {
  return std::string(FROGJUMP_VERSION);
}

struct Scalar {
  const char* name;
  int argument_count;
  Result (*function)(Arguments);
};

constexpr int any_count = -1;

constexpr auto scalars = std::to_array<Scalar>({
    {"can_cross", 1, of_river<can_cross>},
    {"frog_route", 1, of_river<frog_route>},
    {"frog_min_jumps", 1, of_river<frog_min_jumps>},
    {"frog_route_count", 1, of_river<frog_route_count>},
    {"frog_hint", 3, frog_hint},
    {"frog_explain", 1, of_river<frog_explain>},
    {"frog_draw", 1, frog_draw},
    {"frog_draw", 2, frog_draw},
    {"frog_svg", 1, frog_svg},
    {"frog_svg", 2, frog_svg},
    {"frog_svg", any_count, frog_svg},
    {"frog_error", 1, frog_error},
    {"frog_json", 1, of_river<frog_json>},
    {"frog_route_error", 2, frog_route_error},
    {"frog_route_prefix", 2, frog_route_prefix},
    {"frog_generate", 2, frog_generate},
    {"frog_generate", 3, frog_generate},
    {"frog_version", 0, frog_version},
});

void call(sqlite3_context* context, int count, sqlite3_value** values) noexcept {
  const auto& scalar = *static_cast<const Scalar*>(sqlite3_user_data(context));
  const Outcome outcome = guarded(scalar.name, [&] {
    set_result(context, scalar.function({values, static_cast<std::size_t>(count)}));
  });
  if (outcome.status != SQLITE_OK) set_error(context, outcome);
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
