// Runs a C++ function on river after river. ../../function.py has the protocol. The build names the
// function in FROGJUMP_SOLVER, the class that may hold it in FROGJUMP_CLASS, and their
// namespace, if they have one, in FROGJUMP_SPACE.
#include <cstdio>
#include <cstdlib>

// The debug mode would check the whole range before each binary search, and so make it linear.
#ifdef _GLIBCXX_DEBUG
#if __has_include(<debug/debug.h>)
#include <debug/debug.h>
#undef __glibcxx_requires_partitioned_lower
#undef __glibcxx_requires_partitioned_upper
#define __glibcxx_requires_partitioned_lower(...)
#define __glibcxx_requires_partitioned_upper(...)
#endif
#endif

#include <iostream>
#include <memory>
#include <type_traits>
#include <vector>

// There is one thread and one source file, and the checker has made the two streams itself.
// NOLINTBEGIN(*-mt-unsafe, *-internal-linkage, *.Stream, *.NullPassed*, *-string-to-number-*)
namespace frogjump_driver {

using Solver = bool (*)(const std::vector<int>& river);

// It returns only if the solution's main() is to run instead.
inline bool serve(Solver solve, bool guesses_size) {
  const char* const requests = std::getenv("FROGJUMP_RIVERS");
  const char* const answers = std::getenv("FROGJUMP_REPLIES");
  if (requests == nullptr || answers == nullptr) return false;
  std::FILE* const rivers = std::fopen(requests, "r");
  std::FILE* const replies = std::fopen(answers, "a");
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // so that a crash does not lose what was printed
  if (guesses_size) {
    std::fputs(
        "doubt its solver takes a number after the stones, which may not be their count; make "
        "the stones its one argument\n",
        replies);
  }
  std::fputs("ready\n", replies);
  for (unsigned count = 0; std::fflush(replies) == 0 && std::fscanf(rivers, "%u", &count) == 1;) {
    std::vector<int> river(count);
    for (int& stone : river) std::fscanf(rivers, "%d", &stone);
    std::fputs(solve(river) ? "true\n" : "false\n", replies);
  }
  std::cout.flush();
  std::exit(0);
}

// Calls Call in the first of these ways that compiles. If none does, it gives a nullptr_t.
template <typename Call, typename Number, typename... Others>
auto adapt() {
  using List = std::vector<Number>;
  constexpr bool takes_list = std::is_invocable_v<Call, List&>;
  constexpr bool takes_list_and_size = std::is_invocable_v<Call, List&, int>;
  if constexpr (takes_list || takes_list_and_size || std::is_invocable_v<Call, Number*, int>) {
    return [](const std::vector<int>& river) {
      List stones(river.begin(), river.end());
      if constexpr (takes_list) {
        return static_cast<bool>(Call{}(stones));
      } else if constexpr (takes_list_and_size) {
        return static_cast<bool>(Call{}(stones, static_cast<int>(stones.size())));
      } else {
        return static_cast<bool>(Call{}(stones.data(), static_cast<int>(stones.size())));
      }
    };
  } else if constexpr (sizeof...(Others) > 0) {
    return adapt<Call, Others...>();
  } else {
    return nullptr;
  }
}

#ifdef FROGJUMP_SOLVER
template <typename Class, typename Call, typename... Others>
bool start() {
  const auto solve = adapt<Call, int, long long, long, unsigned, std::size_t>();
  if constexpr (!std::is_null_pointer_v<decltype(solve)>) {
    using List = std::vector<int>;
    return serve(solve, !std::is_invocable_v<Call, List&> && std::is_invocable_v<Call, List&, int>);
  } else if constexpr (sizeof...(Others) > 0) {
    return start<Class, Others...>();
  } else {
    std::vector<int> stones;
    return Class().FROGJUMP_SOLVER(stones);  // which does not compile, and the compiler says why
  }
}

// These count only if the solution declares none of its own.
namespace stand_ins {
struct FROGJUMP_CLASS {};
void FROGJUMP_SOLVER();
}  // namespace stand_ins
#endif

}  // namespace frogjump_driver
// NOLINTEND(*-mt-unsafe, *-internal-linkage, *.Stream, *.NullPassed*, *-string-to-number-*)

#ifdef FROGJUMP_JUDGE
#include <bits/stdc++.h>
using namespace std;
#endif

#if __has_include("frogjump_solution")  // which it has not for the linter
#include "frogjump_solution"
#endif

#ifdef FROGJUMP_SOLVER
#ifdef FROGJUMP_SPACE
namespace FROGJUMP_SPACE {
using namespace ::frogjump_driver::stand_ins;
}
#else
#define FROGJUMP_SPACE
using namespace frogjump_driver::stand_ins;
#endif

namespace frogjump_driver {

// The object is on the heap, as a solution may hold large tables. Its members start at zero.
#define FROGJUMP_CALLER(Caller, call)                                                 \
  struct Caller {                                                                     \
    template <typename Class = FROGJUMP_SPACE::FROGJUMP_CLASS, typename... Arguments> \
    auto operator()(Arguments&&... arguments) const -> decltype(call(arguments...)) { \
      return call(arguments...);                                                      \
    }                                                                                 \
  };
FROGJUMP_CALLER(Method, std::make_unique<Class>()->FROGJUMP_SOLVER)
FROGJUMP_CALLER(Function, FROGJUMP_SPACE::FROGJUMP_SOLVER)

// The globals of one file are made in order, so this runs after the solution's, and before main().
const auto started = start<FROGJUMP_SPACE::FROGJUMP_CLASS, Method, Function>();

}  // namespace frogjump_driver
#endif
