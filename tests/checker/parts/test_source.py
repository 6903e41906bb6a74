"""Finding the solver in a file's text."""

import unittest

from frogjump.check.source import SolverNames
from support.solvers import SAMPLES


class Definitions(unittest.TestCase):
    def test_each_way_to_define_the_solver_is_known_also_in_utf_16(self):
        for text in [
            *(sample.right for sample in SAMPLES.values()),
            "const canCross = (stones: number[]): boolean => true;",
            "const canCross = stones => true;",
            "class Solution {\n  static canCross(stones) {",
            "can_cross = lambda stones: True",
            "pub fn can_cross(stones: Vec<i32>) -> bool {",
        ]:
            for read in (text, text.encode("utf-16").decode(errors="replace")):
                self.assertTrue(SolverNames().is_defined_in(read), text)
                self.assertFalse(SolverNames(("cross",)).is_in(read), text)

    def test_a_mention_is_no_definition(self):
        for text in [
            "Write a function canCross that takes the stones.",
            "bool canCross(vector<int>& stones);",
            "if canCross(stones) {",
            "if (canCross(stones)) {",
            "canCross([0, 1]);",
        ]:
            self.assertTrue(SolverNames().is_in(text), text)
            self.assertFalse(SolverNames().is_defined_in(text), text)
