"""Writes one student's files into a folder, under their own names and with their zips opened."""

from __future__ import annotations

import contextlib
import errno
import re
import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

from frogjump.check.source import SolverNames, text_of
from frogjump.grade.download import BadZip, Item, Parts, ZipBudget, in_zip
from frogjump.grade.file_kinds import WORK, is_own
from frogjump.grade.students import Entry, Student

MAX_FOLDERS_DEEP = 64
MAX_ZIPS_DEEP = 4
BAD_NAME = {
    errno.ENAMETOOLONG,
    errno.EEXIST,
    errno.EISDIR,
    errno.ENOTDIR,
    errno.EINVAL,
    errno.EILSEQ,
}
HANDED_IN_AGAIN = r"-\d+(?=\.\w+$)"  # Canvas makes steps-1.py of steps.py


@dataclass(frozen=True)
class File:
    shown: str  # its path inside the download
    parts: Parts  # as the student named it
    path: Path  # where it lies in the submission's folder
    names_the_solver: bool
    defines_the_solver: bool

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


@dataclass
class Submission:
    folder: Path
    solver: SolverNames
    files: list[File] = field(default_factory=list)  # the student's own
    unopened: list[str] = field(default_factory=list)  # a sentence for each, with the cause
    notes: list[str] = field(default_factory=list)
    _budget: ZipBudget = field(default_factory=ZipBudget)
    _renamed: int = 0

    def unpack(self, student: Student) -> None:
        """Each attempt gets a folder of its own."""
        self.folder.mkdir()
        attempts: dict[str, Path] = {}
        for entry in student:
            attempt = entry.label.attempt if entry.label else ""
            root = attempts.setdefault(attempt, self.folder / str(len(attempts) + 1))
            root.mkdir(exist_ok=True)
            self._add_entry(entry, root)
        if any(entry.label and entry.label.serial for entry in student):
            self._restore_names()
        if any(item.is_garbled for entry in student for item in entry.items):
            self.notes.append("A name in this submission is not in UTF-8, so it may look garbled.")

    def _add_entry(self, entry: Entry, root: Path) -> None:
        own = {item.parts: item for item in entry.items if item.open}
        first = (entry.label.file,) if entry.label and entry.label.file.strip(".") else ()
        for item in entry.items:
            if item.target in own:
                item = replace(item, open=own[item.target].open, fault="")
            if not item.is_folder:
                parts = (*first, *entry.inner(item)) or (entry.name,)
                self._add(item, "/".join(item.parts), parts, root, 0)

    def _add(self, item: Item, shown: str, parts: Parts, root: Path, zips_deep: int) -> None:
        if {".git", "__pycache__", "__MACOSX"} & {*parts}:
            return
        try:
            content = item.open() if item.open else None
        except OSError as error:
            content, item = None, replace(item, fault=f"cannot be read: {error.strerror}")
        if not content:
            if is_own(parts) and item.suffix in {*WORK, ""}:
                self.unopened.append(f"{shown} {item.fault}")
            return
        with content:
            path = self._write(content, shown, parts, root)
        if is_own(parts) and item.suffix == ".zip":
            self._open_zip(path, shown, parts, root, zips_deep + 1)
        elif is_own(parts):
            text = text_of(path)
            names, defines = self.solver.is_in(text), self.solver.is_defined_in(text)
            self.files.append(File(shown, parts, path.relative_to(self.folder), names, defines))

    def _write(self, content: IO[bytes], shown: str, parts: Parts, root: Path) -> Path:
        """A file whose name is too long or taken gets another, if possible in the same folder."""
        wanted = root.joinpath(*parts)
        spare = f"renamed{self._renamed}{wanted.suffix[:16]}"
        is_fit = len(parts) <= MAX_FOLDERS_DEEP and wanted.is_relative_to(root)
        for path in [wanted, wanted.parent / spare] if is_fit else []:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                file = path.open("xb")
                break
            except OSError as error:
                if error.errno not in BAD_NAME:
                    raise
        else:
            path = self.folder / spare
            file = path.open("xb")
        with file:
            shutil.copyfileobj(content, file)
        if path != wanted:
            self._renamed += 1
            self.notes.append(
                f"The name {shown[-80:]} is too long or is there twice, so that file got another."
            )
        return path

    def _open_zip(self, path: Path, shown: str, parts: Parts, root: Path, deep: int) -> None:
        """Unpacks the zip file into a folder of the same name, and removes the file."""
        moved = path.rename(self.folder / f"opening{deep}.zip")
        try:
            if deep > MAX_ZIPS_DEEP:
                raise BadZip(f"lies inside {MAX_ZIPS_DEEP} other zip files")
            with in_zip(moved, self._budget) as items:
                for item in (item for item in items if not item.is_folder):
                    inside = "/".join([shown, *item.parts])
                    self._add(item, inside, (*parts, *item.parts), root, deep)
        except BadZip as error:
            self.unopened.append(f"{shown} {str(error).partition('; ')[0]}")
        moved.unlink()

    def _restore_names(self) -> None:
        """Gives steps-1.py its name steps.py back, so that other files can import it.

        The file stays under both names, as the student may have chosen the longer one.
        """
        for place, file in reversed([*enumerate(self.files)]):
            name = re.sub(HANDED_IN_AGAIN, "", file.parts[-1])
            path = self.folder / file.path
            if len(file.parts) == 1 and name != file.parts[0]:
                self.files[place] = replace(file, parts=(name,))
                with contextlib.suppress(FileExistsError), (path.parent / name).open("xb") as twin:
                    twin.write(path.read_bytes())
