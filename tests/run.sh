#!/usr/bin/env bash
# Builds frogjump and runs its tests. Arguments go to CMake, and BUILD_DIR names another build folder.
set -euo pipefail
cd "$(dirname "$0")/.."
source ext/packaging/setup.sh

folder=${BUILD_DIR:-build}
need sqlite3 libgtest-dev
build "$folder" -DBUILD_TESTING=ON "$@"
ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel 2
