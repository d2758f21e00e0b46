"""The errors that a user can act on. The CLI prints them without a traceback."""

from os import PathLike


class RulechunkError(Exception):
    """Something is wrong with the input, the options or the installation."""


class InputError(RulechunkError):
    """A file cannot be used. Reads as `file:line: cause`."""

    def __init__(self, file: str | PathLike[str], line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = str(file), line, cause

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"
