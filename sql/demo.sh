#!/usr/bin/env bash
# Builds frogjump and runs the demo in the sqlite3 shell. At a terminal, it leaves you in that shell.
set -euo pipefail
cd "$(dirname "$0")/.."
source ext/packaging/setup.sh

need sqlite3
echo "Building build/frogjump.so" >&2
build build -DBUILD_TESTING=OFF >/dev/null

# The system's loader does not look in the current folder.
export LD_LIBRARY_PATH="$PWD/build${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
if [[ -t 0 && -t 1 ]]; then
  exec sqlite3 -cmd '.read sql/demo.sql'
fi
exec sqlite3 -bail <sql/demo.sql
