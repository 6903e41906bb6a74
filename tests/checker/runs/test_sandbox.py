"""What a student's code cannot do under `frogjump grade`.

Each test makes for itself all that its solvers aim at.
"""

import os
import shutil
import socket
import subprocess
import sys
import unittest
from pathlib import Path

import frogjump
from support.case import COMMAND, needs, takes_long
from support.grading import HAS_SANDBOX, RIGHT, STUB, Grading, zip_of
from support.solvers import GO, JAVASCRIPT, SAMPLES, C

PACKAGE = Path(frogjump.__file__).parent


def tries(*statements):
    """A wrong solver, whose feedback says what became of each statement."""
    return "import os, shutil, socket, sqlite3, subprocess\n" + "\n".join(statements) + f"\n{STUB}"


@unittest.skipUnless(HAS_SANDBOX, "it needs bubblewrap")
class Confined(Grading):
    def expect_errors(self, row, *errors):
        for line, error in enumerate(errors, start=2):
            self.assertRegex(row["feedback"], f"line {line} was skipped: it raised {error}")

    def test_the_teachers_files_the_sheet_and_the_class_are_out_of_reach(self):
        mine, sheet, download = (str(self.folder / n) for n in ("mine", "marks.csv", "class"))
        self.write("mine", "kept")
        (self.folder / "mine").chmod(0o666)
        self.write("class/b.py", RIGHT)
        wipes = f"shutil.rmtree({str(self.temporary)!r}, ignore_errors=True)"
        statements = [
            f"open({mine!r}).read()",
            f"os.remove({sheet!r})",
            f"exec(open({download!r} + '/b.py').read())",
            "open('/usr/mine', 'w')",
        ]
        self.write("class/a.py", tries(*statements, f"open({mine!r}, 'w')", wipes))
        first, second = self.grade("class", "--jobs", "2")
        self.expect_errors(first, *["FileNotFoundError"] * 3, "OSError.*Read-only")
        self.assertEqual((first["score"], second["score"]), ("0", "100"))
        self.assertEqual(Path(mine).read_text(), "kept")

    def test_there_is_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            row = self.grade_one(tries(f"socket.create_connection({listener.getsockname()}, 1)"))
            self.expect_errors(row, "ConnectionRefusedError")
            listener.setblocking(False)
            self.assertRaises(BlockingIOError, listener.accept)

    def test_frogjump_itself_cannot_answer(self):
        loads = "db = sqlite3.connect(''); db.enable_load_extension(True); "
        loads += f"db.load_extension({frogjump.loadable_path()!r})"
        row = self.grade_one(tries("from frogjump import load", loads))
        self.expect_errors(row, "(ModuleNotFound|Import)Error", "OperationalError")

    def test_the_environment_is_withheld_even_with_no_sandbox(self):
        self.environment["TEACHERS_TOKEN"] = "hidden"
        for options in ([], ["--no-sandbox"]):
            row = self.grade_one(tries("raise Exception(os.environ['TEACHERS_TOKEN'])"), *options)
            self.expect_errors(row, "KeyError")

    @needs(C)
    def test_a_compiler_is_confined_too(self):
        self.write("model.h", C.right)
        [row] = self.grade({"a.c": f'#include "{self.folder}/model.h"\n// canCross\n'})
        self.assertRegex(row["feedback"], "could not be marked.*No such file")

    def test_a_solver_may_tidy_its_own_folders(self):
        folders = "('.', tempfile.gettempdir(), os.path.dirname(__file__))"
        tidies = f"[os.remove(os.path.join(d, n)) for d in {folders} for n in os.listdir(d)]"
        head = f"import os, tempfile\nopen('notes', 'x')\n{tidies}\n"
        for options in ([], ["--no-sandbox"]):
            first, second = self.grade({"a.py": head + RIGHT, "b.py": head + STUB}, *options)
            self.assertEqual(first["feedback"], "Right on all 2716 rivers.")
            self.assertEqual(second["score"], "0")

    def test_what_a_solver_leaves_behind_goes(self):
        orphan = "subprocess.Popen(['sleep', '100'], env={}, start_new_session=True)"
        deep = "[os.mkdir('d') or os.chdir('d') for _ in range(1500)]; os.chmod('..', 0)"
        self.assertEqual(self.grade_one(tries(orphan, deep))["score"], "0")


@unittest.skipUnless(os.geteuid() == 0, "only root can become another user")
class ConfinedForAUserWithNoRights(Confined):
    def run_command(self, *arguments):
        if not (self.folder / "frogjump").exists():
            shutil.copytree(PACKAGE, self.folder / "frogjump")
        for folder in (self.folder, self.temporary):
            folder.chmod(0o777)
        self.environment.update(PATH=os.defpath, HOME=str(self.folder))
        nobody = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
        return super().run_command(*arguments, command=[*nobody, "/usr/bin/python3", *COMMAND[1:]])


@unittest.skipUnless(HAS_SANDBOX, "it needs bubblewrap")
class Runtimes(Grading):
    def test_a_virtual_environment_at_home_is_shown_but_not_what_lies_in_or_around_it(self):
        venv = self.folder / "home/course"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        [packages] = venv.glob("lib/python*/site-packages")
        shutil.copytree(PACKAGE, packages / "frogjump")
        (packages / "installed.py").write_text("")
        secrets = [self.folder / self.write(name, "") for name in ("home/key", "home/course/model")]
        self.environment["HOME"] = str(self.folder / "home")
        self.environment.pop("PYTHONPATH", None)
        # The sheet has the very name of a part of an installation.
        download, sheet = venv / "cs101-linux-lab.zip", venv / "opt"
        secrets += [packages / "frogjump/frogjump.so", download, sheet]
        sees = f"[path for path in {[*map(str, secrets)]} if os.path.isfile(path)]"
        download.write_bytes(
            zip_of({"a.py": tries("import installed", f"raise Exception({sees})")})
        )
        self.run_command("grade", download, sheet, command=[venv / "bin/python", *COMMAND[1:]])
        self.assertRegex(sheet.read_text(), r"\)\. The statement on line 3 .* Exception: \[\]")

    @needs(JAVASCRIPT)
    def test_a_version_managers_stand_in_leads_to_the_real_runtime(self):
        self.write("shims/node", f'#!/bin/sh\nexec "{shutil.which("node")}" "$@"\n')
        (self.folder / "shims/node").chmod(0o755)
        self.environment["PATH"] = f"{self.folder / 'shims'}:{self.environment['PATH']}"
        self.assertEqual(self.scores({"a.js": JAVASCRIPT.right}), {"a.js": "100"})

    def test_limits_hold(self):
        for statement, verdict, detail in [
            ("b'x' * (200 << 20)", "memory", "more than 64 MiB"),
            ("os.kill(os.getpid(), 11)", "crash", r"by a signal \(Segmentation fault\)"),
        ]:
            source = RIGHT.replace(
                "    jumps = ", f"    if stones == [0, 1]: {statement}\n    jumps = "
            )
            row = self.grade_one(f"import os\n{source}", "--memory", "64")
            self.assertEqual(row["verdict"], verdict)
            self.assertRegex(row["feedback"], detail)

    @takes_long
    @needs(GO)
    def test_no_student_can_change_gos_cache_for_another(self):
        spoils = f'os.RemoveAll(os.Getenv("HOME")); os.RemoveAll("{self.temporary}"); return true'
        files = {"a.go": f"func canCross(s []int) bool {{ {spoils} }}", "b.go": GO.right}
        self.assertEqual(self.scores(files, "--jobs", "1"), {"a.go": "0", "b.go": "100"})

    def test_every_language_gets_the_same_marks_as_with_no_sandbox(self):
        samples = [sample for sample in SAMPLES.values() if sample.is_installed]
        files = {f"{sample.suffix}/frog.{sample.suffix}": sample.never_slower for sample in samples}
        rows = self.grade(files)
        self.assertEqual(self.grade(files, "--no-sandbox"), rows)
        self.assertEqual(len({(row["score"], row["feedback"]) for row in rows}), 1, rows)
        self.assertEqual(rows[0]["verdict"], "wrong")


class NoSandbox(Grading):
    def test_where_none_starts_nothing_runs_and_the_way_out_works(self):
        ran = self.folder / "ran"
        self.zipped({"a.py": f"open({str(ran)!r}, 'w')\n{STUB}"})
        self.environment["PATH"] = str(self.folder)
        self.expect_refusal(
            "class.zip", "no bwrap on the PATH; install the package bubblewrap.*--no-sandbox"
        )
        self.write(
            "bwrap", "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1"
        )
        (self.folder / "bwrap").chmod(0o755)
        self.expect_refusal(
            "class.zip", "uid map: Permission denied.*AppArmor.*container.*--no-sandbox"
        )
        self.assertFalse(ran.exists() or (self.folder / "marks.csv").exists())
        self.assertEqual(self.scores("class.zip", "--no-sandbox"), {"a.py": "0"})
