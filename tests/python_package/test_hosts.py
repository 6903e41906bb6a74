"""The installed Python package, given what load() cannot serve. CI runs the manual's ways out."""

import asyncio
import gc
import re
import subprocess
import tempfile
import unittest
import warnings
from pathlib import Path

import aiosqlite
import django.conf
import django.db
import sqlalchemy

import frogjump

APP = """
import sqlite3, frogjump
db = sqlite3.connect(":memory:")
try:
    frogjump.load(db)
    print(*db.execute("SELECT can_cross('[0,1]')").fetchone())
except FileNotFoundError as error:
    print(error)
"""


class HostTest(unittest.TestCase):
    def test_an_aiosqlite_connection_is_refused_with_the_lines_to_write(self):
        async def load():
            async with aiosqlite.connect(":memory:") as db:
                frogjump.load(db)

        message = r"aiosqlite\S* is asynchronous.*await db.load_extension\(frogjump.loadable_path"
        # Python warns of a coroutine only as it is freed, where a warning cannot be raised.
        with warnings.catch_warnings(record=True) as seen:
            warnings.simplefilter("always")
            self.assertRaisesRegex(TypeError, message, asyncio.run, load())
            gc.collect()
        self.assertEqual([str(each.message) for each in seen if "awaited" in str(each.message)], [])

    def test_a_wrapper_is_named_and_python_is_not_blamed(self):
        engine = "django.db.backends.sqlite3"
        databases = {"default": {"ENGINE": engine, "NAME": ":memory:"}}
        django.conf.settings.configure(DATABASES=databases)
        with sqlalchemy.create_engine("sqlite://").connect() as connection:
            for host, wrapper in [("django", django.db.connection), ("sqlalchemy", connection)]:
                with self.assertRaisesRegex(TypeError, rf"not {host}\S*; .* pass the one inside"):
                    frogjump.load(wrapper)

    def test_a_bundle_names_a_way_out_that_works(self):
        def bundled(*flags):
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "app.py").write_text(APP)
                command = ["pyinstaller", "--log-level=ERROR", *flags, "app.py"]
                subprocess.run(command, cwd=folder, check=True)
                return subprocess.check_output([Path(folder, "dist/app/app")], text=True)

        advice = re.search("bundled without frogjump's library.*pyinstaller (.*)", bundled())
        self.assertEqual(bundled(*advice[1].split()), "1\n")


if __name__ == "__main__":
    unittest.main()
