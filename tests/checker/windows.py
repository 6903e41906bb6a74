"""What `frogjump check` promises on Windows, which has no process groups or memory limit."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support.solvers import FOUR, PYTHON


class Windows(unittest.TestCase):
    def expect(self, source, verdict, detail, stones, *options):
        self.assertEqual(sys.platform, "win32")
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "my solver.py").write_text(source)
            done = subprocess.run(
                [sys.executable, "-m", "frogjump", "check", "--json", *options, "my solver.py"],
                cwd=folder,
                env={**os.environ, "TMPDIR": folder},
                capture_output=True,
                text=True,
                timeout=200,
            )
            self.assertEqual(done.stderr, "")
            self.assertEqual(os.listdir(folder), ["my solver.py"])
        result = json.loads(done.stdout)
        self.assertEqual((result["verdict"], result["stones"]), (verdict, stones), result)
        self.assertIn(detail, result["detail"])
        self.assertEqual(done.returncode, 0 if verdict == "passed" else 1)

    def test_a_right_solver_passes(self):
        self.expect(PYTHON.right, "passed", "", None)

    def test_a_wrong_solver_gets_the_smallest_river(self):
        self.expect(PYTHON.never_slower, "wrong", "crosses in 3 jumps", FOUR)

    def test_a_whole_program_is_run(self):
        self.expect("input()\nprint('true')\n", "wrong", "no farther than", [0, 2])

    def test_an_exception_has_its_line(self):
        source = PYTHON.that(PYTHON.crashes)
        self.expect(source, "crash", "IndexError: list index out of range (line 3)", [0, 1])

    def test_an_endless_loop_is_ended(self):
        source = PYTHON.that("while True: pass")
        self.expect(source, "slow", "it did not finish within 1 s", [0, 1], "--time", "1")


if __name__ == "__main__":
    unittest.main()
