"""Where a solution is built and run."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from frogjump.check.errors import Unusable
from frogjump.check.processes import Launch, Process


@dataclass(frozen=True)
class Runtime:
    """What a language needs of this machine, for a place that withholds the rest."""

    programs: Sequence[str]  # their real paths, and no version manager's stand-ins
    prefixes: Sequence[str] = ()  # installations, with a bin and a lib
    folders: Sequence[str] = ()  # needed whole
    variables: dict[str, str] = field(default_factory=dict)
    # Builds something in that folder, and so fills the cache in the home folder.
    warm: Callable[[Path, Place], object] | None = None


class Place:
    """The user's own machine, rights and environment. frogjump.grade has a narrower place."""

    top: Path | None = None  # the folder that has all of the solution's files, if one is known

    def with_runtime(self, find: Callable[[], Runtime], folder: Path) -> Place:
        """The place for one solution, which will be built in that folder."""
        return self

    def holds(self, file: Path) -> bool:
        """Whether the checker may read that file for the solution."""
        return os.path.isfile(file) and (not self.top or file.resolve().is_relative_to(self.top))

    def which(self, name: str) -> str | None:
        return shutil.which(name)

    def find_program(self, what: str, *names: str) -> str:
        for name in names:
            if found := self.which(name):
                return found
        raise Unusable(
            f"{what} is missing: there is no {' or '.join(names)} on the PATH; install it"
        )

    def start(self, launch: Launch) -> Process:
        variables = {**os.environ, **temporary_folder(launch), **launch.variables}
        return Process(replace(launch, variables=variables))


def temporary_folder(launch: Launch) -> dict[str, str]:
    """Makes it, and returns the variables that name it."""
    (launch.scratch / "tmp").mkdir()
    return dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(launch.scratch / "tmp"))
