"""A solver is blamed only for what it did, and only the solver that was asked for can pass."""

import shutil
import subprocess
import sys

from support.case import LOOKED_FOR, Case, needs, takes_long
from support.grading import RIGHT
from support.solvers import CPP, GO, JAVA, JAVASCRIPT, PYTHON, TYPESCRIPT, C, changed

SOLVE = RIGHT.replace("canCross", "solve")
READS = "input()\nanswer = solve([int(word) for word in input().split()])\n"
ONE_RIVER = ("--river", "0 1 3 4")


def using(statement):
    return changed(RIGHT, "    jumps = ", f"    {statement}\n    jumps = ")


class PythonFunctions(Case):
    def test_a_solver_that_needs_what_did_not_load_is_unusable(self):
        for source, detail in [
            ("from absent import Set\n" + using("Set()"), "needs Set, but line 1 raised ModuleNot"),
            ("from absent import *\n" + using("Bag()"), "needs Bag, but line 1"),
            (
                "log = open('no/such')\n" + using("log.write('')"),
                "needs log, but line 1 raised FileNot",
            ),
            ("t = {}\nt[1] = int(input())\n" + using("t[1]"), "needs t, but line 2"),
            (
                "n = 0\ndef read():\n global n\n n = int(input())\nread()\n" + using("1 / n"),
                "needs n, but line 5",
            ),
            (
                using("depth") + "if __name__ == '__main__': depth = 1",
                "needs depth, which is set in a part",
            ),
            (using("import absent"), "a part of it is missing: ModuleNotFoundError"),
            ("@absent\n" + RIGHT, "its solver does not load: line 2 raised NameError"),
        ]:
            with self.subTest(detail):
                self.expect("py", source, "unusable", detail=detail)

    def test_a_skipped_statement_that_it_does_not_need_is_no_excuse(self):
        head = "import absent\nstones = input()\nCHANGES = (0, 1)\n"
        source = head + changed(RIGHT, "(-1, 0, 1)", "CHANGES") + "assert canCross([0, 1, 3, 4])\n"
        self.expect_found("py", source, notes="line 1 was skipped")
        self.expect("py", using("mistyped"), "crash", detail="NameError")

    def test_a_function_that_does_not_take_the_stones_is_unusable(self):
        frog = (
            "class Frog:\n def __init__(self, stones): pass\n def can_cross(self{}): return 1 / 0"
        )
        for source in [frog.format(""), frog.format(", at=0"), "def canCross(stones, n): pass"]:
            self.expect(
                "py", source, "unusable", detail="the stones as its one argument; change it"
            )
        self.expect("py", "async " + RIGHT, "unusable", detail="make it a plain function")

    def test_each_kind_of_method_is_called(self):
        wrong = changed(SOLVE, "(-1, 0, 1)", "(0, 1)")
        for method in [
            "@staticmethod\n def canCross(s)",
            "@classmethod\n def canCross(c, s)",
            "def canCross(s)",
            "@cache_less\n def canCross(self, s)",
        ]:
            decorator = "cache_less = lambda f: lambda *all: f(*all)\n"
            self.expect_found(
                "py", f"{decorator}{wrong}class Solution:\n {method}: return solve(s)"
            )

    @takes_long
    def test_time_that_goes_in_loading_is_not_the_solvers(self):
        source = RIGHT + "while True: canCross([0, 1])"
        self.expect("py", source, "unusable", "--time", "1", detail="does not load.*within 10 s")

    def test_it_may_start_many_threads(self):
        starts = "[threading.Thread(target=time.sleep, args=[0.2]).start() for _ in range(40)]"
        self.expect("py", "import threading, time\n" + using(starts), "passed", *ONE_RIVER)

    def test_an_imported_solver_is_not_the_files_own(self):
        self.write("solution.py", PYTHON.right)
        self.expect("py", "from solution import Solution", "unusable", detail=LOOKED_FOR)
        self.expect("py", "from solution import *\ndef canCross(s): return True", "wrong")

    def test_a_slow_solver_is_told_only_what_was_seen(self):
        options = ["--time", "0.2", "--river", str([*range(60), 999])]
        self.expect(
            "py", PYTHON.no_memo, "slow", *options, detail="^it did not finish within 0.2 s$"
        )
        source = PYTHON.that("while True: print('x' * 999)")
        self.expect("py", source, "slow", *options, detail="and printed without end$")


class Programs(Case):
    def test_another_form_of_input_is_named(self):
        for reads, form in [
            ("input().split()", "the stones alone"),
            ("input().split(',')", "the stones with commas"),
            ("json.loads(input())", "the stones in square brackets"),
            ("[input() for _ in range(int(input()))]", "a line for each stone"),
        ]:
            source = f"{SOLVE}print(solve([int(n) for n in {reads}]))"
            self.expect("py", source, "unusable", detail=f"it expects {form}.*make it read a count")

    def test_a_program_that_asks_again_for_ever(self):
        source = "while True:\n try: break_ = int(input()) / 0\n except Exception: print('again')"
        self.expect("py", source, "unusable", "--time", "0.3", detail="even with no river")

    def test_output_in_doubt_is_no_answer(self):
        for ending, detail in [
            ("print(answer); print('ms:', 0)", "can be read as true and as false"),
            ("print(int(answer)); print('verbose: no')", "can be read as true and as false"),
            ("print('crosses' if answer else 'sinks', 0)", "its last word never changes"),
            ("print(1 if answer else -1)", "printed '-1', not true or false"),
            (
                "print(answer); sys.exit(not answer)",
                "right answer, but then it ended with status 1",
            ),
            ("print(answer); input()", "right answer, but then.*EOFError"),
        ]:
            with self.subTest(ending):
                self.expect(
                    "py",
                    SOLVE + READS + ending,
                    "unusable",
                    detail=f"{detail}.*print true or false",
                )

    def test_a_wrong_program_is_still_wrong_and_shows_what_it_printed(self):
        source = changed(SOLVE, "(-1, 0, 1)", "(0, 1)") + READS
        self.expect_found(
            "py", f"{source}print('0 1 read'); print(answer)", detail="^It printed '0 1 read False'"
        )
        self.expect(
            "py",
            f"{source}print('so far'); answer or 1 / 0; print(answer)",
            "crash",
            detail=r"ZeroDivision.*It printed 'so far'",
        )

    def test_a_command_that_crashes_shows_its_cause_and_one_that_never_starts_is_unusable(self):
        panic = "thread 'main' panicked at a.rs:5:9:\nindex out of bounds\n" + "  at a frame\n" * 50
        self.write("a.py", f"import sys\ninput()\nsys.exit({panic!r})")
        detail = "panicked at a.rs:5:9: index out of bounds"
        self.expect_of(["--run", f"{sys.executable} a.py"], "crash", detail=detail)
        detail = "does not read its input.*No such file"
        self.expect_of(["--run", f"{sys.executable} b.py"], "unusable", detail=detail)


@needs(JAVASCRIPT)
class JavaScript(Case):
    def test_a_solver_in_doubt_is_unusable(self):
        self.write("model.js", JAVASCRIPT.right + "exports.canCross = canCross;")
        hoisted = changed(
            JAVASCRIPT.that("first.length;"), "var canCross = function", "function canCross"
        )
        for source, detail in [
            (f"null.x; const first = [];\n{hoisted}", "needs first, but the file stopped"),
            (f"var first = require('fs').readFileSync('absent');\n{hoisted}", "needs first"),
            (
                "class Frog { constructor(s) { this.s = s; } canCross() { return this.s[1]; } }",
                "one argument",
            ),
            (changed(JAVASCRIPT.right, "= function", "= async function"), "a plain function"),
            ("const { canCross } = require('./model');", LOOKED_FOR),
        ]:
            with self.subTest(detail):
                self.expect("js", source, "unusable", detail=detail)

    def test_a_failed_test_of_its_own_is_no_excuse(self):
        test = "const stones = [0, 1, 3, 4];\nrequire('assert')(canCross(stones));\nconst last = 1;"
        self.expect_found("js", JAVASCRIPT.never_slower + test, notes="stopped as it loaded")

    def test_its_class_may_have_any_name(self):
        source = changed(JAVASCRIPT.never_slower, "canCross", "solve")
        source += "class Frog { canCross(stones) { return solve(stones); } }"
        self.expect_found("js", source)
        self.expect_found("mjs", source.replace("class", "export class"))

    @needs(TYPESCRIPT)
    def test_typescript_that_needs_more_than_stripping_says_so_where_node_can_do_no_more(self):
        source = "class Frog { constructor(public size: number) {} }\n" + TYPESCRIPT.never_slower
        probe = "require('node:module').stripTypeScriptTypes('', { mode: 'transform' })"
        if subprocess.run(["node", "--eval", probe], capture_output=True).returncode == 0:
            self.expect_found("ts", source)
        else:
            self.expect(
                "ts",
                source,
                "unusable",
                detail="^it needs more than its types taken out.*parameter property",
            )


@needs(JAVA)
class Java(Case):
    def test_a_neighbours_solver_is_not_the_files_own(self):
        self.write("Solution.java", JAVA.right)
        main = JAVA.main.replace("solve(s)", "canCross(s)")
        mine = "class Mine { boolean canCross(int[] stones) { return true; } }\n"
        self.expect("java", mine + main, "wrong", stones=[0, 2])

    def test_another_attempt_beside_it_and_a_nested_public_type_do_no_harm(self):
        self.write("failed.java", JAVA.right)
        nested = changed(
            JAVA.never_slower, "class Solution {", "class Solution { public enum Kind {}"
        )
        self.expect_found("java", nested + "public class Main {}")

    def test_what_fails_before_a_river_is_unusable(self):
        for member, detail in [
            ("static int size = new Scanner(System.in).nextInt();", "does not load.*NoSuchElement"),
            ("Solution(int size) {}", "whose constructor needs no argument"),
        ]:
            source = changed(JAVA.right, "class Solution {", f"class Solution {{ {member}")
            self.expect("java", source, "unusable", detail=detail)

    def test_a_bare_main(self):
        version = subprocess.run(
            [shutil.which("javac"), "-version"], capture_output=True, text=True
        )
        if int(version.stdout.split()[1].split(".")[0]) < 25:
            self.skipTest("it needs JDK 25")
        source = 'void main() { IO.readln(); IO.println(!IO.readln().equals("0 2")); }'
        self.expect("java", source, "passed", *ONE_RIVER)


class Compiled(Case):
    @needs(GO)
    def test_go_may_use_the_names_of_the_drivers_imports(self):
        self.expect_found("go", "const debug, os, fmt, bufio = 0, 0, 0, 0\n" + GO.never_slower)

    @needs(C)
    def test_c_in_a_header(self):
        self.write("frog.h", C.never_slower)
        self.expect_found("c", '#include "frog.h"\nint main() { return 0; }')

    @needs(CPP)
    def test_cpp_in_a_header_unless_the_file_has_its_own(self):
        self.write("frog.h", changed(CPP.right, "class Solution", "class Frog"))
        self.expect("cpp", '#include "frog.h"\nint main() {}', "passed", *ONE_RIVER)
        self.write("frog.h", CPP.right)
        own = '#include "frog.h"\nbool canCross(vector<int>& stones) { return false; }'
        self.expect("cpp", own, "wrong", *ONE_RIVER)
