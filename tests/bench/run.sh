#!/usr/bin/env bash
# Builds and runs the benchmark. Arguments go to it, such as --benchmark_filter=^dense/.
set -euo pipefail
cd "$(dirname "$0")/../.."
source ext/packaging/setup.sh

folder=${BUILD_DIR:-build}
need libgtest-dev libbenchmark-dev
build "$folder" -DBUILD_TESTING=ON -DFROGJUMP_BENCHMARK=ON >/dev/null
"$folder/tests/bench" "$@"
