// One sample call of every function. The NULL, schema, thread, allocation and fuzz tests all run
// this list, and a test fails if a function is missing from it.
#pragma once

#include <array>
#include <ostream>
#include <string>
#include <string_view>

namespace frogjump::test {

enum class Form { scalar, table };

struct Sample {
  std::string_view call;  // in terms of a value called `stones`
  Form form = Form::scalar;
  std::string_view on_null = "NULL";  // what a scalar gives for a NULL river
  bool raises_on_bad_river = true;
  bool is_heavy = false;  // too slow to run thousands of times, so some tests treat it apart
};

inline constexpr auto samples = std::to_array<Sample>({
    {"can_cross(stones)"},
    {"frog_path(stones)", Form::table},
    {"frog_route(stones)"},
    {"frog_min_jumps(stones)"},
    {"frog_route_count(stones)"},
    {"frog_hint(stones, 0, '0')"},
    {"frog_explain(stones)"},
    {"frog_draw(stones)"},
    {"frog_svg(stones)"},
    {"frog_draw(stones, '0 1 4')"},
    {"frog_svg(stones, '[0,<]')"},
    {"frog_svg(stones, NULL, 'width 600', 'bare', 'solution')"},
    {"frog_states(stones)", Form::table},
    {"frog_reach(stones)", Form::table},
    {"frog_required(stones)", Form::table},
    {"frog_mend(stones)", Form::table},
    {"frog_tests(length(given.stones))", Form::table, "", false, true},
    {"frog_error(stones)", Form::scalar, "NULL", false},
    {"frog_json(stones)"},
    {"frog_route_error(stones, '[0,1,x]')", Form::scalar,
     "the river is missing, so no route can be right"},
    {"frog_route_prefix(stones, '[0,1,3]')"},
    {"frog_generate(2 + length(stones) % 20, length(stones), 'tight')", Form::scalar, "NULL",
     false},
    {"frog_generate(2 + length(stones) % 20, length(stones), 'fast')", Form::scalar, "NULL", false},
    {"frog_generate(2 + length(stones) % 20, length(stones), 'unique')", Form::scalar, "NULL",
     false},
    {"frog_version() > ''", Form::scalar, "1", false},
});

inline std::string name_of(const Sample& sample) {
  return std::string(sample.call.substr(0, sample.call.find('(')));
}

inline std::ostream& operator<<(std::ostream& out, const Sample& sample) {
  return out << sample.call;
}

// The call on each row of `source`, which has a column `stones`.
inline std::string select(const Sample& sample, std::string_view source = "(SELECT ?1 AS stones)") {
  const std::string call(sample.call);
  if (sample.form == Form::scalar) return "SELECT " + call + " FROM " + std::string(source);
  return "SELECT result.* FROM " + std::string(source) + " AS given, " + call + " AS result";
}

}  // namespace frogjump::test
