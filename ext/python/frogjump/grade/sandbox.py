"""The command line on which bubblewrap runs a program that sees only what it is shown."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from frogjump.check.errors import Refusal
from frogjump.check.folders import new_folder
from frogjump.check.launcher import Runtime
from frogjump.check.processes import Launch
from frogjump.check.procfs import IS_LINUX
from frogjump.grade.mounts import Mounts

ISOLATION = "--unshare-all --die-with-parent --new-session --cap-drop ALL --as-pid-1"
# bubblewrap's own first process is not waited for, so the program's time and memory would be lost.
FIRST_PROCESS = ["timeout", "--foreground", "0"]
NO_SANDBOX = (
    "run the command inside a container or a virtual machine that holds nothing of value, and add "
    "--no-sandbox there"
)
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
        with new_folder(temporary / "probe") as folder:
            command = self.command(
                Launch(["true"], folder, folder, {}), self.mounts_for(Runtime([]))
            )
            variables = {"PATH": os.environ.get("PATH", "") + os.pathsep + os.defpath}
            done = subprocess.run(command, env=variables, capture_output=True, check=False)
        if done.returncode != 0:
            cause = " ".join(done.stderr.decode(errors="replace").split()).rstrip(".")
            cause = cause or f"it ended with status {done.returncode}"
            raise Refusal(
                f"{refusal}, and bubblewrap does not start: {cause}. {APPARMOR}. Or {NO_SANDBOX}"
            )

    def mounts_for(self, runtime: Runtime) -> Mounts:
        return Mounts(runtime, self._private)

    def command(self, launch: Launch, mounts: Mounts) -> list[str]:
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
        return [*map(str, words), "--chdir", str(launch.cwd), "--", *FIRST_PROCESS, *launch.command]
