#!/usr/bin/env bash
# Runs the checker's tests with a Python that can import frogjump: tests/check/run.sh PYTHON
# With FROGJUMP_LONG_TESTS set, it also runs those that take long.
set -euo pipefail
cd "$(dirname "$0")"
export PYTHONDONTWRITEBYTECODE=1

"$1" solvers.py
"$1" grading.py
[[ -n ${FROGJUMP_LONG_TESTS:-} ]] || echo "Skipping the checker's long tests: set FROGJUMP_LONG_TESTS to run them"
# Two files at a time, with the slowest first.
printf '%s\n' test_{languages,sandbox,fairness,shapes,grade,verdicts,downloads,command}.py | xargs -n 1 -P 2 "$1"
