"""What a file is, as far as its name tells."""

from __future__ import annotations

import fnmatch

from frogjump.check.languages import BY_SUFFIX
from frogjump.grade.download import Parts

ARCHIVES = {".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".jar"}
NOTEBOOKS = {".ipynb"}
OTHER_LANGUAGES = {".cs", ".dart", ".hs", ".kt", ".php", ".rb", ".rs", ".scala", ".swift"}
WORK = {*BY_SUFFIX, *ARCHIVES, *NOTEBOOKS, *OTHER_LANGUAGES}
LIBRARY_FOLDERS = ("node_modules", "site-packages", "__pycache__")
JAR_FOLDERS = ("wrapper", "lib", "libs")  # where a build tool or a library puts its .jar
TEST_NAMES = ("test_*", "*_test.*", "*.test.*", "*Test.*")


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def is_own(parts: Parts) -> bool:
    """Whether the file is the student's work, and not a tool's or a library's."""
    in_jar_folder = any(part.lower() in JAR_FOLDERS for part in parts[:-1])
    if in_jar_folder and parts[-1].lower().endswith(".jar"):
        return False
    return not any(is_clutter(part) or part in LIBRARY_FOLDERS for part in parts)


def is_test(parts: Parts) -> bool:
    in_folder = any(part.lower() in ("test", "tests") for part in parts[:-1])
    return in_folder or any(fnmatch.fnmatchcase(parts[-1], pattern) for pattern in TEST_NAMES)
