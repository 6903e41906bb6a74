"""The place where one student's code is built and run, apart from the teacher and the class."""

from __future__ import annotations

import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from frogjump.check.errors import Refusal, Unusable
from frogjump.check.family import IS_LINUX
from frogjump.check.folders import remove
from frogjump.check.place import Place, Runtime, temporary_folder
from frogjump.check.processes import MIB, Launch, Process
from frogjump.grade.sandbox import Sandbox
from frogjump.grade.view import View

MOST_WRITTEN_MIB = 1024  # by one student's code
LEAST_FREE_MIB = 16
# What Windows and macOS need to start a program. No other variable of the teacher's is passed on.
KEPT_VARIABLES = ("SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "SDKROOT", "DEVELOPER_DIR")
HOMES = ("HOME", "USERPROFILE", "LOCALAPPDATA")


class Stopped(Exception):
    """The command is ending, and waits for this student's marking to give up."""


@dataclass(frozen=True)
class Kit:
    """A language's runtime, as every student gets it."""

    variables: dict[str, str]
    view: View | None
    home: Path | None = None  # with a warm cache, of which each build gets a copy


@dataclass
class School:
    """What the rooms share."""

    workplace: Path
    sandbox: Sandbox | None
    jobs: int
    stop: threading.Event = field(default_factory=threading.Event)
    _kits: dict[Callable[[], Runtime], Kit] = field(default_factory=dict)
    _locks: dict[Callable[[], Runtime], threading.Lock] = field(default_factory=dict)

    def free_bytes(self) -> int:
        return shutil.disk_usage(self.workplace).free

    def require_room(self) -> None:
        if self.free_bytes() < LEAST_FREE_MIB * MIB:
            raise self.fault("is full")

    def fault(self, what: str) -> Refusal:
        way_out = "make room there, or name another in TMPDIR"
        return Refusal(f"the temporary folder {self.workplace.parent} {what}; {way_out}")

    def kit(self, find: Callable[[], Runtime]) -> Kit:
        with self._locks.setdefault(find, threading.Lock()):  # no language waits for another
            if find not in self._kits:
                self._kits[find] = self._new_kit(find())
            return self._kits[find]

    def _new_kit(self, runtime: Runtime) -> Kit:
        view = self.sandbox.view(runtime) if self.sandbox else None
        kit = Kit(_variables_for(runtime), view)
        if not runtime.warm or not runtime.programs:
            return kit
        folder = Path(tempfile.mkdtemp(prefix="warm", dir=self.workplace))
        (folder / "build").mkdir()
        runtime.warm(folder / "build", Room(self, folder, kit=kit, build=folder / "build"))
        return replace(kit, home=folder / "build" / "home")


def _variables_for(runtime: Runtime) -> dict[str, str]:
    view = View(runtime, []) if IS_LINUX else None

    def folders_in(variable: str) -> list[str]:
        folders = filter(os.path.isabs, os.environ.get(variable, "").split(os.pathsep))
        return [folder for folder in folders if not view or view.shows(Path(folder))]

    own = [os.path.dirname(program) for program in runtime.programs]
    path = [*own, *folders_in("PATH"), *os.defpath.split(os.pathsep) * IS_LINUX]
    variables = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
    variables |= {"PATH": os.pathsep.join(dict.fromkeys(path)), "LANG": "C.UTF-8"}
    if libraries := folders_in("LD_LIBRARY_PATH"):
        variables["LD_LIBRARY_PATH"] = os.pathsep.join(libraries)
    return variables | runtime.variables


class OwnCopy:
    """The files that a student's code sees, and may change. `kept` has them as they were handed in."""

    def __init__(self, kept: Path, folder: Path, sources: Sequence[Path]) -> None:
        self.folder, self._kept, self._sources = folder, kept, sources
        self._state: list[object] = []

    def renew(self) -> None:
        remove(self.folder)
        shutil.copytree(self._kept, self.folder)
        self._state = self._look()

    def mend(self) -> None:
        """A solver that has tidied its own files away must still start on the next river."""
        if self._look() != self._state:
            self.renew()

    def _look(self) -> list[object]:
        try:
            found = [(self.folder / source).lstat() for source in self._sources]
        except OSError:
            return []
        return [(each.st_ino, each.st_size, each.st_mtime_ns, each.st_mode) for each in found]


@dataclass
class Room(Place):
    school: School
    folder: Path
    copy: OwnCopy | None = None
    kit: Kit = field(default_factory=lambda: Kit({}, None))
    build: Path | None = None

    def __post_init__(self) -> None:
        self.top = self.copy.folder if self.copy else None

    def with_runtime(self, find: Callable[[], Runtime], folder: Path) -> Place:
        kit = self.school.kit(find)
        if kit.home and kit.home.exists():
            shutil.copytree(kit.home, folder / "home")
        return replace(self, kit=kit, build=folder)

    def which(self, name: str) -> str | None:
        return shutil.which(name, path=self.kit.variables["PATH"])

    def start(self, launch: Launch) -> Process:
        if self.copy:
            self.copy.mend()
        home = (self.build if self.build == launch.cwd else launch.scratch) / "home"
        home.mkdir(exist_ok=True)
        variables = {**self.kit.variables, **dict.fromkeys(HOMES, str(home))}
        variables |= temporary_folder(launch) | launch.variables
        writes = [*launch.writes, home, launch.scratch / "tmp", *filter(None, [self.top])]
        launch = replace(launch, variables=variables, writes=writes)
        if self.school.sandbox and self.kit.view:
            launch = replace(launch, command=self.school.sandbox.command(launch, self.kit.view))
        return Process(launch, bool(self.school.sandbox), self._watch(launch.scratch))

    def _watch(self, scratch: Path) -> Callable[[], None]:
        """The student's code is ended well before it could fill the disk for the others."""
        school = self.school
        at_start = looked_at = school.free_bytes()
        most = min(MOST_WRITTEN_MIB * MIB, at_start // (2 * school.jobs))
        most = max(most, LEAST_FREE_MIB * MIB)

        def watch() -> None:
            nonlocal looked_at
            if school.stop.is_set():
                raise Stopped
            free = school.free_bytes()
            if looked_at - free > most // 4 or free < LEAST_FREE_MIB * MIB:
                looked_at = free
                written = _bytes_in(scratch) + (_bytes_in(self.top) if self.top else 0)
                if written - _bytes_in(self.folder / "kept") > most:
                    raise Unusable(
                        f"it wrote more than {most // MIB} MiB of files; make it write less"
                    )
                school.require_room()

        return watch


def _bytes_in(folder: Path) -> int:
    total, folders = 0, [str(folder)]
    while folders:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    total += max(entry.stat(follow_symlinks=False).st_size, 4096)
                    folders += [entry.path] if entry.is_dir(follow_symlinks=False) else []
        except OSError:  # the code is still running, and may have removed it
            continue
    return total
