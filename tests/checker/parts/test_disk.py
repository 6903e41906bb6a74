"""How many students the temporary folder's disk takes at once."""

import unittest
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from frogjump.grade.disk import Disk


class Jobs(unittest.TestCase):
    def test_each_job_needs_1_gib_but_one_always_runs(self):
        for free_mib, jobs in [(100, 1), (2047, 1), (2048, 2), (10_000, 4)]:
            usage = SimpleNamespace(free=free_mib << 20)
            with mock.patch("shutil.disk_usage", return_value=usage):
                self.assertEqual(Disk(Path(), 4).jobs, jobs)
