# shellcheck shell=bash
# The stages of .ci/run that check the code itself.
: "${scratch:?}" "${tools:?}" "${project:?}"

# passes_tests COMMAND...: GoogleTest also succeeds when its filter matches no test.
passes_tests() {
  "$@" --gtest_brief=1 | tee "$scratch/tests.log"
  grep --quiet 'PASSED  ] [1-9]' "$scratch/tests.log" || fail "This ran no test: $*"
}

# The README's two commands. The second goes on from the first one's build.
stage_tests() {
  need python3 bubblewrap
  cmake -S . -B build --log-level=WARNING -DCMAKE_CXX_FLAGS=-Werror -DBUILD_TESTING=OFF
  prints_the_demo sql/demo.sh
  tests/run.sh
}

stage_lint() {
  need git libgtest-dev libbenchmark-dev clang default-jdk-headless
  conda_tool linters clang-format=14.0.6 shellcheck=0.11.0 mypy=2.3.0 actionlint=1.7.12 ruff=0.14.12
  # An older clang-tidy goes through the system's headers again for each file, and takes twice as long.
  conda_tool clang-tidy clang-tools=22.1.0 clang-22=22.1.0
  local linters=$tools/linters/bin
  sources '*.c' '*.cpp' '*.h' | xargs -0 "$linters/clang-format" --dry-run --Werror
  sources '*.sh' .ci/run | xargs -0 "$linters/shellcheck" --external-sources
  sources '.github/workflows/*' | xargs -0 "$linters/actionlint" -shellcheck "$linters/shellcheck"
  sources '*.java' | xargs -0 javac -Xlint:all -Werror -d "$scratch/java"

  "$linters/ruff" check --no-cache
  "$linters/ruff" format --no-cache --check ext tests
  (cd ext/python && "$linters/mypy" --config-file "$project/pyproject.toml" --cache-dir "$scratch/mypy" \
    --package frogjump)

  use_go
  sources '*.go' | xargs -0 gofmt -d | diff /dev/null -

  use_node
  sources '*.js' '*.cjs' '*.mjs' '*.ts' '*.css' | xargs -0 biome ci --config-path .ci/biome.json --error-on-warnings
  local folder
  for folder in ext/node ext/python ext/page; do tsc --project "$folder"; done

  cmake -S . -B "$scratch/tidy" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DFROGJUMP_BENCHMARK=ON -DFROGJUMP_FUZZER=ON
  sources '*.cpp' | xargs -0 -n 1 -P "$(nproc)" "$tools/clang-tidy/bin/clang-tidy" --quiet -p "$scratch/tidy" \
    --checks='clang-diagnostic-*' 2>&1 | sed '/ warnings generated\.$/d'
}

stage_sanitizers() {
  need libgtest-dev
  local flags='-O1 -g1 -Werror -D_GLIBCXX_ASSERTIONS' preload
  # The sqlite3 shell is not built with the sanitizer, so its run time has to be loaded first.
  preload="$(c++ -print-file-name=libasan.so):$(c++ -print-file-name=libstdc++.so)"
  BUILD_DIR=$scratch/asan SKIP_CHECKER=1 tests/run.sh -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="$flags -fsanitize=address,undefined -fno-sanitize-recover=all" \
    -DFROGJUMP_SHELL="env LD_PRELOAD=$preload sqlite3"

  cmake -S . -B "$scratch/tsan" --log-level=WARNING -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="$flags -fsanitize=thread"
  cmake --build "$scratch/tsan" --target thread_tests --parallel "$(nproc)" >/dev/null
  # This ThreadSanitizer cannot cope with the address randomisation of newer kernels.
  passes_tests setarch --addr-no-randomize "$scratch/tsan/tests/thread_tests"
}

stage_fuzz() {
  BUILD_DIR=$scratch/fuzz tests/fuzz/run.sh -seed=1 -runs=30000 -verbosity=0 -print_funcs=0 \
    -print_final_stats=1
}

# Each contender runs once, as its answer is checked and its time decides nothing.
stage_benchmark() {
  build_strictly
  tests/bench/run.sh --benchmark_repetitions=1 --benchmark_min_time=0.001 >/dev/null
}

# test_on_sqlite NAME VERSION: the tests stage has run the same on Debian's 3.40.1.
test_on_sqlite() {
  build_strictly
  conda_tool "$1" "sqlite=$2"
  local library=$tools/$1/lib/libsqlite3.so.0
  export SQLITE3=$tools/$1/bin/sqlite3
  FROGJUMP_EXPECT_SQLITE=$2 LD_PRELOAD=$library build/tests/sql_tests --gtest_brief=1
  LD_PRELOAD=$library build/tests/thread_tests --gtest_brief=1
  passes_tests env LD_PRELOAD="$library" build/tests/memory_tests --gtest_filter='Cost.*'
  build/tests/shell_tests --gtest_brief=1
  prints_the_demo sql/demo.sh
}

stage_newest_sqlite() {
  test_on_sqlite newest 3.53.4
}

stage_older_sqlite() {
  test_on_sqlite oldest 3.32.3

  # This stands for Apple's shell, which has no .load.
  printf '#!/bin/sh\necho "Nothing matches load"\n' >"$scratch/apple-sqlite3"
  chmod +x "$scratch/apple-sqlite3"
  local script
  for script in sql/demo.sh tests/run.sh; do
    SQLITE3=$scratch/apple-sqlite3 fails_with 'cannot load extensions.*brew install sqlite' "$script"
  done

  conda_tool too_old sqlite=3.30
  fails_with 'frogjump needs SQLite 3.31.0 or later, and this is 3.30' \
    "$tools/too_old/bin/sqlite3" :memory: '.load build/frogjump'
}

# Apple's sqlite3.h defines SQLITE_OMIT_LOAD_EXTENSION.
stage_apple_headers() {
  need sqlite3
  mkdir "$scratch/apple"
  cp /usr/include/sqlite3ext.h "$scratch/apple"
  sed '1i #define SQLITE_OMIT_LOAD_EXTENSION 1' /usr/include/sqlite3.h >"$scratch/apple/sqlite3.h"
  build "$scratch/apple/build" -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-Werror \
    -DSQLite3_INCLUDE_DIR="$scratch/apple" >/dev/null
  lacks sqlite3_ nm --dynamic --undefined-only "$scratch/apple/build/frogjump.so"
  LD_LIBRARY_PATH=$scratch/apple/build prints_the_demo sqlite3 :memory: '.read sql/demo.sql'
}
