"""Writing files so that a failure loses nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from ripples.errors import UserError

ADVICE = "It needs a writable folder with free space"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a message."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise UserError(f"cannot write {str(path)!r} ({cause}). {ADVICE}") from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes `path`'s place only once it is complete. A bad path fails at once."""
    final = Path(os.path.realpath(path))  # write through a link rather than over it
    draft = final.with_name(f".ripples-{os.urandom(6).hex()}.part")
    with explained(path):
        if final.exists() and not (final.is_file() and os.access(final, os.W_OK)):
            raise UserError(f"{str(path)!r} is not a writable file: choose another name")
        file = draft.open("xb")
        try:
            with file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if final.exists():
                shutil.copymode(final, draft)
            draft.replace(final)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def creating(wanted: Path) -> Iterator[tuple[BinaryIO, Path]]:
    """A new file and its path: `wanted`, or if that is taken the first free name-2, name-3…"""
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
            with replacing(path) as file:
                yield file, path
        except BaseException:
            path.unlink(missing_ok=True)
            raise


def write_new(wanted: Path, data: bytes) -> Path:
    with creating(wanted) as (file, path):
        file.write(data)
    return path
