"""Finds, measures and ends a program's processes through /proc. It finds none except on Linux."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

IS_LINUX = sys.platform == "linux"
FOLDER_VARIABLE = "FROGJUMP_FOLDER"  # names the folder that a process was started for
LEAST_BYTES = 1 << 20  # for each process, so that a swarm of small ones is past the limit too


def _read(pid: int, name: str) -> bytes:
    try:
        with open(f"/proc/{pid}/{name}", "rb") as file:
            return file.read()
    except OSError:  # the process has ended, or is someone else's
        return b""


def _stat(pid: int) -> list[bytes]:
    """The fields of the process's stat file after its name: its state, its parent, and so on."""
    return _read(pid, "stat").rpartition(b")")[2].split()


def _numbers_in(folder: str) -> list[int]:
    with contextlib.suppress(OSError):
        return [int(name) for name in os.listdir(folder) if name.isdigit() and IS_LINUX]
    return []


def started_for(folder: Path) -> list[int]:
    """The processes of this folder or of one inside it, even if they have left their group."""
    variable = os.fsencode(f"{FOLDER_VARIABLE}={folder}{os.sep}")
    return [pid for pid in _numbers_in("/proc") if variable in _read(pid, "environ")]


def descendants(first: int) -> list[int]:
    """In a sandbox this finds orphans too, as the sandbox's first process adopts them."""
    children: dict[int, list[int]] = {}
    for pid in _numbers_in("/proc"):
        for parent in _stat(pid)[1:2]:
            children.setdefault(int(parent), []).append(pid)
    found = children.pop(first, [])
    for pid in found:
        found += children.pop(pid, [])
    return found


def deleted_open_files(pids: list[int]) -> list[os.stat_result]:
    """Files that have no name, but take up room for as long as they are open."""
    files = []
    for pid in pids:
        for descriptor in _numbers_in(f"/proc/{pid}/fd"):
            with contextlib.suppress(OSError):
                files.append(os.stat(f"/proc/{pid}/fd/{descriptor}"))
    return [file for file in files if file.st_nlink == 0]


def end_all(find: Callable[[], list[int]]) -> None:
    while strays := find():
        for pid in strays:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)


def processor_seconds(pids: list[int]) -> float:
    """User and system time, their own and that of the children that they have waited for."""
    return sum(int(n) for pid in pids for n in _stat(pid)[11:15]) / os.sysconf("SC_CLK_TCK")


def waiting_seconds(pids: list[int]) -> float:
    """The longest that any of their threads has waited for a turn on a busy machine."""
    threads = [(pid, thread) for pid in pids for thread in _numbers_in(f"/proc/{pid}/task")]
    waits = (_read(pid, f"task/{thread}/schedstat").split()[1:2] for pid, thread in threads)
    return max((int(wait[0]) / 1e9 for wait in waits if wait), default=0)


def memory_bytes(pids: list[int]) -> int:
    """What the processes hold together now, or the peak of one of them if that is more."""

    def size(status: bytes, name: bytes) -> int:
        return sum(1024 * int(n) for n in status.partition(b"\n" + name)[2].split()[:1])

    statuses = [status for pid in pids if (status := _read(pid, "status"))]
    together = sum(max(size(status, b"RssAnon:"), LEAST_BYTES) for status in statuses)
    return max([together, *(size(status, b"VmHWM:") for status in statuses)])
