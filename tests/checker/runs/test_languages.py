"""One set of tests, for every language."""

from support.case import LOOKED_FOR, RUNS_LONG_TESTS, Case, needs
from support.solvers import CPP, JAVA, SAMPLES


class EveryLanguage:
    def setUp(self):
        super().setUp()
        # These take seconds to build, so a quick run has only the tests of a function.
        if self.sample in (CPP, JAVA) and "_function_" not in self.id() and not RUNS_LONG_TESTS:
            self.skipTest("it takes long")

    def check(self, source, verdict, *options, **expected):
        return self.expect(self.sample.suffix, source, verdict, *options, **expected)

    def test_a_right_function_passes_every_river(self):
        self.check(self.sample.right, "passed", "--all", tried=2716, after=None)

    def test_a_function_of_a_given_name_takes_the_place_of_the_usual_one(self):
        source = self.sample.never_slower.replace("canCross", "count")
        options = ["--function", "other", "--function", "count", "--river", "0 1 3 4"]
        self.check(source, "wrong", *options, got=False)
        self.check(self.sample.right, "unusable", *options, detail="a function other or count that")

    def test_a_wrong_function_gets_the_smallest_river_even_with_a_main(self):
        source = self.sample.never_slower + self.sample.main.replace("solve(", "canCross(")
        self.expect_found(self.sample.suffix, source, detail=r"route is \[0,1,3,4\]", seconds=None)

    def test_a_whole_program_is_run(self):
        self.expect_found(self.sample.suffix, self.sample.as_program(self.sample.never_slower))

    def test_a_crash_has_its_cause_and_line(self):
        detail = rf"^{self.sample.crash}.* \(line {self.sample.start_line}\)$"
        self.check(self.sample.that(self.sample.crashes), "crash", detail=detail, stones=[0, 1])

    def test_endless_recursion_is_a_crash(self):
        detail = "(?i)stack.?overflow|call stack|RecursionError"
        self.check(self.sample.recurses_without_end, "crash", detail=detail, stones=[0, 1])

    def test_a_file_in_utf_16_is_told_so(self):
        for encoding in ("utf-16", "utf-16-be"):
            (self.folder / f"a.{self.sample.suffix}").write_text(self.sample.right, encoding)
            detail = "^it is saved as UTF-16; save it as UTF-8$"
            self.expect_of([f"a.{self.sample.suffix}"], "unusable", detail=detail)

    def test_an_endless_loop_is_slow(self):
        source, detail = (
            self.sample.that(self.sample.spins),
            "within 0.2 s(, and printed without end)?$",
        )
        self.check(source, "slow", "--time", "0.2", detail=detail, stones=[0, 1], got=None)

    def test_too_much_memory(self):
        source, detail = self.sample.that(self.sample.hoards), "more than 64 MiB$"
        self.check(source, "memory", "--memory", "64", detail=detail, stones=[0, 1])

    def test_state_between_calls_is_wrong_after_the_fewest_rivers(self):
        before, statement = self.sample.counts_calls
        result = self.check(self.sample.that(statement, before), "wrong", detail="not cleared")
        self.assertEqual(len(result["after"]), 2)

    def test_one_river_shows_what_the_solver_prints(self):
        source = self.sample.that(self.sample.prints)
        result = self.check(source, "passed", "--river", "stones = 0 1 3", tried=1)
        self.assertEqual(result["printed"], "seen 3\n")

    def test_a_syntax_error_is_one_line_with_its_place(self):
        self.check("\n\nx = = ;\n", "unusable", detail=r"^[^\n]*(:3:|line 3)[^\n]*$")

    def test_a_file_with_no_solver_is_unusable(self):
        self.check(self.sample.right.replace("canCross", "other"), "unusable", detail=LOOKED_FOR)

    def test_a_missing_compiler_is_named(self):
        if not self.sample.tool:
            self.skipTest("it is the checker's own")
        self.environment["PATH"] = str(self.folder)
        self.check(self.sample.right, "unusable", detail="is missing: there is no .* on the PATH")


for name, sample in SAMPLES.items():
    globals()[name] = needs(sample)(type(name, (EveryLanguage, Case), {"sample": sample}))
