"""What the checker's tests share. The command caps the time and memory of each solver itself."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from support.solvers import FOUR

COMMAND = [sys.executable, "-m", "frogjump"]
LOOKED_FOR = "frogjump looks for a function canCross or can_cross"

RUNS_LONG_TESTS = bool(os.environ.get("FROGJUMP_LONG_TESTS"))
takes_long = unittest.skipUnless(RUNS_LONG_TESTS, "it takes long")


def needs(sample):
    return unittest.skipUnless(sample.is_installed, f"it needs {sample.tool}")


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="Pupil É ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.temporary)}

    def tearDown(self):
        self.assertEqual(list(self.temporary.iterdir()), [])
        self.assertEqual(self.survivors(), [])

    def survivors(self):
        """The processes that still run in a folder of this test's."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if os.readlink(process / "cwd").startswith(str(self.temporary)):
                    found.append(process.name)
        return found

    def write(self, name, source):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(source, encoding="utf-8")
        return name

    def run_command(self, *arguments, command=COMMAND):
        options = {"cwd": self.folder, "env": self.environment, "text": True, "timeout": 200}
        return subprocess.run([*command, *arguments], capture_output=True, **options)

    def start_command(self, *arguments, until, **options):
        """Returns once the file `until` exists."""
        run = subprocess.Popen(
            [*COMMAND, *arguments], cwd=self.folder, env=self.environment, **options
        )
        self.addCleanup(run.wait)
        self.addCleanup(run.terminate)
        while not until.exists() and run.poll() is None:
            time.sleep(0.02)
        return run

    def expect_of(self, arguments, verdict, detail=".", notes=None, **keys):
        """`notes` is a pattern for all of them, joined."""
        done = self.run_command("check", "--json", *arguments)
        self.assertTrue(done.stdout, done.stderr)
        result = json.loads(done.stdout)
        self.assertEqual(result["verdict"], verdict, result)
        self.assertRegex(result["detail"], detail)
        self.assertEqual(done.returncode, {"passed": 0, "unusable": 2}.get(verdict, 1))
        self.assertEqual({key: result[key] for key in keys}, keys, result)
        if notes is not None:
            self.assertRegex(" ".join(result["notes"]), notes)
        if "--river" not in arguments:
            self.assertEqual(done.stderr, "")
        return {**result, "printed": done.stderr}

    def expect(self, suffix, source, verdict, *options, **expected):
        file = self.write(f"my 'solver'.{suffix}", source)
        return self.expect_of([*options, file], verdict, **expected)

    def expect_found(self, suffix, source, **expected):
        """The solver never slows down. A shape that was not found or run would not fail here."""
        return self.expect(suffix, source, "wrong", "--all", stones=FOUR, got=False, **expected)
