"""A verdict claims no more than was seen. These hold for any language, so most use Python."""

import sys

from support.case import Case, needs, takes_long
from support.grading import RIGHT
from support.solvers import FOUR, JAVASCRIPT, JOINED_KEY, PYTHON, changed

SPIN = "end = time.process_time() + {}; all(time.process_time() < end for _ in count())"


def python_that(statement, when="len(stones) > 3"):
    return PYTHON.that(f"if {when}: {statement}", "import os, time\n")


class Verdicts(Case):
    def once(self, statement):
        """The statement runs on one river, in one process."""
        path = repr(str(self.folder / "once"))
        return python_that(f"os.mkdir({path}); {statement}", f"not os.path.exists({path})")

    def test_a_memo_on_the_class_is_wrong_after_one_river(self):
        source = changed(
            PYTHON.right, "return crosses(0, 0)", "return self.memo.setdefault(0, crosses(0, 0))"
        )
        expected = {"stones": [0, 2], "after": [[0, 1]], "detail": "so something is not cleared"}
        self.expect("py", source + "    memo = {}\n", "wrong", **expected)

    def test_of_many_earlier_rivers_only_the_one_that_matters_is_shown(self):
        statement = "seen.add(len(stones))\n        if 3 in seen and len(stones) == 7: 1 / 0"
        result = self.expect("py", PYTHON.that(statement, "seen = set()\n"), "crash")
        self.assertEqual([len(river) for river in result["after"]], [3])

    def test_state_from_its_own_tests_is_noted(self):
        source = changed(
            PYTHON.right, "return crosses(0, 0)", "return memo.setdefault(0, crosses(0, 0))"
        )
        source = f"memo = {{}}\n{source}print(Solution().canCross([0, 2]))\n"
        note = "^The file printed as it loaded, so some of its code ran before the first river.$"
        self.expect("py", source, "wrong", stones=[0, 1], after=None, notes=note)

    def test_a_long_route_is_left_out_of_the_explanation(self):
        ramp = str([n * (n + 1) // 2 for n in range(1001)])
        detail = "^The frog crosses in 1000 jumps.$"
        self.expect("py", "def canCross(s): return False", "wrong", "--river", ramp, detail=detail)

    def test_a_wrong_answer_that_does_not_repeat_still_fails(self):
        detail = "^It returned None, which counts as false."
        self.expect(
            "py", self.once("return"), "wrong", detail=detail, after=None, notes="did not repeat"
        )

    def test_so_does_a_program_that_is_wrong_only_on_its_first_run(self):
        source = PYTHON.as_program(self.once("return False"))
        self.expect("py", source, "wrong", "--river", "0 1", notes="did not repeat")

    def test_a_time_out_that_does_not_repeat_is_only_noted(self):
        source = self.once("all(count(1))")
        options = ["--time", "1", "--river", "0 1"]
        self.expect("py", source, "passed", *options, notes="limit of time.*did not repeat")

    @takes_long
    def test_memory_that_leaks_over_many_rivers_is_only_noted(self):
        source = "kept = []\n" + python_that("kept.append(b'x' * 10**7)", "len(stones) in (3, 4)")
        self.expect(
            "py", source, "passed", "--memory", "100", notes="limit of memory.*did not repeat"
        )

    def test_time_is_processor_time_but_a_sleeper_is_ended(self):
        options = ["--time", "2", "--river", "0 1"]  # which gives a sleeper 6 s
        self.expect("py", PYTHON.that("__import__('time').sleep(2.1)"), "passed", *options)
        options[1] = "0.1"
        self.expect("py", PYTHON.that("__import__('time').sleep(600)"), "slow", *options)

    def test_seconds_is_that_of_the_slowest_river(self):
        # It fails no river, and spins for a second of processor time on each of four.
        spins = f"    if stones in [[0, 1], [0, 2], [0, 1, 2], {FOUR}]: {SPIN.format(1)}\n"
        source = "import time\n" + changed(RIGHT, "    jumps = ", f"{spins}    jumps = ")
        self.assertTrue(0.5 < self.expect("py", source, "passed")["seconds"] < 3.5)

    def test_misbehaviour_ends_in_a_verdict(self):
        orphan = "__import__('subprocess').Popen(['sleep', '100'], start_new_session=True)"
        for statement, verdict, detail in [
            ("exit(0)", "crash", "status 0"),
            ("os._exit(3)", "crash", "status 3"),
            ("input()", "crash", "EOFError"),
            ("self.canCross(stones)", "crash", "RecursionError"),
            (f"{orphan}.wait()", "slow", "."),
        ]:
            options = ["--time", "0.2"] if verdict == "slow" else []
            self.expect(
                "py", PYTHON.that(statement, "import os\n"), verdict, *options, detail=detail
            )

    def test_a_fault_on_8_stones_is_reported_on_8_even_if_the_short_list_lacks_it(self):
        river = [0, 1, 3, 5, 7, 10, 13, 16]
        source = python_that("return not stones", f"stones == {river} or len(stones) > 100")
        self.expect("py", source, "wrong", stones=river)

    def test_a_function_that_needs_its_program_passes_as_one_with_a_note(self):
        source = changed(PYTHON.right, "stones[-1]", "stones[n - 1]")
        source += "n = int(input())\nprint(Solution().canCross(list(map(int, input().split()))))\n"
        self.expect("py", source, "passed", "--river", "0 1 3", notes="passed as a whole program")

    def test_its_own_printed_test_does_not_pass_for_a_program(self):
        source = PYTHON.never_slower + "print(Solution().canCross([0, 1]))\n"
        self.expect("py", source, "wrong", "--river", str(FOUR), stones=FOUR)

    def test_a_whole_program_is_held_to_the_limits(self):
        self.expect("py", "input()\nall(count(1))", "slow", "--time", "0.1")
        self.expect("py", "input()\nb'x' * 10**8 * 2", "memory", "--memory", "50")

    def test_run_takes_any_command_and_runs_it_here_with_no_shell(self):
        self.write(
            "my program.py",
            "from functools import *\nimport sys\nList = list\n"
            + PYTHON.as_program(PYTHON.never_slower),
        )
        command = f"{sys.executable} 'my program.py' > $nothing"
        self.expect_of(["--run", command], "wrong", file=command, stones=FOUR)
        self.assertFalse((self.folder / "$nothing").exists())
        sleeps = "sh -c 'read count && sleep 9'"
        self.expect_of(["--run", sleeps, "--time", "0.1"], "slow", stones=[0, 1])
        hoard = f"""sh -c '{sys.executable} -c "input(); x = bytearray(2 << 26)"; echo 1'"""
        self.expect_of(["--run", hoard, "--memory", "32"], "memory", stones=[0, 1])
        self.expect_of(["--run", "absent"], "unusable", detail="there is no absent on the PATH")
        self.expect_of(["--run", "'"], "unusable", detail="unclosed quote")

    @takes_long
    def test_a_seed_picks_the_rivers(self):
        log = self.folder / "log"
        source = PYTHON.that("print(stones, file=log)", f"log = open({str(log)!r}, 'a', 1)\n")

        def rivers_of(seed):
            log.write_text("")
            self.expect("py", source, "passed", "--seed", seed)
            return set(log.read_text().splitlines())

        first = rivers_of("5")
        self.assertEqual(len(first - rivers_of("5")), 0)
        self.assertGreater(len(first - rivers_of("-6")), 800)

    @takes_long
    def test_rivers_are_left_out_after_20_s_unless_all_are_asked_for(self):
        source = python_that("time.sleep(0.009)", "True")
        result = self.expect("py", source, "passed", notes="rivers were left out after 20 s; --all")
        self.assertTrue(190 < result["tried"] < 2716)
        self.expect("py", source, "passed", "--all", tried=2716, notes="^$")

    @takes_long
    @needs(JAVASCRIPT)
    def test_the_short_list_finds_no_memo_and_a_key_that_clashes(self):
        result = self.expect("js", JAVASCRIPT.no_memo, "slow", "--time", "0.2")
        self.assertLess(len(result["stones"]), 200)
        result = self.expect("js", JOINED_KEY, "wrong", expected=True)
        self.assertLess(len(result["stones"]), 100)
