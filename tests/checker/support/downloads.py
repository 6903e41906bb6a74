"""Downloads for the tests of the parts, which run no student's code."""

import io
import tempfile
import unittest
from pathlib import Path

from frogjump.check.source import SolverNames
from frogjump.grade.download import Item
from frogjump.grade.students import roster_of

SOLVER = "def canCross(stones): ..."


def roster(files, folder_name=""):
    """`files` maps each path to its content, or is a list of the paths of solvers."""
    contents = files if isinstance(files, dict) else dict.fromkeys(files, SOLVER)
    items = [_item(path, content) for path, content in contents.items()]
    return roster_of(items, folder_name, SolverNames())


def _item(path, content):
    data = content.encode() if isinstance(content, str) else content
    return Item(tuple(path.split("/")), lambda: io.BytesIO(data))


class InAFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
