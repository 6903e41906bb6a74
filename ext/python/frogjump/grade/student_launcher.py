"""Starts one student's programs, apart from the teacher and from the rest of the class."""

from __future__ import annotations

import math
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from frogjump.check.launcher import Launcher, Runtime, make_temporary_folder
from frogjump.check.processes import Launch, Process
from frogjump.grade.environment import home_variables
from frogjump.grade.runtimes import PreparedRuntime, RuntimeCache
from frogjump.grade.sandbox import Sandbox
from frogjump.grade.working_copy import WorkingCopy


@dataclass
class StudentLauncher(Launcher):
    sandbox: Sandbox | None
    runtimes: RuntimeCache
    watch: Callable[[Process], None]
    copy: WorkingCopy | None  # None while a runtime's cache is warmed
    # with_runtime sets these two.
    runtime: PreparedRuntime = PreparedRuntime({}, None)
    build_folder: Path | None = None

    @property
    def project(self) -> Path | None:
        return self.copy.folder if self.copy else None

    def with_runtime(self, find: Callable[[], Runtime], build_folder: Path) -> Launcher:
        runtime = self.runtimes.get(find, self._for_warming)
        if runtime.warm_home and runtime.warm_home.exists():
            shutil.copytree(runtime.warm_home, build_folder / "home")
        return replace(self, runtime=runtime, build_folder=build_folder)

    def _for_warming(self, runtime: PreparedRuntime, build_folder: Path) -> Launcher:
        return replace(self, copy=None, runtime=runtime, build_folder=build_folder)

    def which(self, name: str) -> str | None:
        return shutil.which(name, path=self.runtime.variables["PATH"])

    def start(self, launch: Launch) -> Process:
        # A compiler keeps its cache from step to step. A solver gets a new home for each run.
        is_compiler = launch.cwd == self.build_folder
        home = (launch.cwd if is_compiler else launch.scratch) / "home"
        home.mkdir(exist_ok=True)
        variables = self.runtime.variables | home_variables(home) | make_temporary_folder(launch)
        writes = [*launch.writes, home, launch.scratch / "tmp"]
        if self.copy:
            self.copy.renew_if_sources_changed()
            writes.append(self.copy.folder)
        # The watch holds the limit on files. A refused write would look like the solver's crash.
        launch = replace(
            launch, variables=variables | launch.variables, writes=writes, file_bytes=math.inf
        )
        if not self.sandbox or not self.runtime.mounts:
            return Process(launch, watch=self.watch)
        return Process(launch, self.sandbox.around(launch, self.runtime.mounts), self.watch)
