option(FROGJUMP_BENCHMARK "Build the benchmark (needs Google Benchmark)" OFF)
option(FROGJUMP_FUZZER "Build the fuzzer (needs Clang)" OFF)
set(FROGJUMP_SHELL sqlite3 CACHE STRING "The command with which the tests start the sqlite3 shell")

find_package(GTest REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)

# The core with its assertions live. Only a build type that turns them off compiles it twice.
if(CMAKE_BUILD_TYPE MATCHES "^(None|Debug)$")
  add_library(frogjump_core_checked ALIAS frogjump_core)
else()
  get_target_property(core_sources frogjump_core SOURCES)
  list(TRANSFORM core_sources PREPEND "${PROJECT_SOURCE_DIR}/core/")
  add_library(frogjump_core_checked OBJECT ${core_sources})
  target_compile_options(frogjump_core_checked PUBLIC -UNDEBUG PRIVATE -O1)
  target_include_directories(frogjump_core_checked PUBLIC "${PROJECT_SOURCE_DIR}")
endif()

add_library(test_support STATIC
  support/brute_force.cpp
  support/database.cpp
  support/rivers.cpp
  support/script.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC SQLite::SQLite3)
target_compile_definitions(test_support PUBLIC
  FROGJUMP_EXTENSION="$<TARGET_FILE:frogjump>"
  FROGJUMP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support frogjump)

function(add_test_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_support GTest::gtest_main Threads::Threads)
  # Optimising a test takes longer than running it. The core and test_support stay optimised.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Og>)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

add_test_program(core_tests
  core/explain_test.cpp
  core/fast_paths_test.cpp
  core/generate_test.cpp
  core/picture_test.cpp
  core/read_test.cpp
  core/solve_test.cpp
  core/stones_test.cpp
  core/clash_test.cpp
  core/suite_test.cpp)
target_link_libraries(core_tests PRIVATE frogjump_core_checked)

add_test_program(sql_tests
  ext/joins_test.cpp
  ext/load_test.cpp
  ext/samples_test.cpp
  ext/scripts_test.cpp
  ext/upgrade_test.cpp)
target_link_libraries(sql_tests PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(sql_tests PRIVATE FROGJUMP_VERSION="${PROJECT_VERSION}")

# A program of its own, so that ThreadSanitizer needs no other test compiled.
add_test_program(thread_tests ext/threads_test.cpp)

# A program of its own, as it replaces both allocators.
add_test_program(memory_tests ext/cost_test.cpp ext/memory_test.cpp support/heap.cpp)
target_link_libraries(memory_tests PRIVATE frogjump_core_checked)

add_test_program(shell_tests
  docs/docs_test.cpp
  ext/full_heap_test.cpp
  recipes/bank_test.cpp
  recipes/grading_test.cpp
  recipes/import_test.cpp
  recipes/old_banks_test.cpp
  recipes/recipes_test.cpp
  support/shell.cpp)
target_compile_definitions(shell_tests PRIVATE FROGJUMP_SHELL="${FROGJUMP_SHELL}")

if(FROGJUMP_BENCHMARK)
  find_package(benchmark REQUIRED)
  add_executable(bench bench/bench.cpp bench/report.cpp bench/rivals.cpp bench/suite.cpp
    support/heap.cpp)
  target_link_libraries(bench PRIVATE test_support frogjump_core benchmark::benchmark)
endif()

if(FROGJUMP_FUZZER)
  add_executable(fuzzer fuzz/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE test_support frogjump::static)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
