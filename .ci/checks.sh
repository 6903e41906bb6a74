# shellcheck shell=bash
# The stages of .ci/run that check the code itself.
: "${scratch:?}"

# The build of the README's test command, which other stages use too.
build_strictly() {
  need libgtest-dev libbenchmark-dev
  build build -DBUILD_TESTING=ON -DFROGJUMP_BENCHMARK=ON -DCMAKE_CXX_FLAGS=-Werror
}

# The README's two commands. The first builds without the tests, so it gets a copy of the project.
stage_tests() {
  tests/run.sh -DCMAKE_CXX_FLAGS=-Werror
  make_origin
  git clone --quiet "$FROGJUMP_URL" "$scratch/demo"
  "$scratch/demo/sql/demo.sh" | sed 's/ *$//' | diff - tests/recipes/demo.txt
}

# sources PATTERN...
sources() {
  git ls-files -z --cached --others --exclude-standard "$@"
}

stage_lint() {
  need git libgtest-dev libbenchmark-dev clang clang-format clang-tidy shellcheck mypy
  sources '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
  sources '*.sh' .ci/run | xargs -0 shellcheck --external-sources

  conda_env ruff ruff
  "$scratch/ruff/bin/ruff" check --no-cache
  "$scratch/ruff/bin/ruff" format --no-cache --check ext tests
  mypy --cache-dir "$scratch/mypy"

  cmake -S . -B "$scratch/tidy" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DFROGJUMP_BENCHMARK=ON -DFROGJUMP_FUZZER=ON
  sources '*.cpp' | xargs -0 -n 1 -P "$(nproc)" clang-tidy --quiet -p "$scratch/tidy" \
    --checks='clang-diagnostic-*' 2>&1 | sed '/ warnings generated\.$/d'
}

stage_sanitizers() {
  need libgtest-dev
  local flags='-O1 -g -Werror -D_GLIBCXX_ASSERTIONS' preload
  # The sqlite3 shell is not built with the sanitizer, so its run time has to be loaded first.
  preload="$(c++ -print-file-name=libasan.so):$(c++ -print-file-name=libstdc++.so)"
  BUILD_DIR=$scratch/asan tests/run.sh -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="$flags -fsanitize=address,undefined -fno-sanitize-recover=all" \
    -DFROGJUMP_SHELL="env LD_PRELOAD=$preload sqlite3"

  cmake -S . -B "$scratch/tsan" --log-level=WARNING -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="$flags -fsanitize=thread"
  cmake --build "$scratch/tsan" --target sql_tests --parallel "$(nproc)" >/dev/null
  # This ThreadSanitizer cannot cope with the address randomisation of newer kernels.
  setarch --addr-no-randomize "$scratch/tsan/tests/sql_tests" --gtest_filter='Threads.*'
}

stage_fuzz() {
  BUILD_DIR=$scratch/fuzz tests/fuzz/run.sh -seed=1 -runs=30000 -verbosity=0 -print_funcs=0 \
    -print_final_stats=1
}

# It checks its answers. Its times decide nothing.
stage_benchmark() {
  build_strictly >/dev/null
  tests/bench/run.sh
}
