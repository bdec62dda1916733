"""The one kind of failure that users are meant to see."""


class UserError(Exception):
    """Something the user can put right. The message is one line: the cause, then what to do."""


def printable(text: str) -> str:
    """Text that can be shown, though a path in it need not be Unicode."""
    return text.encode(errors="replace").decode()
