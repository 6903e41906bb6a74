"""TypeScript: Node takes the types out, and the rest is JavaScript."""

from __future__ import annotations

import re
from dataclasses import replace

from frogjump.check.errors import Unusable
from frogjump.check.languages import javascript
from frogjump.check.languages.building import copy_driver, errors_of
from frogjump.check.languages.interface import Build, Job


def _build(job: Job) -> Build:
    node, code = javascript.find_node(job), job.folder / f"{job.source.name}.js"
    strip = [copy_driver(job, __file__, "strip.cjs"), str(job.source), str(code)]
    if complaint := errors_of([node, "--no-warnings", *strip], job):
        raise Unusable(complaint.splitlines()[0])
    if not re.search(r"""(from|import|require)\W*["'](?!node:|fs\b|readline\b)""", job.text):
        # The stripped copy starts in a third of the time, and needs no file from beside the source.
        return javascript.build(job, code=code, program=code)
    return javascript.build(job, "--experimental-strip-types", code=code)


LANGUAGE = replace(
    javascript.LANGUAGE,
    name="TypeScript",
    suffixes=(".ts", ".mts", ".cts"),
    build=_build,
)
