"""Finds, measures and ends the processes that a program has started. Only Linux tells of them."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

IS_LINUX = sys.platform == "linux"
MARK = "FROGJUMP_FOLDER"
LEAST_BYTES = 1 << 20  # for each process, so that a swarm of small ones is past the limit too


def _read(pid: int, name: str) -> bytes:
    try:
        with open(f"/proc/{pid}/{name}", "rb") as file:
            return file.read()
    except OSError:  # the process has ended, or is someone else's
        return b""


def _stat(pid: int) -> list[bytes]:
    """The fields after its name: the state, the parent, and so on."""
    return _read(pid, "stat").rpartition(b")")[2].split()


def _numbers_in(folder: str) -> list[int]:
    with contextlib.suppress(OSError):
        return [int(name) for name in os.listdir(folder) if name.isdigit() and IS_LINUX]
    return []


def marked(folder: Path) -> list[int]:
    """Those that were started for this folder, or one inside it, even if they have left their group."""
    mark = os.fsencode(f"{MARK}={folder}{os.sep}")
    return [pid for pid in _numbers_in("/proc") if mark in _read(pid, "environ")]


def descendants(first: int) -> list[int]:
    """In a process namespace of its own, not even an orphan can leave these."""
    children: dict[int, list[int]] = {}
    for pid in _numbers_in("/proc"):
        for parent in _stat(pid)[1:2]:
            children.setdefault(int(parent), []).append(pid)
    found = children.pop(first, [])
    for pid in found:
        found += children.pop(pid, [])
    return found


def end_all(find: Callable[[], list[int]]) -> None:
    while strays := find():
        for pid in strays:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)


def processor_seconds(family: list[int]) -> float:
    """User and system time, their own and that of the children that they have waited for."""
    return sum(int(n) for pid in family for n in _stat(pid)[11:15]) / os.sysconf("SC_CLK_TCK")


def waiting_seconds(family: list[int]) -> float:
    """The longest that any of their threads has waited for a turn on a busy machine."""
    threads = [(pid, thread) for pid in family for thread in _numbers_in(f"/proc/{pid}/task")]
    waits = (_read(pid, f"task/{thread}/schedstat").split()[1:2] for pid, thread in threads)
    return max((int(wait[0]) / 1e9 for wait in waits if wait), default=0)


def memory_bytes(family: list[int]) -> int:
    """The peak of any one, or what they hold together now."""

    def size(status: bytes, name: bytes) -> int:
        return sum(1024 * int(n) for n in status.partition(b"\n" + name)[2].split()[:1])

    statuses = [status for pid in family if (status := _read(pid, "status"))]
    together = sum(max(size(status, b"RssAnon:"), LEAST_BYTES) for status in statuses)
    return max([together, *(size(status, b"VmHWM:") for status in statuses)])
