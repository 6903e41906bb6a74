"""The frogjump extension for SQLite: a loader, and a checker for solutions to the puzzle."""

from frogjump._loader import load, loadable_path

__all__ = ["load", "loadable_path"]
