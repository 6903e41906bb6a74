"""Tests of the installed `frogjump check`. It caps the time and memory of each solver itself.

The class Python needs nothing but the Python that runs it. The others need c++, node and a JDK.
"""

import json
import os
import pty
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from solvers import (
    CPP,
    CPP_TABLE,
    JAVA,
    JAVASCRIPT,
    JOINED_KEY,
    NEVER_SLOWER,
    NO_MEMO,
    PYTHON,
    RIGHT,
    changed,
)

COMMAND = [sys.executable, "-m", "frogjump", "check"]
LOOKED_FOR = "frogjump looks for a function canCross or can_cross"
FOUR = [0, 1, 3, 4]  # the smallest river on which a frog must slow down
BARE_PYTHON = changed(
    PYTHON, "class Solution:\n    def canCross(self, ", "if True:\n    def can_cross("
)


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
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
            try:
                if os.readlink(process / "cwd").startswith(str(self.temporary)):
                    found.append(process.name)
            except OSError:
                pass
        return found

    def write(self, name, source):
        (self.folder / name).write_text(source)
        return name

    def run_command(self, *arguments, command=COMMAND):
        options = {"cwd": self.folder, "env": self.environment, "text": True, "timeout": 200}
        return subprocess.run([*command, *arguments], capture_output=True, **options)

    def expect(self, suffix, source, verdict, *options, detail=".", stones=None):
        done = self.run_command("--json", *options, self.write(f"my 'solver'.{suffix}", source))
        self.assertEqual(done.stderr, "")
        result = json.loads(done.stdout)
        self.assertEqual(result["verdict"], verdict, f"{result}\n{source}")
        self.assertRegex(result["detail"], detail)
        self.assertEqual(done.returncode, {"passed": 0, "unusable": 2}.get(verdict, 1))
        if stones:
            self.assertEqual(result["stones"], stones)
        return result

    def expect_found(self, suffix, source):
        """The solver never slows down. A shape that was not found or run would not fail here."""
        self.expect(suffix, source, "wrong", stones=FOUR)


def python_that(statement, when="len(stones) > 3"):
    return changed(
        PYTHON, "        present =", f"        if {when}: {statement}\n        present ="
    )


class Python(Case):
    def test_deep_recursion_through_a_cache_passes(self):
        self.assertGreater(self.expect("py", PYTHON, "passed")["tried"], 2500)

    def test_each_river_has_fresh_globals_and_its_own_list(self):
        solver = "calls = []\n" + python_that("return None", "calls.append(1) or len(calls) > 1")
        solver = changed(
            solver, "return crosses(0, 0)", "return [crosses(0, 0), stones.clear()][0]"
        )
        # If state were shared, each failure would cost a new process, which this counts.
        count = f"open({str(self.folder / 'count')!r}, 'a').write('x')"
        solver = changed(solver, "return None", f"return {count}")
        self.expect("py", solver, "passed")
        self.expect("py", "import time; time.sleep(0.4)\n" + solver, "passed", "--time", "5")
        self.assertFalse((self.folder / "count").exists())

    def test_shapes(self):
        wrong = NEVER_SLOWER["py"]
        bare = changed(BARE_PYTHON, "(last - 1, last,", "(last,")
        program = "n = int(input('Count: '))\n" + changed(bare, "can_cross", "solve")
        program += "print(solve(list(map(int, input().split()))))\nsys.exit(0)\n"
        for source in [
            bare,
            "\ufeffprint('hello')\n" + wrong + "assert Solution().canCross([0, 1, 3, 4])\n",
            wrong + "if __name__ == '__main__':\n    while True: pass\n",
            wrong + "import unittest\nunittest.main()\ninput()\n",
            program,
            bare + "print(input() and True)\n",
        ]:
            self.expect_found("py", source)

    def test_its_own_tests_leave_no_memo_behind(self):
        source = "from __future__ import annotations\nmemo: Unknown = {}\n" + BARE_PYTHON
        source = changed(source, "crosses(0, 0)", "memo.setdefault(0, crosses(0, 0))")
        self.expect(
            "py", source + "print(can_cross([0, 2]))\nwhile can_cross([0, 1]): pass\n", "passed"
        )

    def test_a_function_that_needs_its_program_is_run_with_it(self):
        source = changed(BARE_PYTHON, "stones[-1]", "stones[n - 1]")
        source += "n = int(input())\nprint(can_cross(list(map(int, input().split()))))\n"
        self.expect("py", source, "passed")

    def test_other_shapes_are_unusable(self):
        self.expect(
            "py", "def solve(stones): return True\nprint(True)", "unusable", detail=LOOKED_FOR
        )
        self.expect("py", "input()\nprint('done')", "unusable", detail="printed 'done'")
        self.expect("py", "def canCross(:\n", "unusable", detail=r"SyntaxError.*line 1")
        self.expect("py", "import not_there\n" + PYTHON, "unusable", detail="not_there.*line 1")

    def test_misbehaviour_ends_in_a_verdict(self):
        quick = ["--time", "0.3", "--memory", "100"]
        orphan = "__import__('subprocess').Popen(['sleep', '100'], start_new_session=True)"
        for statement, verdict, detail in [
            ("stones[9]", "crash", r"^IndexError: list index out of range \(line 3\)$"),
            ("exit(0)", "crash", "SystemExit"),
            ("__import__('os')._exit(3)", "crash", "status 3"),
            ("input()", "crash", "EOFError"),
            ("bytearray(1 << 30)", "memory", "more than 100 MiB"),
            ("any(print('x' * 999, file=sys.stderr) for _ in count())", "slow", "within 0.3 s"),
            (f"{orphan}.wait()", "slow", "."),
            ("self.canCross(stones)", "crash", "RecursionError"),
        ]:
            options = [] if "Recursion" in detail else quick
            result = self.expect("py", python_that(statement), verdict, *options, detail=detail)
            self.assertEqual((result["stones"], result["got"]), ([0, 1, 2, 3], None))

    def test_a_failure_that_does_not_repeat_is_not_reported(self):
        once = repr(str(self.folder / "once"))
        self.expect(
            "py",
            "import os\n" + python_that(f"return os.mkdir({once})", f"not os.path.exists({once})"),
            "passed",
        )


class OtherLanguages(Case):
    def test_right_solutions_pass(self):
        self.expect("js", JAVASCRIPT + "console.log(canCross([0, 2]));", "passed")
        self.expect("java", JAVA, "passed")
        static = changed(CPP, "unordered_map<", "static unordered_map<")
        self.expect("cpp", static + 'int main() { while (true) puts("x"); }', "passed")

    def test_cpp_shapes(self):
        wrong = NEVER_SLOWER["cpp"]
        bare = wrong.split("public:\n")[1].removesuffix("};\n")
        main = "int main() { int n; cin >> n; vector<int> s(n); for (int& x : s) cin >> x; cout << solve(s); }"
        own_names = "#include <vector>\n#include <set>\n#include <unordered_map>\nusing std::vector, std::set, std::unordered_map;\nint size = 0, twice = 2 * size;\n"
        self.write("solution.cpp", "another pupil's file")
        for source in [
            "#include <bits/stdc++.h>\nstd::mt19937 dice;\n" + wrong,
            "#include <bits/stdc++.h>\n#define int long long\n"
            + changed(bare, "canCross", "can_cross"),
            own_names + wrong,
            changed(bare, "canCross", "solve") + main,
        ]:
            self.expect_found("cpp", source)
        self.expect("cpp", 'int main() { puts("true"); }', "unusable", detail=LOOKED_FOR)
        self.expect("cpp", "\nint x = y;", "unusable", detail="^my 'solver'.cpp:2:.*error")

    def test_cpp_faults_that_only_a_check_shows(self):
        def cpp_that(statement):
            return changed(CPP, "jumps[0].insert(0);", f"jumps[0].insert(0); {statement};")

        for statement, verdict, detail in [
            ("volatile int x = stones[stones.size()]", "crash", r"out of range \(line 6\)"),
            (
                "vector<int> v(2000); volatile int x = v.data()[1998 + stones.size()]",
                "crash",
                "out of range",
            ),
            ("volatile int x = stones.back() + 1", "crash", r"overflow.*\(line 6\)"),
            ("vector<int> v(stones.back()); stones[0] = v.back()", "memory", "512 MiB"),
            ("exit(0)", "crash", "status 0"),
        ]:
            self.expect("cpp", cpp_that(statement), verdict, detail=detail)
        self.expect(
            "cpp", changed(CPP_TABLE, "int known[2001][2001];", "int known[2001][2];"), "crash"
        )

    def test_javascript_shapes(self):
        wrong = NEVER_SLOWER["js"]
        unnamed = changed(wrong, "canCross", "solve")
        lines = "const lines = []; require('readline').createInterface({ input: process.stdin })"
        lines += ".on('line', (line) => lines.push(line))"
        lines += ".on('close', () => { console.log(solve(lines[1].split(' ').map(Number))); process.exit(0); });"
        for source in [
            "#!/usr/bin/env node\n'use strict';\n"
            + wrong
            + "require('assert')(false); module.exports = canCross;",
            "import fs from 'fs';\n"
            + changed(wrong, "var canCross = function", "export default function"),
            changed(wrong, "var canCross", "export const can_cross")
            + "console.log(can_cross([0, 1]));",
            unnamed + "class Solution { canCross(stones) { return solve(stones); } }",
            unnamed
            + "console.log(solve(require('fs').readFileSync(0, 'utf8').trim().split(/\\s/).slice(1).map(Number)));",
            unnamed + lines,
        ]:
            self.expect_found("js", source)
        self.expect("js", unnamed + "module.exports = solve;", "unusable", detail=LOOKED_FOR)
        self.expect("js", "\nlet x = ;", "unusable", detail=r"SyntaxError.*line 2")

    def test_javascript_misbehaviour(self):
        for statement, verdict, detail in [
            ("stones.x.y", "crash", r"TypeError.*\(line 3\)"),
            ("process.exit(0)", "crash", "process.exit"),
            ("for (;;) console.log(stones)", "slow", "."),
            ("new Uint8Array(2 ** 30)", "memory", "MiB"),
            ("for (const all = []; ; ) all.push(Array(1e5).fill(1))", "memory", "MiB"),
        ]:
            source = changed(JAVASCRIPT, "const present", f"{statement}; const present")
            self.expect("js", source, verdict, "--memory", "64", detail=detail, stones=[0, 1])

    def test_java_shapes(self):
        wrong = NEVER_SLOWER["java"]
        main = """public static void main(String[] arguments) { Scanner in = new Scanner(System.in);
            int[] s = new int[in.nextInt()]; for (int i = 0; i < s.length; i++) s[i] = in.nextInt();
            System.out.println(new Solution().solve(s)); System.exit(0); }"""
        for source in [
            "/* a */ package my.own;\nimport java.util.Set;\n"
            + changed(wrong, "class Solution", "public class Frog"),
            "public class Outer {" + wrong + "}",
            changed(wrong, "public boolean canCross", main + "boolean solve"),
        ]:
            self.expect_found("java", source)
        self.expect("java", "class A {}", "unusable", detail=LOOKED_FOR)
        self.expect(
            "java", "\nclass A { int x = y; }", "unusable", detail=r"cannot find symbol.*line 2"
        )

    def test_java_misbehaviour(self):
        for statement, verdict, detail in [
            ("stones[2]++", "crash", r"ArrayIndexOutOfBounds.*\(line 4\)"),
            ("System.exit(0)", "crash", "status 0"),
            ("stones = new int[1 << 30]", "memory", "MiB"),
            ("while (stones != null) System.out.println(1)", "slow", "."),
        ]:
            source = changed(JAVA, "return crosses(stones, 0, 0)", f"{statement}; return true")
            self.expect("java", source, verdict, detail=detail, stones=[0, 1])

    def test_a_solver_with_no_memo_is_slow(self):
        self.assertLess(
            len(self.expect("js", NO_MEMO["js"], "slow", "--time", "0.1")["stones"]), 200
        )

    def test_a_memo_key_that_clashes_is_found(self):
        result = self.expect("js", JOINED_KEY, "wrong")
        self.assertTrue(result["expected"] and len(result["stones"]) < 100, result)

    def test_a_missing_compiler_is_named(self):
        self.environment["PATH"] = str(self.folder)
        for suffix, name in [("cpp", r"C\+\+ compiler"), ("js", "Node"), ("java", "JDK")]:
            self.expect(suffix, RIGHT[suffix], "unusable", detail=f"{name} is missing")


class Command(Case):
    def test_the_readme_shows_its_real_output(self):
        readme = (Path(__file__).parents[2] / "README.md").read_text()
        command = [str(Path(sys.executable).with_name("frogjump")), "check"]
        done = self.run_command(self.write("solution.py", NEVER_SLOWER["py"]), command=command)
        self.assertIn(f"$ frogjump check solution.py\n{done.stdout}```", readme)

    def test_several_files_get_a_line_each_and_a_count(self):
        files = [
            self.write("a.py", PYTHON),
            self.write("b.py", NEVER_SLOWER["py"]),
            "c\x1b.py",
            self.write("d.rb", ""),
        ]
        done = self.run_command(*files)
        self.assertRegex(
            done.stdout,
            r"^a.py: passed all \d+ rivers\n"
            r"b.py: wrong answer on 4 stones \[0,1,3,4\]: expected true, got false\n"
            r"c\\x1b.py: unusable: there is no such file\n"
            r"d.rb: unusable: its suffix names no language .*\n\n"
            r"4 files: 1 passed, 1 wrong, 2 unusable\n$",
        )
        self.assertEqual((done.returncode, done.stderr), (2, ""))

    def test_json_has_the_contracts_keys(self):
        done = self.run_command("--json", self.write("b.py", NEVER_SLOWER["py"]))
        result = json.loads(done.stdout)
        self.assertLess(result.pop("tried"), 100)
        keys = {"file": "b.py", "verdict": "wrong", "stones": FOUR, "expected": True, "got": False}
        self.assertEqual(result, {**keys, "detail": "The frog crosses in 3 jumps."})

    def test_a_long_river_goes_into_a_file_of_its_own(self):
        self.write("long-river-1.json", "mine")
        done = self.run_command(self.write("long.py", python_that("1 / 0", "len(stones) >= 300")))
        self.assertIn("crash on 300 stones\n\nstones    in long-river-2.json\n", done.stdout)
        self.assertIn("ZeroDivisionError: division by zero (line 3)", done.stdout)
        self.assertEqual(len(json.loads((self.folder / "long-river-2.json").read_text())), 300)
        self.assertEqual((self.folder / "long-river-1.json").read_text(), "mine")

    def test_a_seed_picks_the_rivers(self):
        def first_failure(seed):
            source = python_that(
                "return None", "hash(tuple(stones)) % 200 == 0 and len(stones) > 8"
            )
            return self.expect("py", source, "wrong", "--seed", seed)

        self.assertEqual(first_failure("5"), first_failure("5"))
        self.assertNotEqual(first_failure("5"), first_failure("-6"))

    def test_a_wrong_command_line(self):
        for options, words in [
            ([], "FILE"),
            (["--time", "0", "a.py"], "--time must be"),
            (["--time", "nan", "a.py"], "--time must be"),
            (["--memory", "1", "a.py"], "--memory must be"),
            (["--seed", str(2**63), "a.py"], "--seed must fit"),
        ]:
            done = self.run_command(*options)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(words, done.stderr)
        self.assertIn("not a sandbox", " ".join(self.run_command("--help").stdout.split()))

    def test_ctrl_c_at_a_terminal_leaves_nothing_behind(self):
        started = self.folder / "started"
        child = "__import__('subprocess').Popen(['sleep', '100'], start_new_session=True)"
        self.write("a.py", python_that(f"[{child}, open({str(started)!r}, 'w'), all(count(1))]"))
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        for ending in (signal.SIGINT, signal.SIGTERM):
            screen, terminal = pty.openpty()
            run = subprocess.Popen(
                [*COMMAND, "a.py"], cwd=self.folder, env=self.environment, stderr=terminal
            )
            while not started.exists() and run.poll() is None:
                time.sleep(0.05)
            self.assertGreaterEqual(len(self.survivors()), 2)
            run.send_signal(ending)
            self.assertEqual(run.wait(30), 130)
            self.assertRegex(os.read(screen, 1 << 16), rb"(?s)a.py: building.*interrupted")
            started.unlink()
            os.close(screen)
            os.close(terminal)

    def test_a_python_that_cannot_load_extensions_uses_apsw_or_says_to_install_it(self):
        script = """
import sqlite3, sys
sqlite3.connect = lambda name: open(__import__("os").devnull)
if sys.argv[1] == "without": sys.modules["apsw"] = None
from frogjump.__main__ import main
sys.exit(main(["check", "a.py"]))
"""
        self.write("a.py", NEVER_SLOWER["py"])
        done = self.run_command("without", command=[sys.executable, "-c", script])
        self.assertEqual(done.returncode, 2)
        self.assertRegex(
            done.stderr, "built without SQLite extension loading.* -m pip install apsw\n$"
        )
        done = self.run_command("with", command=[sys.executable, "-c", script])
        self.assertIn("wrong answer on 4 stones", done.stdout)


if __name__ == "__main__":
    unittest.main()
