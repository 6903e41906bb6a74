#!/usr/bin/env bash
# Builds frogjump and runs its tests. Arguments go to CMake.
# BUILD_DIR names another build folder, and SQLITE3 another shell than the one on the PATH.
# Of the checker's tests it runs the quick ones, or none if SKIP_CHECKER is set.
set -euo pipefail
cd "$(dirname "$0")/.."
source ext/packaging/setup.sh

folder=${BUILD_DIR:-build}
use_shell
need libgtest-dev
build "$folder" -DBUILD_TESTING=ON "$@"
SQLITE3=$shell ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel 2

# A Python from pyenv or Apple often cannot load SQLite extensions, so the system's is tried too.
for python in python3 /usr/bin/python3 ''; do
  "$python" -c 'import sqlite3; sqlite3.Connection.enable_load_extension' 2>/dev/null && break
done
if [[ -n ${SKIP_CHECKER:-} ]]; then
  echo "Skipping the checker's tests, as SKIP_CHECKER is set"
elif [[ -z $python || $OSTYPE != linux* ]]; then
  echo "Skipping the checker's tests: they need Linux, and a python3 that can load SQLite extensions"
else
  # The package looks for its library beside itself.
  ln -sf "$(cd "$folder" && pwd)/frogjump.so" ext/python/frogjump
  need bubblewrap || true # the tests say what they skip without it
  PYTHONPATH=$PWD/ext/python tests/checker/run.sh "$python" quick
fi
