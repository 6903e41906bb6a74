"""What `frogjump check` prints, its command line, and how it ends."""

import importlib.util
import json
import os
import pty
import signal
import sys

from support.case import Case
from support.solvers import FOUR, PYTHON


class Command(Case):
    def test_several_files_get_a_line_each_and_a_count(self):
        files = [
            self.write("a.py", f"input()\n{PYTHON.right}"),
            self.write("b.py", PYTHON.never_slower),
        ]
        files += ["c\x1b.py", self.write("d.rb", ""), self.write("e.zip", ""), "tmp"]
        done = self.run_command("check", *files)
        self.assertRegex(
            done.stdout,
            r"^a.py: passed 2716 rivers, the slowest in \d.\d\d s\n"
            r"  Note: The statement on line 1 was skipped.*\n"
            r"b.py: wrong answer on 4 stones \[0,1,3,4\]: expected true, got false\n"
            r"c\\x1b.py: unusable: there is no such file\n"
            r"d.rb: unusable: its suffix names no language .* use --run COMMAND\n"
            r"e.zip: unusable: it is a zip file; .* use frogjump grade\n"
            r"tmp: unusable: it is a folder; .* use frogjump grade\n\n"
            r"6 files: 1 passed, 1 wrong, 4 unusable\n$",
        )
        self.assertEqual((done.returncode, done.stderr), (2, ""))

    def test_json_has_the_contracts_keys(self):
        done = self.run_command("check", "--json", self.write("b.py", PYTHON.never_slower))
        result = json.loads(done.stdout)
        self.assertLess(result.pop("tried"), 100)
        keys = {"file": "b.py", "verdict": "wrong", "stones": FOUR, "expected": True, "got": False}
        keys["detail"] = "The frog crosses in 3 jumps. Its route is [0,1,3,4]."
        self.assertEqual(result, {**keys, "after": None, "seconds": None, "notes": []})

    def test_the_earlier_rivers_are_shown(self):
        before, statement = PYTHON.counts_calls
        done = self.run_command("check", self.write("a.py", PYTHON.that(statement, before)))
        self.assertRegex(done.stdout, r"(?s)\nafter     \[0,1\] and \[0,\d\]\n.*is not cleared")

    def test_a_long_river_goes_into_a_file_of_its_own(self):
        self.write("long-river-1.json", "mine")
        source = self.write("long.py", PYTHON.that("1 / 0"))
        done = self.run_command("check", "--river", str(list(range(300))), source)
        self.assertIn("crash on 300 stones\n\nstones    in long-river-2.json\n", done.stdout)
        self.assertIn("ZeroDivisionError: division by zero (line 3)", done.stdout)
        self.assertEqual(len(json.loads((self.folder / "long-river-2.json").read_text())), 300)
        self.assertEqual((self.folder / "long-river-1.json").read_text(), "mine")

    def test_a_wrong_command_line(self):
        for options, words in [
            ([], "either a FILE or --run"),
            (["--run", "true", "a.py"], "either a FILE or --run"),
            (["--time", "0", "a.py"], "--time must be"),
            (["--time", "nan", "a.py"], "--time must be"),
            (["--memory", "1", "a.py"], "--memory must be"),
            (["--seed", str(2**63), "a.py"], "--seed must fit"),
            (["--river", "0 2 1", "a.py"], "--river: stones[2] = 1 is not greater"),
            (["--river", "[1,2]", "a.py"], "--river: the puzzle has 2 to 2,000 stones, from 0"),
        ]:
            done = self.run_command("check", *options)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(words, done.stderr)
        warning = " ".join(self.run_command("check", "--help").stdout.split())
        self.assertRegex(warning, "not a sandbox.*use frogjump grade")

    def test_ctrl_c_leaves_nothing_behind_however_often_it_comes(self):
        started = self.folder / "started"
        litter = "[open(f'{n}', 'w') and 0 for n in range(3000)]"
        child = "__import__('subprocess').Popen(['sleep', '100'], start_new_session=True)"
        self.write(
            "a.py", PYTHON.that(f"[{litter}, {child}, open({str(started)!r}, 'w'), all(count(1))]")
        )
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        for ending in (signal.SIGINT, signal.SIGTERM):
            screen, terminal = pty.openpty()
            run = self.start_command("check", "a.py", until=started, stderr=terminal)
            self.assertGreaterEqual(len(self.survivors()), 2)
            while any(self.temporary.iterdir()) and run.poll() is None:
                run.send_signal(ending)
            self.assertEqual(run.wait(30), 130)
            self.assertRegex(os.read(screen, 1 << 16), rb"(?s)a.py: building.*interrupted")
            started.unlink()
            os.close(screen)
            os.close(terminal)

    def test_a_python_that_cannot_load_extensions_uses_apsw_or_says_to_install_it(self):
        script = """
import sqlite3, sys
sqlite3.connect = lambda *_, **__: open(__import__("os").devnull)
if sys.argv[1] == "without": sys.modules["apsw"] = None
from frogjump.__main__ import main
sys.exit(main(["check", "a.py"]))
"""
        self.write("a.py", PYTHON.never_slower)
        done = self.run_command("without", command=[sys.executable, "-c", script])
        self.assertEqual(done.returncode, 2)
        self.assertRegex(
            done.stderr, "built without SQLite extension loading.* -m pip install apsw\n$"
        )
        if not importlib.util.find_spec("apsw"):
            self.skipTest("its second half needs apsw")
        done = self.run_command("with", command=[sys.executable, "-c", script])
        self.assertIn("wrong answer on 4 stones", done.stdout)
