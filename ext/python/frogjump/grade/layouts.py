"""How each course system names the entries of its download."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

# In the order in which they are tried. The groups are:
#   id, name  the student, as the system wrote them
#   who       in place of id, where the id has the assignment's title in front of it
#   file      the file's own name. What comes before it is the attempt, unless there is a serial
#   serial    the system's number for the file, which never repeats. Such a download is flat
LAYOUTS = {
    "Moodle": r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?",
    "Blackboard": r"(?P<who>.+?)_attempt_\d{4}(?:-\d\d){5}(?:_(?P<file>.+)|\.txt)?",
    "Brightspace": r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?:(?! - ).)+(?: - (?P<file>.+))?",
    "Sakai": (
        r"(?P<name>(?:(?!\)_).)+, (?:(?!\)_).)*)(?<! )\((?P<id>[^()]+)\)"
        r"(?:_Submission attachment\(s\)_(?P<file>.+)|_\w+\.(?:txt|html))?"
    ),
    "Canvas": (
        r"(?P<name>.*?)(?:_LATE|_late)?_(?P<id>\d+)_"
        r"(?:(?P<serial>\d+)_(?P<file>.+)|(?:text|link)\.html)"
    ),
}
FITS_PLAIN_NAMES = "Canvas"  # as in sheet_3_1_frog.py


@dataclass(frozen=True)
class Label:
    """What an entry's name says."""

    layout: str
    id: str
    name: str
    attempt: str
    file: str
    serial: str


def labels_of(entries: Collection[str], folders: Collection[str]) -> dict[str, Label]:
    """Reads the names of those entries that are in a layout. `folders` are among the entries."""
    # macOS writes a twin of each file, with ._ before its name.
    names = [entry for entry in entries if not (entry.startswith("._") and entry[2:] in entries)]
    labels: dict[str, Label] = {}
    for layout in LAYOUTS:
        labels |= _labels_in(layout, [name for name in names if name not in labels], folders)
    return labels


def _labels_in(layout: str, entries: list[str], folders: Collection[str]) -> dict[str, Label]:
    pattern = re.compile(LAYOUTS[layout], re.DOTALL)
    if "serial" in pattern.groupindex:
        entries = [entry for entry in entries if entry not in folders]
    matches = [*filter(None, map(pattern.fullmatch, entries))]
    common = os.path.commonprefix([match.groupdict().get("who", "") for match in matches])
    title = common[: common.rfind("_") + 1]
    labels = {match[0]: _label(layout, match, title) for match in matches}

    # A course system never repeats a serial, and never gives one id two names.
    serials = Counter(label.serial for label in labels.values() if label.serial)
    by_chance = {label.id for label in labels.values() if serials[label.serial] > 1}
    labels = {entry: label for entry, label in labels.items() if label.id not in by_chance}
    ids = {label.id for label in labels.values()}
    ids_with_names = {(label.id, label.name) for label in labels.values()}
    return labels if len(ids_with_names) == len(ids) else {}


def _label(layout: str, match: re.Match[str], title: str) -> Label:
    groups = match.groupdict("")
    attempt = "" if "serial" in groups else match[0].removesuffix(groups["file"])
    student = groups.get("id") or groups["who"].removeprefix(title)
    return Label(
        layout, student, groups.get("name", ""), attempt, groups["file"], groups.get("serial", "")
    )
