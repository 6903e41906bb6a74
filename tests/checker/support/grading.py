"""What the tests of `frogjump grade` share. They use the sandbox wherever it starts."""

import csv
import io
import os
import shutil
import subprocess
import zipfile

from support.case import Case

STUB = "def can_cross(stones): return True\n"
RIGHT = """\
def canCross(stones):
    jumps = {stone: set() for stone in stones}
    jumps[0].add(0)
    for stone in stones:
        for jump in {last + change for last in jumps[stone] for change in (-1, 0, 1)}:
            if jump > 0 and stone + jump in jumps:
                jumps[stone + jump].add(jump)
    return bool(jumps[stones[-1]])
"""


def _sandbox_starts():
    probe = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    return bool(shutil.which("bwrap")) and not subprocess.run(probe, capture_output=True).returncode


HAS_SANDBOX = bool(os.environ.get("FROGJUMP_NEEDS_SANDBOX")) or _sandbox_starts()
SANDBOX = [] if HAS_SANDBOX else ["--no-sandbox"]


def zip_of(files):
    """`files` is a dict, or pairs if a name comes twice."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return buffer.getvalue()


class Grading(Case):
    def zipped(self, files):
        (self.folder / "class.zip").write_bytes(zip_of(files))
        return "class.zip"

    def rows(self):
        sheet = self.folder / "marks.csv"
        header = b"\xef\xbb\xbfstudent,file,verdict,score,feedback,name,id\r\n"
        self.assertTrue(sheet.read_bytes().startswith(header))
        with open(sheet, encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def grade(self, submissions, *options):
        """`submissions` is a path, or the files of a zip."""
        (self.folder / "marks.csv").unlink(missing_ok=True)
        path = submissions if isinstance(submissions, str) else self.zipped(submissions)
        done = self.run_command("grade", *SANDBOX, *options, path, "marks.csv")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual("no sandbox" in done.stderr, "--no-sandbox" in [*SANDBOX, *options])
        self.report = done.stdout
        return self.rows()

    def grade_one(self, source, *options):
        [row] = self.grade({"a.py": source}, *options)
        return row

    def scores(self, submissions, *options):
        return {row["student"]: row["score"] for row in self.grade(submissions, *options)}

    def expect_refusal(self, submissions, words, *options):
        done = self.run_command("grade", *options, submissions, "marks.csv")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertRegex(done.stderr, f"^frogjump: .*{words}.*\n$")
