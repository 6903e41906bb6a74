"""The ways in which a file gets no verdict, or the command no result."""


class Refusal(Exception):
    """The command cannot do its work. That is no solution's fault."""


class FailedStart(Refusal):
    """The machine or the sandbox did not start a program."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"this machine could not start a program: {cause}")
        self.cause = cause


class Unusable(Exception):
    """The file cannot be tried fairly."""


class NoSolver(Unusable):
    """The file is in order, but is no solution to the puzzle."""


class NoFunction(Unusable):
    """The file is in order, but has no function to call. It may still be a whole program."""


class NotLoaded(Unusable):
    """The file's function could not be loaded, for the cause given."""


class Doubt(Unusable):
    """The file may well be a solution, but it cannot be blamed for how it failed."""


class UnfitMachine(Unusable):
    """The file may well be a solution, but this machine lacks something that it may need."""
