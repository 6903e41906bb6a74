"""The shapes that files have in each language, and the faults that are particular to it."""

import shutil
import unittest

from support.case import COMMAND, LOOKED_FOR, Case, needs, takes_long
from support.solvers import CPP, GO, JAVA, JAVASCRIPT, PYTHON, TYPESCRIPT, C, changed

HEAD = "class Solution:\n    def canCross(self, "
BARE_PYTHON = changed(PYTHON.right, HEAD, "if True:\n    def can_cross(")


class Python(Case):
    def test_shapes(self):
        wrong = PYTHON.never_slower
        bare = changed(BARE_PYTHON, *PYTHON.slows_down)
        for source in [
            bare,
            "from __future__ import annotations\nmemo: Unknown = maxsize, array.array\n" + wrong,
            "\ufeffprint('hello')\n" + wrong + "assert Solution().canCross([0, 1, 3, 4])\n",
            wrong + "if __name__ == '__main__':\n    sys.exit(3)\n",
            wrong + "import unittest\nunittest.main()\ninput()\n",
            changed(wrong, "class Solution", "class Frog"),
            bare + "print(input() and True)\n",
        ]:
            self.expect_found("py", source)

    def test_a_statement_that_raises_is_skipped_and_noted(self):
        source = "stones = input()\n" + changed(PYTHON.right, "# START", "best = maxsize")
        self.expect("py", source, "passed", notes="^The statement on line 1 was skipped.*EOFError")

    def test_the_last_of_two_classes_is_tried(self):
        source = PYTHON.right + "print(Solution().canCross([0, 1]))\n" + PYTHON.never_slower
        self.expect_found("py", source, notes="several solvers.*printed as it loaded")

    @takes_long
    def test_a_program_may_print_at_exit(self):
        source = changed(
            PYTHON.as_program(PYTHON.never_slower), "print(", "atexit.register(print, "
        )
        self.expect_found("py", "import atexit\n" + source)

    def test_a_program_has_a_deep_stack(self):
        river = str(list(range(2000)))
        self.expect("py", PYTHON.as_program(PYTHON.right), "passed", "--river", river)

    def test_other_shapes_are_unusable(self):
        self.expect("py", "print(True)", "unusable", detail=f"not read its input;.*{LOOKED_FOR}")
        self.expect("py", "input()\nprint('done')", "unusable", detail="printed 'done'")
        self.expect("py", "import not_there\ninput()", "unusable", detail="not_there.*line 1")


@needs(JAVASCRIPT)
class JavaScript(Case):
    def test_shapes(self):
        wrong = JAVASCRIPT.never_slower
        unnamed = changed(wrong, "canCross", "solve")
        lines = "const lines = []; require('readline').createInterface({ input: process.stdin })"
        lines += ".on('line', (line) => lines.push(line))"
        lines += ".on('close', () => { console.log(solve(lines[1].split(' ').map(Number)));"
        lines += "process.exit(0); });"
        self.write("helper.js", "exports.one = 1;")
        for source in [
            f"#!/usr/bin/env node\n'use strict';\n{wrong}"
            "require('assert')(false); exports = canCross;",
            f"require('./helper');{wrong}process.exit(0);",
            "import './helper.js';"
            + changed(wrong, "var canCross = function", "export default function"),
            changed(wrong, "var canCross", "export const can_cross")
            + "console.log(can_cross([0, 1]));",
            changed(wrong, "var canCross", "module.exports"),
            unnamed + "class Solution { canCross(stones) { return solve(stones); } }",
            unnamed + lines,
        ]:
            self.expect_found("js", source)
        self.expect_found("mjs", "import.meta.url.length;\n" + wrong, notes="^$")
        self.expect_found("js", JAVASCRIPT.right + wrong, notes="several solvers")
        self.expect("js", unnamed + "module.exports = solve;", "unusable", detail=LOOKED_FOR)
        self.expect(
            "js", "require('absent');" + wrong, "unusable", detail="Cannot find module 'absent'"
        )

    def test_strict_mode_holds_only_where_the_file_asks_for_it(self):
        source = JAVASCRIPT.that("n = 1;")
        self.expect("js", source, "passed", notes="^$")
        self.expect(
            "js",
            f'// mine\n"use strict";\n{source}',
            "crash",
            detail=r"n is not defined \(line 4\)",
        )

    def test_misbehaviour(self):
        for statement, verdict, detail in [
            ("process.exit(0);", "crash", "process.exit"),
            ("new Uint8Array(2 ** 30);", "memory", "64 MiB"),
            ("return;", "wrong", "^It returned undefined, which counts as false."),
            ("canCross(stones);", "crash", "Maximum call stack"),
        ]:
            options = ["--memory", "64"]
            self.expect(
                "js", JAVASCRIPT.that(statement), verdict, *options, detail=detail, stones=[0, 1]
            )

    @needs(TYPESCRIPT)
    def test_typescript_may_have_an_enum_and_an_export(self):
        self.expect_found("ts", f"enum Step {{ Same }}\nexport {TYPESCRIPT.never_slower}")

    @needs(TYPESCRIPT)
    def test_typescript_may_import_a_file_beside_it(self):
        self.write("rules.ts", "export const first: number = 1;")
        self.expect_found("ts", f'import {{ first }} from "./rules.ts";\n{TYPESCRIPT.never_slower}')


@needs(JAVA)
class Java(Case):
    def test_shapes(self):
        wrong = JAVA.never_slower
        self.environment["LC_ALL"] = "C"  # the folder's name is not ASCII
        head = "/* public class Old */ package my.own;\nimport java.util.Set;\n"
        self.expect_found("java", head + changed(wrong, "class Solution", "public class Frog"))
        self.expect_found("java", "public class Outer {" + wrong + "}")
        self.expect_found("java", changed(wrong, "public", "private"), notes="canCross is private")

    @takes_long
    def test_a_class_may_lie_in_a_second_file(self):
        self.write("Rules.java", "class Rules { static List<Integer> slowest = List.of(0); }")
        self.expect_found("java", changed(JAVA.right, "last - 1", "last - Rules.slowest.get(0)"))

    def test_an_exit_is_a_crash(self):
        self.expect("java", JAVA.that("System.exit(0);"), "crash", detail="status 0")


@needs(GO)
class Go(Case):
    def test_its_own_package_and_imports(self):
        self.expect_found(
            "go", '// package old\npackage leetcode\n\nimport "sort"\n' + GO.never_slower
        )


@needs(C)
class CAndItsToolchain(Case):
    def test_a_file_with_its_own_bool_and_main(self):
        head = "#include <stdlib.h>\ntypedef enum { false, true } bool;\n"
        self.expect_found("c", head + C.never_slower + "int main() { return 1; }")

    def test_a_missing_header_has_a_way_out_that_works(self):
        source = '#include "frog.h"\n' + C.never_slower
        self.expect("c", source, "unusable", detail="frog.h.*put that header beside the file")
        self.write("frog.h", "")
        self.expect_found("c", source)

    def test_a_header_in_utf_16_is_named(self):
        (self.folder / "frog.h").write_text(C.right, "utf-16")
        self.expect("c", '#include "frog.h"', "unusable", detail="^frog.h is saved as UTF-16; save")

    def test_shift_jis_is_a_doubt_only_if_a_line_is_lost_and_the_solver_fails(self):
        for source, verdict, detail in [
            (C.that("// 可能\nrand();"), "passed", "right"),
            (changed(C.never_slower, "// START", "// 可能\n"), "wrong", "The frog crosses"),
            (changed(C.never_slower, "// START", "// 可能\nrand();"), "unusable", "Shift-JIS"),
            (C.that("// 可能"), "unusable", "Shift-JIS.*on line 12 .*As it is: .*error"),
        ]:
            (self.folder / "a.c").write_text(source, "shift_jis")
            self.expect_of(["--river", "0 1 3 4", "a.c"], verdict, detail=detail)

    def test_sanitizers_that_do_not_start_are_noted(self):
        command = ["prlimit", f"--as={8 << 30}"]
        if not shutil.which(command[0]):
            self.skipTest("it needs prlimit")
        done = self.run_command("check", self.write("a.c", C.right), command=[*command, *COMMAND])
        self.assertRegex(
            done.stdout, r"(?s)^a.c: passed 2716 rivers.*Note: The sanitizers did not start"
        )


@needs(CPP)
class Cpp(Case):
    def test_a_private_function_has_a_way_out(self):
        source = changed(CPP.right, "public:", "")
        self.expect("cpp", source, "unusable", detail="^canCross is private.*put public: above it")

    @takes_long
    def test_shapes(self):
        wrong = CPP.never_slower
        bare = changed(wrong, "public:", "").removeprefix("class Solution {").removesuffix("};\n")
        bare = changed(bare, "return from", "failed.clear(); return from")
        own_names = "#include <algorithm>\n#include <set>\n#include <vector>\n"
        own_names += "using std::vector, std::set, std::pair;\nint size = 0, twice = 2 * size;\n"
        files = 'freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);'
        local = f"int main() {{\n#ifndef ONLINE_JUDGE\n{files}\n#endif\n"
        self.write("solution.cpp", "another pupil's file")
        for source in [
            "#include <bits/stdc++.h>\nstd::mt19937 dice;\n" + wrong,
            "#include <bits/stdc++.h>\n#define int long long\n"
            + changed(bare, "canCross", "can_cross"),
            own_names + wrong,
            f"namespace mine {{ {wrong} }}",
            'bool is_new = string("C++23").contains("23");\n' + changed(wrong, "Solution", "Frog"),
            changed(CPP.as_program(wrong), "int main() {", local),
        ]:
            self.expect_found("cpp", source, notes="^$")
        self.expect("cpp", 'int main() { puts("true"); }', "unusable", detail=LOOKED_FOR)

    @takes_long
    def test_faults_that_only_a_check_shows(self):
        stale = "vector<int> v(2001); int& first = v[0]; v.resize(4002); volatile int x = first;"
        for statement, detail in [
            (stale, r"heap-use-after-free \(line 13\)"),
            ("volatile int x = stones.back() + 1;", r"overflow.*\(line 13\)"),
            ("exit(0);", "status 0"),
        ]:
            self.expect("cpp", CPP.that(statement), "crash", detail=detail)

    @takes_long
    @unittest.skipUnless(shutil.which("clang++"), "it needs clang++")
    def test_clang_is_tried_if_gcc_fails(self):
        source = "#ifndef __clang__\n#error no\n#endif\n" + CPP.never_slower
        self.expect_found(
            "cpp", source, notes=r"clang\+\+ compiled it, as .* could not: .*#error no"
        )
