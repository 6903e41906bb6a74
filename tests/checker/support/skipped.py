"""Prints which of the checker's tests cannot run on this machine."""

from support.grading import HAS_SANDBOX
from support.solvers import SAMPLES

for name, sample in SAMPLES.items():
    if not sample.is_installed:
        print(f"Skipping the checker's tests in {name}: {sample.tool} is missing or too old")
if not HAS_SANDBOX:
    print("Skipping the tests of the sandbox: bubblewrap is missing, or does not start here")
