"""The command line on which bubblewrap runs a program that sees only what it is shown."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from frogjump.check.errors import FailedStart, Refusal
from frogjump.check.folders import new_folder
from frogjump.check.launcher import Runtime
from frogjump.check.processes import Confine, Launch, Process
from frogjump.check.procfs import IS_LINUX
from frogjump.grade.mounts import Mounts

START_SECONDS = 60
ISOLATION = "--unshare-all --die-with-parent --new-session --cap-drop ALL --as-pid-1"
# bubblewrap does not wait for its own first process, so a program's time and memory would be lost.
# This shell takes that place. It waits for the program, and prints nothing if a signal ends it.
FIRST_PROCESS = ["/bin/sh", "-c", 'exec 3>&2 2>/dev/null; (exec "$@" 2>&3 3>&-); exit $?', "sh"]
NO_SANDBOX = (
    "run the command inside a container or a virtual machine that holds nothing of value, and add "
    "--no-sandbox there"
)
# What bubblewrap says if it may not set up its namespaces, as under AppArmor's rule.
NOT_PERMITTED = r"(uid map|namespace|loopback).*(Permission denied|not permitted)|No permissions to"
APPARMOR = (
    "On Ubuntu 24.04 and later, AppArmor needs a rule that allows it: as root, put `profile bwrap "
    "/usr/bin/bwrap flags=(unconfined) { userns, }` into /etc/apparmor.d/bwrap, after the line "
    "`abi <abi/4.0>,`, and run `apparmor_parser -r /etc/apparmor.d/bwrap`"
)


class Sandbox:
    """The constructor starts a trial sandbox, and raises Refusal if that fails."""

    def __init__(self, temporary: Path, private: Sequence[Path]) -> None:
        """`private` stays hidden even if it lies in a folder of the system or a runtime."""
        self._private = [temporary, *private]
        refusal = "students' code is not run without a sandbox"
        if not IS_LINUX:
            raise Refusal(f"{refusal}, and frogjump has one only for Linux; {NO_SANDBOX}")
        if not (program := shutil.which("bwrap")):
            install = "install the package bubblewrap, as with: sudo apt install bubblewrap"
            raise Refusal(
                f"{refusal}, and there is no bwrap on the PATH; {install}. Or {NO_SANDBOX}"
            )
        self._program = os.path.abspath(program)
        try:
            self._try_in(temporary / "probe")
        except FailedStart as error:
            ways_out = f"Instead, {NO_SANDBOX}"
            if re.search(NOT_PERMITTED, error.cause):
                ways_out = f"{APPARMOR}. Or {NO_SANDBOX}"
            raise Refusal(
                f"{refusal}, and bubblewrap does not start: {error.cause}. {ways_out}"
            ) from None

    def _try_in(self, folder: Path) -> None:
        variables = {"PATH": os.environ.get("PATH", "") + os.pathsep + os.defpath}
        launch = Launch(["/bin/sh", "-c", ":"], folder, folder, variables)
        with (
            new_folder(folder),
            Process(launch, self.around(launch, self.mounts_for(Runtime([])))) as process,
        ):
            while process.status is None and not process.is_past(START_SECONDS):
                process.poll()

    def mounts_for(self, runtime: Runtime) -> Mounts:
        return Mounts(runtime, self._private)

    def around(self, launch: Launch, mounts: Mounts) -> Confine:
        # /tmp and /dev/shm lie on disk, where their files are counted. A tmpfs would hide them.
        common = launch.scratch / "common"
        common.mkdir()
        words: list[str | Path] = [self._program, *ISOLATION.split(), "--proc", "/proc"]
        words += ["--dev", "/dev", "--bind", common, "/dev/shm", "--bind", common, "/tmp"]
        words += mounts.options
        for path in launch.reads:
            words += ["--ro-bind", path, path]
        for path in [launch.cwd, *launch.writes]:
            words += ["--bind", path, path]
        for path in [*mounts.masks, Path("/dev"), Path("/")]:
            words += ["--remount-ro", path]
        words += ["--chdir", launch.cwd, "--", *FIRST_PROCESS]
        return lambda command: [*map(str, words), *command]
