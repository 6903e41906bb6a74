#!/usr/bin/env bash
# Builds frogjump and runs the demo in the sqlite3 shell. At a terminal, it leaves you in that shell.
# SQLITE3 names another shell than the one on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
source ext/packaging/setup.sh

use_shell
need
echo "Building frogjump in build" >&2
build build -DBUILD_TESTING=OFF >/dev/null

# The system's loader does not look in the current folder.
export LD_LIBRARY_PATH="$PWD/build${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" DYLD_LIBRARY_PATH="$PWD/build"
if [[ -t 0 && -t 1 ]]; then
  exec "$shell" -cmd '.read sql/demo.sql'
fi
exec "$shell" <sql/demo.sql
