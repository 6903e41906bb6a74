"""No score depends on the machine. Each test makes its own unfit machine, with a wrapper."""

import os
import shutil
import unittest

from support.case import COMMAND, needs
from support.grading import HAS_SANDBOX, RIGHT, SANDBOX, STUB, Grading
from support.solvers import PYTHON, C, changed

MIB = 1 << 20
TABLE_ON_THE_STACK = changed(
    changed(C.right, "free(failed);", ""),
    "char* failed = calloc(stonesSize, stonesSize);",
    "char failed[stonesSize * stonesSize * 4]; memset(failed, 0, stonesSize * stonesSize);",
)


def right_after(statements):
    """A right solver, whose file first runs these statements."""
    return f"import os, tempfile, time\n{statements}\n{RIGHT}"


def holding(mib, opens="open('log', 'wb')"):
    """A right solver that holds a file of this size. It is sparse, so the disk has no work."""
    return right_after(f"file = {opens}; file.truncate({mib * MIB}); time.sleep(1)")


class OnAMachine(Grading):
    wrapper = ()

    def run_command(self, *arguments):
        return super().run_command(*arguments, command=[*self.wrapper, *COMMAND])

    def mount_temporary_folder(self, options):
        """Only the command sees the mount, which goes when the command ends."""
        if not HAS_SANDBOX:
            self.skipTest("it needs namespaces")
        script = f'mount -t tmpfs -o {options} none "$TMPDIR" && exec "$@"'
        self.wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]

    def put_on_the_path(self, name, script):
        (self.folder / self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n")).chmod(0o755)
        self.environment["PATH"] = f"{self.folder / 'bin'}:{os.environ['PATH']}"


@unittest.skipUnless(HAS_SANDBOX, "it needs bubblewrap")
class Starts(OnAMachine):
    def fail_start(self, number, cause):
        count = self.folder / self.write("count", "")
        self.put_on_the_path(
            "bwrap",
            f'echo >>"{count}"\n[ "$(wc -l <"{count}")" = {number} ] || '
            f'exec {shutil.which("bwrap")} "$@"\necho "bwrap: {cause}" >&2; exit 1',
        )

    def test_one_failed_start_stops_the_command(self):
        program = PYTHON.as_program(PYTHON.right)
        self.zipped({"a/main.py": program, "a/stub.py": STUB, "b.py": "", "c.py": ""})
        cause = "Creating new namespace failed: Resource temporarily unavailable"
        for number in (2, 6, 12):
            self.fail_start(number, cause)
            done = self.run_command("grade", "--jobs", "1", "class.zip", "marks.csv")
            self.assertEqual((done.returncode, self.rows()), (2, []))
            self.assertIn(f"not start a program: bwrap: {cause}; marks.csv is incomp", done.stderr)
            (self.folder / "marks.csv").unlink()

    def test_a_solver_that_talks_like_bubblewrap_stops_nothing(self):
        statement = "if stones == [0, 1]: sys.exit('bwrap: Creating new namespace failed')"
        self.assertEqual(self.grade_one(PYTHON.that(statement))["verdict"], "crash")

    def test_apparmor_is_blamed_only_for_a_refusal(self):
        self.fail_start(1, "Unknown option --as-pid-1")
        done = self.run_command("grade", self.write("a.py", STUB), "marks.csv")
        self.assertRegex(done.stderr, "does not start: bwrap: Unknown option.*--no-sandbox")
        self.assertNotIn("AppArmor", done.stderr)

    def test_it_needs_no_program_called_timeout(self):
        # BusyBox's lacks GNU's options. This bwrap fails if it is asked to run any.
        real = shutil.which("bwrap")
        self.put_on_the_path("bwrap", f'case "$*" in *timeout*) exit 1;; esac; exec {real} "$@"')
        self.assertEqual(self.grade_one(STUB)["score"], "0")


class Limits(OnAMachine):
    @needs(C)
    def test_with_a_small_stack_a_crash_is_not_the_solvers(self):
        files = {"a/frog.c": TABLE_ON_THE_STACK, "a/stub.py": STUB, "b.py": STUB, "c.py": STUB}
        self.wrapper = ["prlimit", f"--stack={8 * MIB}"]
        cause = "stack-overflow.*a stack of only 8 MiB, where a solver should have 256"
        self.expect("c", TABLE_ON_THE_STACK, "unusable", detail=cause)
        self.expect("py", PYTHON.that("__import__('os').abort()"), "unusable", detail="only 8 MiB")
        self.expect("c", C.that(C.crashes), "crash", detail=C.crash)
        first, second, _ = self.grade(files)
        self.assertEqual((first["score"], second["score"]), ("", "0"))
        self.assertRegex(first["feedback"], cause)

        self.wrapper = ["prlimit", f"--stack={8 * MIB}:{256 * MIB}"]  # as the message advises
        self.assertEqual(self.scores(files)["a"], "100")

    def test_with_little_memory_a_refused_allocation_is_not_the_solvers(self):
        source, river = PYTHON.that("bytes(450 << 20)"), ["--river", "0 1"]
        self.expect("py", source, "passed", *river)
        self.wrapper = ["prlimit", f"--data={400 * MIB}"]
        self.expect("py", source, "unusable", *river, detail="allows only 400 MiB of memory")

    @needs(C)
    def test_a_noexec_temporary_folder_stops_the_command(self):
        self.mount_temporary_folder("noexec")
        self.write("a.c", C.right)
        for arguments in (["check", "a.c"], ["grade", "a.c", "marks.csv"]):
            done = self.run_command(*arguments)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, f"folder {self.temporary} is mounted noexec.* in TMPDIR")
        self.wrapper += ["env", f"TMPDIR={self.folder}"]
        self.assertEqual(self.scores("a.c"), {"a.c": "100"})

    def test_a_program_whose_runtime_is_missing_leaves_no_score_to_the_stub_beside_it(self):
        self.environment["PATH"] = str(self.folder)
        if shutil.which("go", path=os.defpath):
            self.skipTest("Go is a part of this system")
        files = {"a/main.go": "func main() {}", "a/stub.py": STUB, "b.py": STUB}
        first, *_ = self.grade(files, "--no-sandbox")
        self.assertEqual(first["score"], "")
        self.assertIn("Go is missing", first["feedback"])


class Files(OnAMachine):
    def test_a_student_may_hold_1_gib_in_files_of_any_size(self):
        nameless = "tempfile.TemporaryFile()"
        files = {
            "a.py": holding(1024),
            "b.py": holding(1024, nameless),
            "c.py": holding(1025),
            "d.py": holding(1025, nameless),
            "e.py": holding(1025, "open(__file__ + '.log', 'wb')"),
            "f.py": holding(600, f"open('log', 'wb'); file.truncate(600 << 20); file = {nameless}"),
        }
        rows = self.grade(files)
        self.assertEqual([row["score"] for row in rows], ["100", "100", "", "", "", ""])
        for row in rows[2:]:
            self.assertIn("held more than 1,024 MiB of files", row["feedback"])

    def test_check_has_the_same_limit_on_a_file(self):
        def writing(mib):
            return PYTHON.that(f"open('log', 'wb').truncate({mib * MIB})")

        self.expect("py", writing(1024), "passed", "--river", "0 1")
        self.expect("py", writing(1025), "unusable", detail="a file may have 1,024 MiB at most")

    def test_what_a_whole_program_leaves_adds_up(self):
        grows = f"with open(__file__ + '.log', 'ab') as f: f.truncate(f.tell() + {100 * MIB})\n"
        row = self.grade_one(grows + PYTHON.as_program(PYTHON.right))
        self.assertIn("held more than 1,024 MiB of files", row["feedback"])

    def test_on_a_small_disk_only_the_student_who_fills_it_has_no_score(self):
        def writing(mib, opens):
            statement = f"with {opens} as f: f.write(bytes({mib * MIB}))"
            return changed(
                right_after(""),
                "    jumps = ",
                f"    if stones == [0, 1]:\n        {statement}\n    jumps = ",
            )

        files = {
            "a.py": writing(100, "open('log', 'wb')"),
            "b.py": writing(200, "tempfile.TemporaryFile()"),
            "c.py": writing(100, "tempfile.TemporaryFile()"),
        }
        self.mount_temporary_folder("size=150m")
        rows = self.grade(files, "--jobs", "3")
        self.assertEqual([row["score"] for row in rows], ["100", "", "100"])
        self.assertRegex(rows[1]["feedback"], "filled the disk.*with more room in TMPDIR")
        self.mount_temporary_folder("size=300m")
        self.assertEqual(self.scores({"b.py": files["b.py"]}), {"b.py": "100"})

    def test_a_right_solver_may_print_that_the_disk_is_full(self):
        source = right_after("import sys; print('No space left on device', file=sys.stderr)")
        self.assertEqual(self.grade_one(source)["score"], "100")

    def test_students_who_fill_the_disk_together_are_marked_again_alone(self):
        # The disk seems to have room for both, and to be full whenever both have a file on it.
        script = """
import glob, os, shutil, sys
real = shutil.disk_usage
def usage(path):
    is_full = len(glob.glob(glob.escape(str(path)) + "/*/copy/1/*.log")) > 1
    if is_full: open("filled", "w").close()
    return real(path)._replace(free=0 if is_full else 2**40)
shutil.disk_usage = usage
from frogjump.__main__ import main
sys.exit(main(sys.argv[1:]))
"""
        source = right_after("open(__file__ + '.log', 'w'); time.sleep(3)")
        self.zipped({"a.py": source, "b.py": source})
        arguments = ["grade", *SANDBOX, "--jobs", "2", "class.zip", "marks.csv"]
        Grading.run_command(self, *arguments, command=[COMMAND[0], "-c", script])
        self.assertTrue((self.folder / "filled").exists())
        self.assertEqual([row["score"] for row in self.rows()], ["100", "100"])
