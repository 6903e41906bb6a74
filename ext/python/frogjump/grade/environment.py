"""The environment variables that a student's code gets, in place of the teacher's."""

from __future__ import annotations

import os
from pathlib import Path

from frogjump.check.launcher import Runtime
from frogjump.check.procfs import IS_LINUX
from frogjump.grade.mounts import Mounts

# Windows and macOS need these to start a program, so they keep the teacher's values.
KEPT = ("SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "SDKROOT", "DEVELOPER_DIR")
HOMES = ("HOME", "USERPROFILE", "LOCALAPPDATA")


def variables_for(runtime: Runtime) -> dict[str, str]:
    """They are the same with the sandbox and without, so that the marks are too."""
    mounts = Mounts(runtime, []) if IS_LINUX else None

    def visible_folders_in(variable: str) -> list[str]:
        folders = filter(os.path.isabs, os.environ.get(variable, "").split(os.pathsep))
        return [folder for folder in folders if not mounts or mounts.shows(Path(folder))]

    path = [os.path.dirname(program) for program in runtime.programs]
    path += visible_folders_in("PATH")
    if IS_LINUX:
        path += os.defpath.split(os.pathsep)
    variables = {name: os.environ[name] for name in KEPT if name in os.environ}
    variables["PATH"] = os.pathsep.join(dict.fromkeys(path))
    variables["LANG"] = "C.UTF-8"
    if libraries := visible_folders_in("LD_LIBRARY_PATH"):
        variables["LD_LIBRARY_PATH"] = os.pathsep.join(libraries)
    return variables | runtime.variables


def home_variables(home: Path) -> dict[str, str]:
    return dict.fromkeys(HOMES, str(home))
