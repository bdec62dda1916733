"""Writes files so that no failure, not even kill -9, leaves an empty one or half of one.

A file is made with no name, so the system removes it if the process dies. When it is complete it is
copied to a hidden part, which is renamed in one step.
"""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import BinaryIO, cast

from ripples.errors import UserError, quoted

ADVICE = "It needs a name that this system allows, and a writable folder with free space"
PAUSES = (0.02, 0.1, 0.4)  # seconds to wait for a virus scanner to let go of a file
STALE = 600  # seconds, after which a part can only be what a killed process left


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a message."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise UserError(f"cannot write {quoted(path)} ({cause}). {ADVICE}") from error


def nameless_file(folder: Path | None = None) -> BinaryIO:
    """A file to write and read, which lasts until it is closed."""
    return cast(BinaryIO, TemporaryFile(dir=folder, prefix=".ripples-"))


@contextmanager
def replacing(path: Path, *, keep_if_busy: bool = False) -> Iterator[BinaryIO]:
    """A file that takes `path`'s place only once it is complete. A bad path fails at once.

    Windows will not replace a file that another program has open. With `keep_if_busy` the new file
    then takes a free name, which the error gives.
    """
    with explained(path):
        final = Path(os.path.realpath(path))  # write through a link rather than over it
        if not os.path.lexists(final):
            try_name(final)
        elif not (final.is_file() and os.access(final, os.W_OK)):
            raise UserError(f"{quoted(path)} is not a writable file: choose another name")
        with nameless_file(final.parent) as file:
            yield file
            with copied_to_part(file, final.parent) as part:
                with suppress(OSError):  # there may be no older file, or no modes on this disk
                    shutil.copymode(final, part)
                try:
                    replace_patiently(part, final)
                except OSError as error:
                    if not keep_if_busy:
                        raise
                    kept = take_free_name(part, final)
                    raise UserError(
                        f"{quoted(path)} is busy ({error.strerror}), so this went to {quoted(kept)}"
                    ) from error


def try_name(path: Path) -> None:
    """Raise an OSError if no file can have this name. Only the disk itself knows its rules."""
    with TemporaryDirectory(dir=path.parent, prefix=".", ignore_cleanup_errors=True) as aside:
        Path(aside, path.name).touch()


def write_new(wanted: Path, data: bytes | Callable[[BinaryIO], object]) -> Path:
    """Make a file at `wanted`, or at the first free name-2, name-3…, and return its path.

    `data` is its bytes, or a function that writes them.
    """
    with explained(wanted):
        wanted.parent.mkdir(parents=True, exist_ok=True)
        with nameless_file(wanted.parent) as file:
            if callable(data):
                data(file)
            else:
                file.write(data)
            with copied_to_part(file, wanted.parent) as part:
                return take_free_name(part, wanted)


@contextmanager
def copied_to_part(file: BinaryIO, folder: Path) -> Iterator[Path]:
    """A hidden copy of a file, safely on the disk, which is gone afterwards."""
    with suppress(OSError):
        for left in folder.glob(".ripples-*.part"):
            if time.time() - left.stat().st_mtime > STALE:
                left.unlink()
    part = folder / f".ripples-{os.urandom(6).hex()}.part"
    try:
        with part.open("xb") as copy:
            file.seek(0)
            shutil.copyfileobj(file, copy)
            copy.flush()
            os.fsync(copy.fileno())
        yield part
    finally:
        with suppress(OSError):
            part.unlink()


def replace_patiently(part: Path, final: Path) -> None:
    for pause in PAUSES:
        with suppress(PermissionError):
            part.replace(final)
            return
        time.sleep(pause)
    part.replace(final)


def take_free_name(part: Path, wanted: Path) -> Path:
    path, numbers = wanted, count(2)
    while not take_name(part, path):
        path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    return path


def take_name(part: Path, path: Path) -> bool:
    """Give a part this name, unless a file has it."""
    try:
        path.hardlink_to(part)  # unlike a rename, this cannot replace a file that just appeared
    except OSError:  # the name is taken, or this is a memory stick, which has no links
        if os.path.lexists(path):
            return False
        part.rename(path)
    return True
