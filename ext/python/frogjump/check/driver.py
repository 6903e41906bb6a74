"""Talks to a driver: a program in the solution's language that runs it on one river after another.

A driver's environment has FROGJUMP_SHAPE (function or program), FROGJUMP_MEMORY (in MiB) and
FROGJUMP_MARK. It reads each river as a line: the count, then the stones. Whatever the solution
prints may share the driver's output, so a message is a line that starts with the mark, then a word:

    ready           it has loaded the solution
    absent TEXT     the file has no solver of this shape. The text may say what went wrong
    broken TEXT     the file does not load
    begin           the solver starts now, with fresh globals. One of the next four follows
    answer true     or false
    printed TEXT    a program has read its input, and its output ends in this text
    crash TEXT      with no text, a sanitizer or the C++ library has printed the cause
    memory
    unread          in place of `printed`: the program did not read its input
    last            the driver will end after this river, as it has no other way to fresh globals
"""

from __future__ import annotations

import contextlib
import queue
import re
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from frogjump.check.languages import CPP_COPY, Build, Unusable
from frogjump.check.processes import MIB, Family
from frogjump.check.puzzle import River

START_SECONDS = 20
POLL_SECONDS = 0.05
KEPT_BYTES = 1 << 16  # of what is no message
OUT_OF_MEMORY = re.compile("bad_alloc|allocation-size-too-big|out.of.memory|Fatal JavaScript")
ANSWERS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


class Absent(Unusable):
    """The file has no solver of the shape that was asked for."""


@dataclass(frozen=True)
class Outcome:
    kind: str  # answer, crash, slow or memory; or silent, for a program that gave no answer
    got: bool | None = None
    detail: str = ""


def _explain_crash(printed: str) -> str:
    """The cause and the line, from what a sanitizer or the C++ library printed."""
    cause = re.search(
        r"Assertion .* failed|(?<=instance of )'.*'(\s+what\(\):.*)?|(?<=runtime error: ).*"
        r"|(?<=ERROR: AddressSanitizer: )\S+",
        printed,
    )
    if not cause:
        return ""
    words = " ".join(cause[0].split())
    if re.search(r"__n < this->size|use-after-poison|buffer-overflow", words):
        words = "an index is out of range"
    place = re.search(rf"{CPP_COPY}:(\d+)", printed)
    return f"{words} (line {place[1]})" if place else words


class Driver:
    """It starts its process when a river needs one, so a failure costs only a restart."""

    def __init__(self, build: Build, shape: str, folder: Path, memory: int) -> None:
        self.build = build
        self.shape = shape
        self._folder = folder
        self._memory = memory
        self._family: Family | None = None
        self._own_processes: set[int] = set()  # those of the driver itself
        self._swept = 0.0  # when all others were last ended

    def run(self, stones: River, seconds: float) -> Outcome:
        family = self._family or self._start()
        if time.monotonic() > self._swept + 0.2:  # a solver may leave children behind
            family.end_all_but(self._own_processes)
            self._swept = time.monotonic()
        assert family.first.stdin
        with contextlib.suppress(OSError):  # if it has ended, the wait below will tell
            family.first.stdin.write(" ".join(map(str, [len(stones), *stones, "\n"])).encode())

        word, text, printed = self._wait(family, START_SECONDS)
        if is_last := word == "last":
            word, text, printed = self._wait(family, START_SECONDS)
        if word == "begin":
            word, text, printed = self._wait(family, seconds)
        if word == "last":
            is_last, (word, text, printed) = True, self._wait(family, seconds)
        status = self.close() if is_last or word in ("slow", "memory", "ended") else None

        if word == "answer":
            return Outcome("answer", text == "true")
        if word == "printed":
            answer = ANSWERS.get("".join(re.findall(r"\w+", text.lower())[-1:]))
            silent = Outcome(
                "silent", detail=f"it printed {text.strip()[-60:]!r}, not true or false"
            )
            return silent if answer is None else Outcome("answer", answer)
        if word == "unread":
            return Outcome("silent", detail="it does not read its input")
        if word == "slow":
            return Outcome("slow", detail=f"it gave no answer within {seconds:g} s")
        if word == "memory" or OUT_OF_MEMORY.search(printed):
            return Outcome("memory", detail=f"it needed more than {self._memory} MiB")
        ended = f"it ended with status {status}, and gave no answer"
        return Outcome("crash", detail=_explain_crash(printed) or text or ended)

    def run_alone(self, stones: River, seconds: float) -> Outcome:
        """In a process that has run nothing else."""
        self.close()
        return self.run(stones, seconds)

    def close(self) -> int | None:
        """Returns the exit status, if a process was running."""
        if not self._family:
            return None
        status = self._family.end()
        self._listener.join(1)
        for pipe in (self._family.first.stdin, self._family.first.stdout):
            if pipe and not self._listener.is_alive():
                pipe.close()
        self._family = None
        return status

    def _start(self) -> Family:
        variables = {"FROGJUMP_SHAPE": self.shape, "FROGJUMP_MEMORY": str(self._memory)}
        self._messages: queue.SimpleQueue[tuple[str, str, str]] = queue.SimpleQueue()
        family = Family(self.build.command, self._folder, {**self.build.variables, **variables})
        self._listener = threading.Thread(
            target=_listen, args=(family, self._messages), daemon=True
        )
        self._family = family
        self._listener.start()

        word, text, printed = self._wait(family, START_SECONDS)
        if word == "ready":
            self._own_processes = family.members()
            self._swept = time.monotonic()
            return family
        status = self.close()
        if word in ("absent", "broken"):
            raise (Absent if word == "absent" else Unusable)(text)
        if self.build.unchecked:
            self.build = self.build.unchecked()
            return self._start()
        causes = {
            "slow": f"it did not finish loading within {START_SECONDS} s",
            "memory": f"it needed more than {self._memory} MiB to load",
        }
        ended = f"it ended with status {status} as it loaded. {printed.strip()[-200:]}"
        raise Unusable(causes.get(word, ended).strip())

    def _wait(self, family: Family, seconds: float) -> tuple[str, str, str]:
        """The next message's word and text, and what was printed before it."""
        deadline = time.monotonic() + seconds
        # Each driver holds a solver to the limit as well as its language allows. This is for what
        # gets past that, so it leaves room for garbage, a deep stack and the run time itself.
        most_bytes = (2 * self._memory + 384) * MIB
        while (left := deadline - time.monotonic()) > 0:
            with contextlib.suppress(queue.Empty):
                return self._messages.get(timeout=min(left, POLL_SECONDS))
            if family.largest_resident_bytes() > most_bytes:
                return "memory", "", ""
            if family.has_lost_its_first():  # its children may hold the pipe open
                family.end_all_but(set())
        with contextlib.suppress(queue.Empty):
            return self._messages.get_nowait()
        return "slow", "", ""


def _listen(family: Family, messages: queue.SimpleQueue[tuple[str, str, str]]) -> None:
    """Passes on each message, and last of all the word `ended`."""
    message = re.compile(family.mark.encode() + rb" (\w+) ?(.*?)\r?\n")
    unread = b""
    assert family.first.stdout
    while chunk := family.first.stdout.read(KEPT_BYTES):
        unread = unread[-KEPT_BYTES:] + chunk
        while found := message.search(unread):
            printed = unread[: found.start()].decode(errors="replace")
            messages.put((found[1].decode(), found[2].decode(errors="replace"), printed))
            unread = unread[found.end() :]
    messages.put(("ended", "", unread.decode(errors="replace")))
