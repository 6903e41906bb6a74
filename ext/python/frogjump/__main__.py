"""The command `frogjump`."""

import sys

from frogjump.command import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
