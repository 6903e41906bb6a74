"""Finds the students in a course's download, and the files in which each may have a solver."""

from __future__ import annotations

import contextlib
import os
import re
import zipfile
import zlib
from pathlib import Path

from frogjump.check.language import SOLVER
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.processes import MIB

MAX_ZIP_MIB = 1024
MAX_ZIP_ENTRIES = 100_000
LIBRARY_FOLDERS = ("node_modules", "site-packages", "__pycache__")
UTF8_NAME, ENCRYPTED = 0x800, 0x1  # flags of a zip's entry


class Refusal(Exception):
    """The command cannot do its work with what it was given."""


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def unpack(archive: Path, folder: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zipped:
            entries = zipped.infolist()
            if (
                len(entries) > MAX_ZIP_ENTRIES
                or sum(e.file_size for e in entries) > MAX_ZIP_MIB * MIB
            ):
                limits = f"{MAX_ZIP_ENTRIES:,} entries and {MAX_ZIP_MIB:,} MiB unpacked"
                raise Refusal(
                    f"{archive} is past the limit of {limits}; unpack it, and name the folder"
                )
            if any(entry.flag_bits & ENCRYPTED for entry in entries):
                raise Refusal(f"{archive} has a password; unpack it, and name the folder")
            for entry in entries:
                if not entry.flag_bits & UTF8_NAME:  # macOS writes UTF-8, and does not say so
                    with contextlib.suppress(UnicodeError):
                        entry.filename = entry.filename.encode("cp437").decode()
                entry.filename = entry.filename.replace("\\", "/")
            folder.mkdir()
            zipped.extractall(folder, entries)  # which drops each .. and a leading / from a name
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise Refusal(
            f"{archive} is damaged, or is no zip file ({error}); download it again"
        ) from None
    return folder


def students_in(folder: Path) -> list[Path]:
    def entries_of(top: Path) -> list[Path]:
        return sorted((e for e in top.iterdir() if not _is_clutter(e.name)), key=lambda e: e.name)

    entries = entries_of(folder)
    return entries_of(entries[0]) if len(entries) == 1 and entries[0].is_dir() else entries


def files_of(entry: Path) -> list[Path]:
    """A student's own files, without the libraries that came along."""
    files = [entry] if entry.is_file() else []
    for folder, inner, names in os.walk(entry):
        inner[:] = [name for name in inner if not _is_clutter(name) and name not in LIBRARY_FOLDERS]
        files += [Path(folder, name) for name in names if not _is_clutter(name)]
    return sorted(filter(Path.is_file, files))


def sources_among(files: list[Path]) -> list[Path]:
    """The likeliest solver comes first: one that has the function's name, and is no test of it."""

    def doubt(file: Path) -> tuple[bool, bool, int]:
        with file.open(errors="replace") as source:
            has_name = re.search(SOLVER, source.read(MIB))
        return not has_name, "test" in file.name.lower(), len(file.parts)

    return sorted((file for file in files if file.suffix.lower() in BY_SUFFIX), key=doubt)
