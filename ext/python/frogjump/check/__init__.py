"""Tries one solution, for `frogjump check` and `frogjump grade`. It is no interface for programs.

docs/design.md says what each module does.
"""
