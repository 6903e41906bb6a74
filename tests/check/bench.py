"""How long the installed `frogjump check` takes, compiling included. The times decide nothing."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import solvers


def measure(source, suffix, verdict):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"solution.{suffix}")
        file.write_text(source)
        start = time.monotonic()
        command = [sys.executable, "-m", "frogjump", "check", "--json", str(file)]
        result = json.loads(subprocess.run(command, capture_output=True, timeout=300).stdout)
    assert result["verdict"] == verdict, result
    stones = f", {len(result['stones'])} stones" if result["stones"] else ""
    return f"{time.monotonic() - start:.0f} s{stones}"


def main():
    print("| Solution | C++ | Python | JavaScript | Java |\n| --- | ---: | ---: | ---: | ---: |")
    for name, sources, verdict in [
        ("right", solvers.RIGHT, "passed"),
        ("right, with a 16 MB table", {"cpp": solvers.CPP_TABLE}, "passed"),
        ("never slows down", solvers.NEVER_SLOWER, "wrong"),
        ("memo key joined as text", {"js": solvers.JOINED_KEY}, "wrong"),
        ("no memo", solvers.NO_MEMO, "slow"),
    ]:
        cells = [measure(sources[s], s, verdict) if s in sources else "" for s in solvers.RIGHT]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
