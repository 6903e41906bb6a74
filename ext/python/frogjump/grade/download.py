"""Lists what a folder or a zip file holds, without unpacking it."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import stat
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from frogjump.check.errors import Refusal
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.limits import MIB
from frogjump.grade.zip_names import split_name

MAX_ZIP_MIB = 1024
MAX_ZIP_ENTRIES = 100_000
ENCRYPTED = 0x1  # a flag of a zip's entry
Parts = tuple[str, ...]


class BadZip(Exception):
    """A zip file cannot be read. The message, such as "has a password", is to follow its name."""


@dataclass(frozen=True)
class Item:
    """A file or a folder in the download. `parts` is its path there."""

    parts: Parts
    open: Callable[[], IO[bytes]] | None = None
    fault: str = ""  # why it cannot be read
    target: Parts | None = None  # of a link, if that lies in the download
    is_garbled: bool = False

    @property
    def is_folder(self) -> bool:
        return not self.open and not self.fault

    @property
    def suffix(self) -> str:
        return os.path.splitext(self.parts[-1])[1].lower()


@dataclass
class ZipBudget:
    """How much more may be unpacked. A student's zips share one budget, however they are nested."""

    entries: int = MAX_ZIP_ENTRIES
    size: int = MAX_ZIP_MIB * MIB


@contextlib.contextmanager
def items_of(submissions: Path) -> Iterator[list[Item]]:
    if not submissions.exists():
        raise Refusal(f"there is no folder, zip file or source file called {submissions}")
    if submissions.is_dir():
        yield _in_folder(submissions.resolve())
    elif submissions.suffix.lower() in BY_SUFFIX:
        yield [_on_disk(submissions.resolve(), (submissions.name,), submissions.parent)]
    else:
        with contextlib.ExitStack() as stack:
            try:
                items = stack.enter_context(in_zip(submissions, ZipBudget()))
            except BadZip as error:
                raise Refusal(f"{submissions} {error}") from None
            yield items


def _in_folder(top: Path) -> list[Item]:
    items, folders = [], [top]
    while folders:
        folder = folders.pop()
        try:
            paths = sorted(folder.iterdir())
        except OSError as error:
            if folder == top:
                raise
            items.append(
                Item(folder.relative_to(top).parts, fault=f"cannot be read: {error.strerror}")
            )
            continue
        for path in paths:
            items.append(_on_disk(path, path.relative_to(top).parts, top))
            if items[-1].is_folder and path.name != ".git":
                folders.append(path)
    return items


def _on_disk(path: Path, parts: Parts, top: Path) -> Item:
    item = functools.partial(
        Item, parts, is_garbled=bool(re.search("[\udc80-\udcff]", "".join(parts)))
    )
    try:
        mode = path.lstat().st_mode
    except OSError as error:
        return item(fault=f"cannot be read: {error.strerror}")
    if stat.S_ISLNK(mode):
        target = Path(os.path.realpath(path))
        inside = target.relative_to(top).parts if target.is_relative_to(top) else None
        return item(
            fault="is a link, which is followed only to a file of the student's own", target=inside
        )
    if stat.S_ISREG(mode):
        return item(lambda: path.open("rb"))
    return item() if stat.S_ISDIR(mode) else item(fault="is no ordinary file")


@contextlib.contextmanager
def in_zip(archive: Path, budget: ZipBudget) -> Iterator[list[Item]]:
    """Each entry is read once first, so that damage shows before anything is marked."""
    by_hand = "unpack it, and name the folder"
    with contextlib.ExitStack() as stack:
        try:
            zipped = stack.enter_context(zipfile.ZipFile(archive))
            entries = zipped.infolist()
            budget.entries -= len(entries)
            budget.size -= sum(entry.file_size for entry in entries)
            if budget.entries < 0 or budget.size < 0:
                limits = f"{MAX_ZIP_ENTRIES:,} entries and {MAX_ZIP_MIB:,} MiB unpacked"
                raise BadZip(f"is past the limit of {limits}; {by_hand}")
            if any(entry.flag_bits & ENCRYPTED for entry in entries):
                raise BadZip(f"has a password; {by_hand}")
            for entry in entries:
                with zipped.open(entry) as content:
                    while content.read(MIB):
                        pass
        except (BadZip, PermissionError):
            raise
        except RuntimeError as error:  # which includes NotImplementedError
            raise BadZip(f"has a compression that this Python lacks ({error}); {by_hand}") from None
        except Exception as error:  # each kind of compression has its own
            cause = str(error) or "it ends too soon"
            raise BadZip(f"is damaged, or is no zip file ({cause}); download it again") from None
        yield [item for entry in entries if (item := _from_zip(zipped, entry)).parts]


def _from_zip(zipped: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Item:
    pieces, is_garbled = split_name(entry)
    parts = tuple(piece for piece in pieces if piece not in ("", ".", ".."))
    item = functools.partial(Item, parts, is_garbled=is_garbled)
    if stat.S_ISLNK(entry.external_attr >> 16):
        return item(fault="is a link, which is not followed in a zip file")
    return item(lambda: zipped.open(entry)) if pieces[-1] else item()
