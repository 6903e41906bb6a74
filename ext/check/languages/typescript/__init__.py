"""TypeScript: Node takes the types out, and the rest is JavaScript."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from frogjump.check.language import Build, Job, Unusable, complaint_of
from frogjump.check.languages import javascript


def _build(job: Job) -> Build:
    node, code = javascript.find_node(), job.folder / "frogjump.js"
    strip = [str(Path(__file__).with_name("strip.cjs")), str(job.source), str(code)]
    if complaint := complaint_of([node, "--no-warnings", *strip], job):
        raise Unusable(complaint.splitlines()[0])
    # The first also takes enums, where this Node has it.
    flags = ["--experimental-transform-types", "--experimental-strip-types"]
    flag = flags[bool(complaint_of([node, flags[0], "--eval", "0"], job))]
    return javascript.build(job, flag, code=code)


LANGUAGE = replace(
    javascript.LANGUAGE,
    name="TypeScript",
    suffixes=(".ts", ".mts", ".cts"),
    build=_build,
    start_seconds=0.4,
)
