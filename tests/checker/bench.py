"""How long `frogjump check` and `frogjump grade` take: bench.py [PART...]

The parts are check, grade, recursion, class and sandbox. With none named, it runs them all. The
times decide nothing.
"""

import csv
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from support.solvers import SAMPLES

COMMAND = [sys.executable, "-m", "frogjump"]
INSTALLED = {name: sample for name, sample in SAMPLES.items() if sample.is_installed}
RIGHT = ("right", lambda sample: sample.right, "passed")
PROGRAM = ("right, as a whole program", lambda sample: sample.as_program(sample.right), "passed")
WRONG = ("never slows down", lambda sample: sample.never_slower, "wrong")
NO_MEMO = ("no memo", lambda sample: sample.no_memo, "slow")


def time_check(source, suffix, verdict):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"solution.{suffix}")
        file.write_text(source)
        start = time.monotonic()
        done = subprocess.run([*COMMAND, "check", "--json", file], capture_output=True, timeout=300)
    result = json.loads(done.stdout)
    assert result["verdict"] == verdict, result
    return f"{time.monotonic() - start:.1f} s"


def time_grade(files, verdicts, *options):
    """Returns the seconds, and the sheet's rows. `files` are pairs of a suffix and a source."""
    with tempfile.TemporaryDirectory() as folder:
        for number, (suffix, source) in enumerate(files):
            Path(folder, f"{number:03}.{suffix}").write_text(source)
        sheet = Path(folder, ".marks.csv")
        start = time.monotonic()
        subprocess.run(
            [*COMMAND, "grade", *options, folder, sheet], capture_output=True, check=True
        )
        seconds = time.monotonic() - start
        rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert [row["verdict"] for row in rows] == verdicts, rows
    return seconds, rows


def time_student(source, suffix, verdict):
    seconds, [row] = time_grade([(suffix, source)], [verdict])
    assert verdict == "passed" or re.search("on 0 of .* and 0 of", row["feedback"]), row
    return f"{seconds:.0f} s"


def sandbox_ratio(source, suffix, verdict):
    """The median of five pairs of runs, as a machine's speed drifts by more than this cost."""
    students = [(suffix, source)] * 3, [verdict] * 3, "--jobs", "1"
    ratios = []
    for _ in range(5):
        confined, rows = time_grade(*students)
        bare, bare_rows = time_grade(*students, "--no-sandbox")
        assert rows == bare_rows
        ratios.append(confined / bare)
    return f"{statistics.median(ratios):.2f}"


def print_table(title, measure, rows):
    print(f"\n| {title} | {' | '.join(INSTALLED)} |\n| --- |{' ---: |' * len(INSTALLED)}")
    for name, source_of, verdict in rows:
        cells = [measure(source_of(each), each.suffix, verdict) for each in INSTALLED.values()]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def bench_check():
    print_table("frogjump check", time_check, [RIGHT, PROGRAM, WRONG, NO_MEMO])


def bench_grade():
    always = [
        ("always crashes", lambda sample: sample.that(sample.crashes), "crash"),
        ("always hangs", lambda sample: sample.that(sample.spins), "slow"),
        ("always runs out of memory", lambda sample: sample.that(sample.hoards), "memory"),
    ]
    print_table("frogjump grade", time_student, [PROGRAM, *always])


def bench_recursion():
    right = min(time_grade([("cpp", SAMPLES["C++"].right)], ["passed"])[0] for _ in range(2))

    def ratio(source, suffix, verdict):
        seconds, [row] = time_grade([(suffix, source)], [verdict])
        assert "overflowed its stack" in row["feedback"], row
        return f"{seconds / right:.1f}"

    rows = [("may jump 0", lambda sample: sample.recurses_without_end, "crash")]
    print_table(f"÷ a right C++ function ({right:.1f} s)", ratio, rows)


def bench_class():
    """Each language has two students who are right, and one who is wrong."""
    files = [
        (sample.suffix, source_of(sample))
        for _, source_of, _ in (RIGHT, WRONG, RIGHT)
        for sample in INSTALLED.values()
    ]
    verdicts = [verdict for *_, verdict in (RIGHT, WRONG, RIGHT) for _ in INSTALLED]
    runs = [time_grade(files, verdicts, "--jobs", jobs) for jobs in ["1", "2", "1", "2"]]
    assert all(rows == runs[0][1] for _, rows in runs)
    one, two = (min(seconds for seconds, _ in runs[first::2]) for first in range(2))
    print(
        f"\n{len(files)} students take {one:.0f} s with one job. Two jobs ÷ one: {two / one:.2f}."
    )


def bench_sandbox():
    print_table("sandbox ÷ none", sandbox_ratio, [RIGHT])


if __name__ == "__main__":
    parts = {
        "check": bench_check,
        "grade": bench_grade,
        "recursion": bench_recursion,
        "class": bench_class,
        "sandbox": bench_sandbox,
    }
    for part in sys.argv[1:] or parts:
        parts[part]()
