"""The one kind of failure that users are meant to see."""

from os import PathLike

OUT_OF_MEMORY = "there is not enough memory: choose a smaller grid or size"


class UserError(Exception):
    """Something the user can put right. The message is one line: the cause, then what to do."""


def explanation(error: UserError | MemoryError) -> str:
    return OUT_OF_MEMORY if isinstance(error, MemoryError) else str(error)


def printable(text: str) -> str:
    """Text that can be shown, though a path in it need not be Unicode."""
    return text.encode(errors="replace").decode()


def quoted(path: str | PathLike[str]) -> str:
    """A path for a message: on one line, and with Windows' backslashes as they were typed."""
    letters = (letter if letter.isprintable() else repr(letter)[1:-1] for letter in str(path))
    return f"'{''.join(letters)}'"
