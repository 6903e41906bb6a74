"""The command `frogjump`. Its code is in ext/check, which is packaged as frogjump.check."""

import sys

from frogjump.check.command import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
