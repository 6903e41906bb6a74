"""How long the installed `frogjump check` and `frogjump grade` take. The times decide nothing."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from solvers import JAVASCRIPT, PYTHON, SAMPLES

COMMAND = [sys.executable, "-m", "frogjump"]


def time_check(source, suffix, verdict):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"solution.{suffix}")
        file.write_text(source)
        start = time.monotonic()
        done = subprocess.run([*COMMAND, "check", "--json", file], capture_output=True, timeout=300)
    result = json.loads(done.stdout)
    assert result["verdict"] == verdict, result
    return f"{time.monotonic() - start:.1f} s"


def time_grade(classes):
    """Of each 25 students, 8 are wrong and one is too slow."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(25 * classes):
            sample = (PYTHON, JAVASCRIPT)[number % 25 % 2]
            source = sample.never_slower if number % 25 % 3 == 1 else sample.right
            source = sample.no_memo if number % 25 == 0 else source
            Path(folder, f"{number}.{sample.suffix}").write_text(source)
        sheet = Path(folder, ".marks.csv")
        start = time.monotonic()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        run = subprocess.Popen([*COMMAND, "grade", folder, sheet], **quiet)
        peak = 0
        while run.poll() is None:  # the command's own memory, without its solvers'
            for size in (
                Path(f"/proc/{run.pid}/status").read_text().partition("VmHWM:")[2].split()[:1]
            ):
                peak = int(size) // 1024
            time.sleep(0.2)
        verdicts = [row["verdict"] for row in csv.DictReader(sheet.open(encoding="utf-8-sig"))]
    counts = [verdicts.count(verdict) / classes for verdict in ("passed", "wrong", "slow")]
    assert counts == [16, 8, 1], counts
    return f"{25 * classes} students: {time.monotonic() - start:.0f} s, {peak} MiB"


def main():
    samples = {name: sample for name, sample in SAMPLES.items() if sample.is_installed}
    print(f"| Solution | {' | '.join(samples)} |\n| --- |{' ---: |' * len(samples)}")
    for name, source_of, verdict in [
        ("right", lambda sample: sample.right, "passed"),
        ("right, as a whole program", lambda sample: sample.as_program(sample.right), "passed"),
        ("never slows down", lambda sample: sample.never_slower, "wrong"),
        ("no memo", lambda sample: sample.no_memo, "slow"),
    ]:
        cells = [time_check(source_of(each), each.suffix, verdict) for each in samples.values()]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    for classes in (1, 10) if os.environ.get("FROGJUMP_LONG_TESTS") else (1,):
        print(time_grade(classes), flush=True)


if __name__ == "__main__":
    main()
