#!/usr/bin/env bash
# Builds frogjump and runs its tests. Arguments go to CMake.
# BUILD_DIR names another build folder, and SQLITE3 another shell than the one on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
source ext/packaging/setup.sh

folder=${BUILD_DIR:-build}
use_shell
need libgtest-dev
build "$folder" -DBUILD_TESTING=ON "$@"
SQLITE3=$shell ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel 2
