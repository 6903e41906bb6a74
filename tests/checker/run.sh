#!/usr/bin/env bash
# Runs some of the checker's tests, with a Python that can import frogjump:
#
#   tests/checker/run.sh PYTHON quick   the parts on their own, and a few whole runs of the command
#   tests/checker/run.sh PYTHON runs    the other whole runs. FROGJUMP_LONG_TESTS adds the longest
set -euo pipefail
python=$(command -v "$1")
[[ $python == /* ]] || python=$PWD/$python
cd "$(dirname "$0")"
export PYTHONDONTWRITEBYTECODE=1

"$python" -m support.skipped
case $2 in
  quick) "$python" -m unittest parts/test_*.py test_main_paths.py ;;
  runs) printf '%s\n' runs/test_*.py | xargs -n 1 -P 2 "$python" -m unittest ;;
  *) echo "Name quick or runs, not '$2'" >&2 && exit 2 ;;
esac
