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
    "Canvas": (
        r"(?P<name>.*?)(?:_LATE|_late)?_(?P<id>\d+)_"
        r"(?:(?P<serial>\d+)_(?P<file>.+)|(?:text|link)\.html)"
    ),
}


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
    """For those entries that are named in a layout. `folders` are among them."""
    found = {
        entry: match
        for entry in entries
        if (match := _match(entry, entry in folders))
        and not (entry.startswith("._") and entry[2:] in entries)  # macOS's twin of a file
    }
    title = os.path.commonprefix([m["who"] for _, m in found.values() if "who" in m.groupdict()])
    labels = {
        entry: _label(*match, title[: title.rfind("_") + 1]) for entry, match in found.items()
    }
    counts = Counter(label.serial for label in labels.values() if label.serial)
    by_chance = {(each.layout, each.id) for each in labels.values() if counts[each.serial] > 1}
    return {
        entry: each for entry, each in labels.items() if (each.layout, each.id) not in by_chance
    }


def _match(entry: str, is_folder: bool) -> tuple[str, re.Match[str]] | None:
    for layout, pattern in LAYOUTS.items():
        match = re.fullmatch(pattern, entry, re.DOTALL)
        if match and not (is_folder and "serial" in match.groupdict()):
            return layout, match
    return None


def _label(layout: str, match: re.Match[str], title: str) -> Label:
    groups = match.groupdict("")
    attempt = "" if "serial" in groups else match[0].removesuffix(groups["file"])
    student = groups.get("id") or groups["who"].removeprefix(title)
    return Label(
        layout, student, groups.get("name", ""), attempt, groups["file"], groups.get("serial", "")
    )
