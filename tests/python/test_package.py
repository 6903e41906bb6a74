"""Tests of the installed Python package."""

import importlib.metadata
import sqlite3
import unittest
from pathlib import Path

import frogjump


class PackageTest(unittest.TestCase):
    def setUp(self):
        self.db = sqlite3.connect(":memory:")
        self.addCleanup(self.db.close)

    def test_load_adds_the_functions_of_the_same_version(self):
        frogjump.load(self.db)
        self.assertEqual(
            self.db.execute("SELECT can_cross('[0,1]'), frog_version()").fetchone(),
            (1, importlib.metadata.version("frogjump")),
        )

    def test_load_leaves_extension_loading_off(self):
        frogjump.load(self.db)
        with self.assertRaisesRegex(sqlite3.OperationalError, "not authorized"):
            self.db.execute("SELECT load_extension(?)", [frogjump.loadable_path()])

    def test_load_leaves_extension_loading_on(self):
        self.db.enable_load_extension(True)
        frogjump.load(self.db)
        loaded = self.db.execute("SELECT load_extension(?)", [frogjump.loadable_path()])
        self.assertEqual(loaded.fetchall(), [(None,)])

    def test_the_package_holds_the_library_and_its_types(self):
        library = Path(frogjump.loadable_path())
        self.assertEqual(
            sorted(file.name for file in library.parent.iterdir() if file.is_file()),
            ["__init__.py", library.name, "py.typed"],
        )

    def test_a_python_without_extension_loading_is_told_what_to_do(self):
        message = "built without SQLite extension loading.*--enable-loadable-sqlite-extensions"
        with self.assertRaisesRegex(sqlite3.NotSupportedError, message):
            frogjump.load(object())


if __name__ == "__main__":
    unittest.main()
