"""What a student's code may read of the machine: the system, and its language's runtime."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import frogjump
from frogjump.check.launcher import Runtime

ROOT = Path("/")
SYSTEM = "usr bin sbin lib lib32 lib64 libx32 nix/store gnu/store"
SETTINGS = (
    "alternatives ld.so.cache localtime java* crypto-policies python3* clang* ssl/openssl.cnf"
)
# The parts of an installation that are shown. Its folder may also hold the teacher's own files, as
# it does after `python -m venv .`.
PARTS = "bin lib lib32 lib64 libexec include pyvenv.cfg Cellar opt"
# Also of an installation: a compiler's folder for its target, as in x86_64-conda-linux-gnu.
TARGET_PARTS = "*-linux-gnu*/bin *-linux-gnu*/include *-linux-gnu*/lib* *-linux-gnu*/sysroot"
# A folder with one of these is conda's or Homebrew's, whose programs need its other packages too.
PACKAGE_MANAGERS = ("conda-meta", "Cellar")
# Where an installed copy of frogjump would be, which could answer for a solver.
COPIES = "lib*/*frogjump* lib*/*/*frogjump* lib*/python*/*-packages/*frogjump*"


def _matches(folder: Path, patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in sorted(folder.glob(pattern))]


def _hops(program: Path) -> Iterator[Path]:
    """The program, and each link on the way to its file."""
    yield program
    while program.is_symlink():
        program = Path(os.path.normpath(program.parent.resolve() / os.readlink(program)))
        yield program


def _prefixes_of(runtime: Runtime) -> list[Path]:
    prefixes = [Path(prefix) for prefix in runtime.prefixes]
    for program in (Path(each).resolve() for each in runtime.programs):
        if program.parent.name == "bin":
            prefixes.append(program.parents[1])
        for folder in program.parents:
            if any((folder / name).is_dir() for name in PACKAGE_MANAGERS):
                prefixes.append(folder)
                break
    return [prefix for prefix in prefixes if prefix.resolve() not in (Path.home().resolve(), ROOT)]


class Mounts:
    """`options` are for bubblewrap. `masks` are the empty folders that it lays over hidden ones."""

    def __init__(self, runtime: Runtime, private: Iterable[Path]) -> None:
        self.options: list[str | Path] = []
        self.masks: list[Path] = []
        self._is_shown = {ROOT: False}

        prefixes = _prefixes_of(runtime)
        system = _matches(ROOT, SYSTEM)
        links = {path: Path(os.readlink(path)) for path in system if path.is_symlink()}
        for program in map(Path, runtime.programs):
            links |= {hop: program.resolve() for hop in _hops(program) if hop != program.resolve()}
        shown = [*system, *_matches(ROOT / "etc", SETTINGS), *map(Path, runtime.folders)]
        shown += [
            part for prefix in prefixes for part in _matches(prefix, f"{PARTS} {TARGET_PARTS}")
        ]
        shown += [Path(program).resolve() for program in runtime.programs]
        shown = [path for path in shown if path.exists() and path not in links]
        # A runtime may lie inside a private folder, but nothing private passes for a part of one.
        private = {path.resolve() for path in private}
        shown = [path for path in shown if path.resolve() not in private]
        shown += [path.resolve() for path in shown]

        hidden = [*private, Path.home(), ROOT / "usr/src", ROOT / "usr/local/src"]
        hidden += [Path(frogjump.__file__).parent, Path(frogjump.loadable_path())]
        for prefix in {ROOT / "usr", ROOT / "usr/local", *prefixes}:
            hidden += _matches(prefix, COPIES)
        hidden += [copy for folder in runtime.folders for copy in Path(folder).glob("*frogjump*")]
        self._lay_out({*shown}, links, {path.resolve() for path in hidden if os.path.exists(path)})

    def shows(self, path: Path) -> bool:
        return next(
            self._is_shown[each] for each in [path, *path.parents] if each in self._is_shown
        )

    def _lay_out(self, shown: set[Path], links: dict[Path, Path], hidden: set[Path]) -> None:
        """Outer folders come first, as a shown folder may lie in a hidden one, or the reverse."""
        for path in sorted({*shown, *links, *hidden}):
            if path in hidden and path not in shown:
                self._hide(path)
            elif not self.shows(path):
                real = path.resolve()
                is_link = path in links
                self.options += (
                    ["--symlink", links[path], path] if is_link else ["--ro-bind", real, path]
                )
                self._is_shown[path] = True
                if real != path and not is_link:  # a second way to the same files
                    for each in sorted(each for each in hidden if real in each.parents):
                        self._hide(path / each.relative_to(real))

    def _hide(self, path: Path) -> None:
        if not self.shows(path):
            return
        if path.is_dir():
            self.options += ["--tmpfs", path]
            self.masks.append(path)
        else:
            self.options += ["--ro-bind", os.devnull, path]
        self._is_shown[path] = False
