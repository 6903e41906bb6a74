"""Finds the students in a download. docs/grade.md has the rules."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass, field

from frogjump.check.languages import BY_SUFFIX
from frogjump.check.limits import MIB
from frogjump.check.source import SolverNames
from frogjump.grade.download import Item, Parts
from frogjump.grade.file_kinds import ARCHIVES, NOTEBOOKS, WORK, is_clutter, is_own
from frogjump.grade.layouts import FITS_PLAIN_NAMES, Label, labels_of


@dataclass(frozen=True)
class Entry:
    """A file or a folder at the level where the students are, with all that lies in it."""

    name: str
    items: list[Item]
    depth: int  # how many parts of an item's path lead to the entry, its own name included
    label: Label | None = None

    @property
    def is_folder(self) -> bool:
        return any(item.is_folder or len(item.parts) > self.depth for item in self.items)

    def inner(self, item: Item) -> Parts:
        return item.parts[self.depth :]

    @property
    def work(self) -> list[Item]:
        """The source files, notebooks and archives in it."""
        files = (item for item in self.items if not item.is_folder and is_own(self.inner(item)))
        return [item for item in files if item.suffix in WORK]


Student = list[Entry]  # all of one student's entries, in order of name


@dataclass
class Roster:
    """The students of a download, and the paths of what belongs to none of them."""

    students: list[Student] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def layouts(self) -> list[str]:
        return sorted({first.label.layout for first, *_ in self.students if first.label})


def roster_of(items: list[Item], folder_name: str, solver: SolverNames) -> Roster:
    """If the download is a folder, `folder_name` is its name, which may be a student's."""
    if label := labels_of([folder_name], [folder_name]).get(folder_name):
        return Roster([[Entry(folder_name, items, 0, label)]])
    roster = Roster()
    entries = _entries(items, 1, roster)
    if len(entries) == 1 and entries[0].is_folder and not entries[0].label:
        entries = _entries(entries[0].items, 2, roster)
    while inner := _class_among(entries, solver):
        roster.left_out += [_path_of(entry) for entry in entries if entry is not inner]
        entries = _entries(inner.items, inner.depth + 1, roster)

    has_layout = any(entry.label for entry in entries)
    students: dict[object, Student] = {}
    for entry in entries:
        if entry.label:
            students.setdefault((entry.label.layout, entry.label.id), []).append(entry)
        elif has_layout and not entry.is_folder and not entry.work:
            roster.left_out.append(_path_of(entry))
        else:
            students[entry.name] = [entry]
    roster.students = [*students.values()]
    return roster


def may_be_several(student: Student) -> bool:
    """Whether the name could also be that of a class's folder, or fit a layout by chance."""
    label = student[0].label
    return not label or label.layout == FITS_PLAIN_NAMES


def _path_of(entry: Entry) -> str:
    return "/".join(entry.items[0].parts[: entry.depth])


def _grouped(items: list[Item], depth: int) -> list[Entry]:
    groups: dict[str, list[Item]] = {}
    for item in items:
        if len(item.parts) >= depth:
            groups.setdefault(item.parts[depth - 1], []).append(item)
    entries = [Entry(name, groups[name], depth) for name in sorted(groups)]
    labels = labels_of(groups.keys(), {entry.name for entry in entries if entry.is_folder})
    return [Entry(entry.name, entry.items, depth, labels.get(entry.name)) for entry in entries]


def _entries(items: list[Item], depth: int, roster: Roster) -> list[Entry]:
    entries = _grouped(items, depth)
    roster.left_out += [
        _path_of(each) for each in entries if is_clutter(each.name) and not each.label
    ]
    return [each for each in entries if each.label or not is_clutter(each.name)]


def _class_among(entries: list[Entry], solver: SolverNames) -> Entry | None:
    """The only folder, if it holds the whole class."""
    folders = [entry for entry in entries if entry.is_folder]
    has_loose_work = any(entry.work for entry in entries if not entry.is_folder)
    if len(folders) != 1 or has_loose_work or any(entry.label for entry in entries):
        return None
    [folder] = folders
    inside = _entries(folder.items, folder.depth + 1, Roster())
    bundles = [
        each for each in inside if each.work and (each.is_folder or each.work[0].suffix in ARCHIVES)
    ]
    solvers = (item for item in folder.work if _names_the_solver(item, solver))
    has_two_solvers = next(solvers, None) and next(solvers, None)
    is_class = has_two_solvers or len(bundles) >= 2 or any(each.label for each in inside)
    return folder if is_class else None


def _names_the_solver(item: Item, solver: SolverNames) -> bool:
    if item.open and item.suffix in {*BY_SUFFIX, *NOTEBOOKS}:
        with contextlib.suppress(OSError), item.open() as content:
            return solver.is_in(content.read(MIB).decode("ascii", errors="replace"))
    return False
