"""Tests of the installed Python package."""

import importlib.metadata
import sqlite3
import subprocess
import sys
import unittest
from pathlib import Path
from unittest import mock

import apsw

import frogjump


class WithoutLoading(sqlite3.Connection):
    enable_load_extension = load_extension = None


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
        self.assertEqual(list(library.parent.glob("frogjump.*")), [library])
        self.assertTrue(library.with_name("py.typed").exists())

    def test_load_takes_an_apsw_connection_and_leaves_its_loading_off(self):
        db = apsw.Connection(":memory:")
        frogjump.load(db)
        self.assertEqual(list(db.cursor().execute("SELECT can_cross('[0,1]')")), [(1,)])
        with self.assertRaisesRegex(apsw.SQLError, "not authorized"):
            db.cursor().execute("SELECT load_extension(?)", [frogjump.loadable_path()])

    def test_load_works_when_the_library_already_serves_another_sqlite(self):
        script = """
import ctypes, pathlib, shutil, sqlite3, tempfile, frogjump
maps = pathlib.Path("/proc/self/maps").read_text().split()
with tempfile.TemporaryDirectory() as folder:
    other = ctypes.CDLL(shutil.copy(next(name for name in maps if "/libsqlite3" in name), folder))
db = ctypes.c_void_p()
other.sqlite3_open(b":memory:", ctypes.byref(db))
other.sqlite3_enable_load_extension(db, 1)
print(other.sqlite3_load_extension(db, frogjump.loadable_path().encode(), None, None))
for _ in range(2):
    ours = sqlite3.connect(":memory:")
    frogjump.load(ours)
    print(*ours.execute("SELECT can_cross('[0,1]')").fetchone())
"""
        self.assertEqual(subprocess.check_output([sys.executable, "-c", script]), b"0\n1\n1\n")

    def test_a_package_without_this_platforms_library_names_the_way_out(self):
        message = "has no library for .*; install the wheel for this platform, or .* git URL"
        with mock.patch.object(frogjump._loader, "_SUFFIX", ".none"):
            self.assertRaisesRegex(FileNotFoundError, message, frogjump.load, self.db)

    def test_a_python_without_extension_loading_is_told_what_to_do(self):
        message = "built without SQLite extension loading.*--enable-loadable-sqlite-extensions"
        with self.assertRaisesRegex(sqlite3.NotSupportedError, message):
            frogjump.load(sqlite3.connect(":memory:", factory=WithoutLoading))

    def test_a_failure_that_a_copy_of_the_file_does_not_mend_is_passed_on(self):
        self.db.create_function("can_cross", 1, bool)
        running = self.db.execute("VALUES (1), (2), (3)")
        with self.assertRaisesRegex(sqlite3.OperationalError, "their names are taken"):
            frogjump.load(self.db)
        running.close()


if __name__ == "__main__":
    unittest.main()
