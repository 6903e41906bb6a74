"""Finds each language's runtime and warms its cache, once for the whole class."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from frogjump.check.launcher import Launcher, Runtime
from frogjump.grade.environment import variables_for
from frogjump.grade.mounts import Mounts
from frogjump.grade.sandbox import Sandbox


@dataclass(frozen=True)
class PreparedRuntime:
    variables: dict[str, str]
    mounts: Mounts | None  # None if there is no sandbox
    warm_home: Path | None = None  # a home folder with a full cache. Each build gets a copy


# Gives a launcher that builds with this runtime in this folder.
LauncherFor = Callable[[PreparedRuntime, Path], Launcher]


class RuntimeCache:
    def __init__(self, folder: Path, sandbox: Sandbox | None) -> None:
        self._folder, self._sandbox = folder, sandbox
        self._prepared: dict[Callable[[], Runtime], PreparedRuntime] = {}
        # One for each runtime, so that no language waits for another.
        self._locks: dict[Callable[[], Runtime], threading.Lock] = {}

    def get(self, find: Callable[[], Runtime], launcher_for: LauncherFor) -> PreparedRuntime:
        with self._locks.setdefault(find, threading.Lock()):
            if find not in self._prepared:
                self._prepared[find] = self._prepare(find(), launcher_for)
            return self._prepared[find]

    def _prepare(self, runtime: Runtime, launcher_for: LauncherFor) -> PreparedRuntime:
        mounts = self._sandbox.mounts_for(runtime) if self._sandbox else None
        prepared = PreparedRuntime(variables_for(runtime), mounts)
        if not runtime.warm_cache or not runtime.programs:
            return prepared
        build_folder = Path(tempfile.mkdtemp(prefix="warm", dir=self._folder), "build")
        build_folder.mkdir()
        runtime.warm_cache(build_folder, launcher_for(prepared, build_folder))
        return replace(prepared, warm_home=build_folder / "home")
