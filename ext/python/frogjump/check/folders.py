"""Temporary folders that go, whatever a solution has made of them and however the command ends."""

from __future__ import annotations

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from frogjump.check.procfs import end_all, started_for


def remove(folder: Path) -> None:
    """Follows no link. shutil fails on a folder that is locked or thousands deep, so rm helps."""
    with contextlib.suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists() and sys.platform != "win32":
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True, check=False)


@contextlib.contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    try:
        folder.mkdir(exist_ok=True)
        yield folder
    finally:
        remove(folder)


def temporary_folder() -> str:
    """Left to itself, tempfile would pass over a full TMPDIR in silence."""
    named = os.environ.get("TMPDIR", "")
    return named if os.path.isdir(named) else tempfile.gettempdir()


@contextlib.contextmanager
def command_folder() -> Iterator[Path]:
    """The temporary folder of the whole command. At its end, the command's processes end too."""
    endings = [getattr(signal, name, signal.SIGINT) for name in ("SIGINT", "SIGTERM", "SIGHUP")]

    def handle_with(handler: signal._HANDLER) -> None:
        for ending in endings:
            if signal.getsignal(ending) != signal.SIG_IGN:
                signal.signal(ending, handler)

    def interrupt(*_: object) -> None:
        handle_with(signal.SIG_IGN)  # a second Ctrl-C must not cut the cleaning short
        raise KeyboardInterrupt

    handle_with(interrupt)
    made = tempfile.mkdtemp(prefix="frogjump-", dir=temporary_folder())
    with new_folder(Path(made).resolve()) as folder:
        try:
            yield folder
        finally:
            handle_with(signal.SIG_IGN)
            end_all(lambda: started_for(folder))
