"""Builds with GCC or Clang, with the sanitizers where they work. C++ builds on this too.

The driver includes the solution, and starts before its main(). So one executable serves as both
the function and the whole program.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from frogjump.check.errors import Unusable
from frogjump.check.languages.building import errors_of
from frogjump.check.languages.c.headers import doubt_about_encoding, texts_with_headers
from frogjump.check.languages.interface import (
    Build,
    Job,
    Language,
    with_line,
    with_small_system_stack,
)
from frogjump.check.launcher import Runtime
from frogjump.check.limits import STACK_BYTES

COPY = "frogjump_solution"  # the drivers include it
OUT_OF_MEMORY = "bad_alloc|allocation-size-too-big|out.of.memory|requested allocation size"
MAY_BE_THE_STACK = "^(stack-overflow|SEGV|BUS)"  # the sanitizer catches the signal
ERROR_LINE = r".*(error:|ERROR:|sorry,|cannot find|relocation truncated).*|undefined reference.*"
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
SANITIZER_OPTIONS = "detect_leaks=0:handle_abort=1:quarantine_size_mb=64:malloc_context_size=0"
LINK_FLAGS = {
    # On newer kernels, older sanitizers fail now and then in a position-independent program.
    "linux": ["-no-pie"],
    "win32": [f"-Wl,--stack,{STACK_BYTES}", "-static"],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
}.get(sys.platform, [])


@dataclass(frozen=True)
class Compilers:
    what: str
    variable: str  # in which the user may name one, with flags
    names: Sequence[str]
    clang: str  # which is tried if the first fails

    def named(self) -> list[str]:
        return shlex.split(os.environ.get(self.variable, ""), posix=sys.platform != "win32")

    def runtime(self) -> Runtime:
        names = [*(self.named() or self.names), self.clang]
        return Runtime([os.path.abspath(found) for found in map(shutil.which, names) if found])

    def language(
        self, name: str, suffixes: tuple[str, ...], build: Callable[[Job], Build]
    ) -> Language:
        """C and C++ share the sanitizers, so their crashes read alike."""
        return Language(
            name,
            suffixes,
            build,
            self.runtime,
            _explain_crash,
            OUT_OF_MEMORY,
            may_be_the_stack=MAY_BE_THE_STACK,
            with_small_stack=_with_small_stack,
            doubt_about_source=doubt_about_encoding,
        )


@dataclass
class Toolchain:
    job: Job
    driver: Path
    dialects: list[list[str]]  # flags to try in turn
    checks: Sequence[str] = ()  # flags that go with the sanitizers

    def build(self, compilers: Compilers, calls: list[list[str]]) -> Build:
        """Each of `calls` is the flags for one way in which the driver may call the solution."""
        named, clang, launcher = compilers.named(), compilers.clang, self.job.launcher
        names = named[:1] or [*compilers.names, clang]
        first = [os.path.abspath(launcher.find_program(compilers.what, *names)), *named[1:]]
        shutil.copyfile(self.job.source, self.job.folder / COPY)
        (self.job.folder / f"main{self.driver.suffix}").write_text("int main(void) { return 0; }\n")
        try:
            return self._build_with(first, calls)
        except Unusable as error:
            if launcher.which(clang) in (None, first[0]):
                raise
            try:
                build = self._build_with([clang], calls)
            except Unusable:
                raise error from None
            build.notes.append(f"{clang} compiled it, as {Path(first[0]).name} could not: {error}.")
            return build

    def _build_with(self, compiler: list[str], calls: list[list[str]]) -> Build:
        options = f"{SANITIZER_OPTIONS}:max_allocation_size_mb={self.job.memory}"
        variables = {"ASAN_OPTIONS": options, "UBSAN_OPTIONS": "print_stacktrace=1"}
        empty_main = f"main{self.driver.suffix}"
        why_not = self._error_of(
            [*compiler, *SANITIZERS, *LINK_FLAGS, empty_main, "-o", "probe.exe"]
        )
        if not why_not:
            why_not = self._error_of([str(self.job.folder / "probe.exe")], **variables)
        checks = ["-O1", *self.checks]
        if not why_not:
            checks += SANITIZERS
        flags, why_no_function = self._compile(compiler, checks, calls)
        build = self._link([*compiler, *checks], "checked", flags)

        def plain() -> Build:
            if error := self._error_of([*compiler, "-O2", *flags]):
                raise Unusable(error)
            return self._link(compiler, "plain", flags)

        build.variables, build.reserves_memory, build.plain = variables, not why_not, plain
        build.why_no_function, build.headers = why_no_function, [*texts_with_headers(self.job)][1:]
        if why_not:
            build.notes.append(
                f"The sanitizers did not start, so a bad access may have gone unseen: {why_not}"
            )
        return build

    def _compile(
        self, compiler: list[str], checks: list[str], calls: list[list[str]]
    ) -> tuple[list[str], str]:
        """Returns the flags that worked, and any known reason why the solver cannot be called."""
        errors: list[str] = []
        common = ["-g1", "-DONLINE_JUDGE", "-Wfatal-errors", "-iquote", ".", "-o", "solution.o"]
        common += ["-iquote", str(self.job.source.parent), "-c", self.driver.name]
        # An error in a name that a flag supplies is reported at <command-line>.
        in_driver = (f"{self.driver.name}:", "<command")
        for dialect in self.dialects:
            why_not = ""
            for call in [*calls, []]:
                flags = [*dialect, *call, *common]
                if not (error := self._error_of([*compiler, *checks, *flags])):
                    return flags, why_not
                if not (call and error.startswith(in_driver)):  # the file itself is at fault
                    errors.append(error.replace(COPY, self.job.source.name))
                    break
                if hidden := re.search(r"\bis (?:a )?(private|protected)", error):
                    name = call[0].removeprefix("-DFROGJUMP_SOLVER=")
                    why_not = f"{name} is {hidden[1]}, so it cannot be called; put public: above it"
        if re.search("No such file|file not found", errors[0]):
            errors[0] += "; put that header beside the file, or remove its #include"
        raise Unusable(errors[0])

    def _link(self, compiler: list[str], name: str, flags: list[str]) -> Build:
        link = [*compiler, *LINK_FLAGS, "-o", f"{name}.exe", "solution.o"]
        lacks_main = self._error_of([*link, "-lm"])
        if lacks_main and (error := self._error_of([*link, f"main{self.driver.suffix}", "-lm"])):
            raise Unusable(error)
        command = [str(self.job.folder / f"{name}.exe")]
        has_function = any(flag.startswith("-DFROGJUMP_SOLVER") for flag in flags)
        return Build(command if has_function else None, None if lacks_main else command)

    def _error_of(self, command: list[str], **variables: str) -> str | None:
        """The first error, in one line."""
        if not (complaint := errors_of(command, self.job, LC_ALL="C", **variables)):
            return None
        first = re.search(ERROR_LINE, complaint)
        return (first[0] if first else complaint.splitlines()[0]).removeprefix("./")[:400]


def _with_small_stack(build: Build) -> Build:
    """To find the lines of a report would take longer than the overflow itself."""
    options = f"{build.variables.get('ASAN_OPTIONS', '')}:symbolize=0"
    variables = build.variables | {"ASAN_OPTIONS": options}
    return replace(with_small_system_stack(build), variables=variables)


def _explain_crash(printed: str, _source: Path) -> str:
    cause = re.search(
        r"Assertion .* failed|(?<=instance of )'.*'(\s+what\(\):.*)?|(?<=runtime error: ).*"
        r"|(?<=ERROR: AddressSanitizer: )(requested allocation size|allocator is out of memory|\S+)"
        r"|(?<=\nError: )attempt[^.]*",
        printed,
    )
    if not cause:
        return ""
    is_index = re.search("__n < this->size|buffer-(over|under)flow|out-of-bounds", cause[0])
    words = "an index is out of range" if is_index else cause[0]
    return with_line(words, re.findall(rf"{COPY}:(\d+)", printed))
