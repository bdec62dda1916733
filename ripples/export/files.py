"""Writing files so that a failure loses nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from ripples.errors import UserError


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a message."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise UserError(f"cannot write {str(path)!r} ({cause}): choose another place") from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes `path`'s place only once it is complete."""
    final = Path(os.path.realpath(path))  # write through a link rather than over it
    draft = final.with_name(f".ripples-{os.urandom(6).hex()}.part")
    with explained(path):
        if final.exists():
            final.open("r+b").close()  # a folder or a read-only file is refused before the work
        file = draft.open("xb")
        try:
            with file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(final)
        finally:
            draft.unlink(missing_ok=True)


def write_new(wanted: Path, data: bytes) -> Path:
    """Write to `wanted`, or if that is taken to the first free name-2, name-3, and so on."""
    with explained(wanted):
        wanted.parent.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            path = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
            try:
                path.touch(exist_ok=False)  # claims the name, even against another process
            except FileExistsError:
                continue
            break
        try:
            path.write_bytes(data)
        except OSError:
            path.unlink()
            raise
    return path
