"""Finds and starts the programs that build and run a solution."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from frogjump.check.errors import UnfitMachine
from frogjump.check.processes import Launch, Process


@dataclass(frozen=True)
class Runtime:
    """What a language needs of this machine. The sandbox shows this, and hides the rest."""

    programs: Sequence[str]  # the real ones, and not a version manager's scripts that start them
    prefixes: Sequence[str] = ()  # installations, of which folders such as bin and lib are needed
    folders: Sequence[str] = ()  # needed whole
    variables: dict[str, str] = field(default_factory=dict)
    # Builds something in the given folder, in order to fill the compiler's cache.
    warm_cache: Callable[[Path, Launcher], object] | None = None


class Launcher:
    """Starts programs with the user's own rights and environment, for `frogjump check`."""

    @property
    def project(self) -> Path | None:
        """The folder that holds all of the solution's files, if that is known."""
        return None

    def with_runtime(self, find: Callable[[], Runtime], build_folder: Path) -> Launcher:
        """The launcher for one source file, whose language's runtime `find` gives."""
        return self

    def may_read(self, file: Path) -> bool:
        """Whether the checker may take that file for a part of the solution."""
        if not os.path.isfile(file):
            return False
        return self.project is None or file.resolve().is_relative_to(self.project)

    def which(self, name: str) -> str | None:
        return shutil.which(name)

    def find_program(self, what: str, *names: str) -> str:
        for name in names:
            if found := self.which(name):
                return found
        raise UnfitMachine(
            f"{what} is missing: there is no {' or '.join(names)} on the PATH; install it"
        )

    def start(self, launch: Launch) -> Process:
        variables = {**os.environ, **make_temporary_folder(launch), **launch.variables}
        return Process(replace(launch, variables=variables))


def make_temporary_folder(launch: Launch) -> dict[str, str]:
    """Returns the variables that name the new folder."""
    (launch.scratch / "tmp").mkdir()
    return dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(launch.scratch / "tmp"))
