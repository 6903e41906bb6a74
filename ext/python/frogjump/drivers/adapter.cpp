// Finds the solver in a C++ solution, and hands it to driver.cpp. The compiler does the finding.
#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

namespace frogjump_adapter {

using Solver = bool (*)(const std::vector<int>& stones);

// In driver.cpp. It returns only in a process that is to run the solution's main().
int serve(Solver solver);

// Calls `solve` in the first of these ways that compiles.
template <typename Solve, typename Number, typename... Others>
constexpr Solver adapt() {
  using List = std::vector<Number>;
  constexpr bool takes_list = std::is_invocable_v<Solve, List&>;
  constexpr bool takes_list_and_size = std::is_invocable_v<Solve, List&, int>;
  if constexpr (takes_list || takes_list_and_size || std::is_invocable_v<Solve, Number*, int>) {
    return [](const std::vector<int>& river) {
      List stones(river.begin(), river.end());
      if constexpr (takes_list) {
        return static_cast<bool>(Solve{}(stones));
      } else if constexpr (takes_list_and_size) {
        return static_cast<bool>(Solve{}(stones, static_cast<int>(stones.size())));
      } else {
        return static_cast<bool>(Solve{}(stones.data(), static_cast<int>(stones.size())));
      }
    };
  } else if constexpr (sizeof...(Others) > 0) {
    return adapt<Solve, Others...>();
  } else {
    return nullptr;
  }
}

template <typename... Solves>
int serve_the_first_that_compiles() {
  for (const Solver solver : {adapt<Solves, int, long long, long, unsigned, std::size_t>()...}) {
    if (solver != nullptr) return serve(solver);
  }
  return serve(nullptr);
}

// ::Solution and ::canCross mean these only if the solution declares none of its own.
namespace stand_ins {
struct Solution {};
void canCross();  // NOLINT(readability-identifier-naming)
void can_cross();
}  // namespace stand_ins

}  // namespace frogjump_adapter

#ifdef FROGJUMP_JUDGE
#include "judge.h"
using namespace std;
#endif

#if __has_include("frogjump_solution.cpp")  // which it has not for the linter
#include "frogjump_solution.cpp"            // NOLINT(bugprone-suspicious-include)
#endif

using namespace frogjump_adapter::stand_ins;

namespace frogjump_adapter {

// The object is on the heap, as a solution may hold large tables. Its members start at zero.
#define FROGJUMP_CALLER(Caller, call)                                                 \
  struct Caller {                                                                     \
    template <typename Class = ::Solution, typename... Arguments>                     \
    auto operator()(Arguments&&... arguments) const -> decltype(call(arguments...)) { \
      return call(arguments...);                                                      \
    }                                                                                 \
  };
FROGJUMP_CALLER(CamelMethod, std::make_unique<Class>()->canCross)
FROGJUMP_CALLER(SnakeMethod, std::make_unique<Class>()->can_cross)
FROGJUMP_CALLER(CamelFunction, ::canCross)
FROGJUMP_CALLER(SnakeFunction, ::can_cross)

// This runs after the solution's globals are made, and before its main().
const auto served =
    serve_the_first_that_compiles<CamelMethod, SnakeMethod, CamelFunction, SnakeFunction>();

}  // namespace frogjump_adapter
