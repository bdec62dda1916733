"""Drafts hold unsaved work. They live with the toy's own data, and not among the user's files."""

import os
from contextlib import suppress
from pathlib import Path

from ripples.errors import UserError
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.store.files import explained, replacing
from ripples.store.folders import data_folder, newest_first

OFFERED = "offered"  # an empty file, dated when unsaved work was last offered


def folder() -> Path:
    return data_folder() / "drafts"


def new_path(name: str) -> Path:
    """Each opening of a scene has its own draft, so two copies of the toy never share one."""
    return folder() / os.urandom(6).hex() / f"{name[:60]}.toml"


def is_draft(path: Path) -> bool:
    return path.parent.parent == folder()


def all_drafts() -> dict[Path, float]:
    return newest_first(folder(), "*/*.toml")


def write(path: Path, data: bytes) -> None:
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(data)


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
        path.parent.rmdir()


def discard_if_unchanged(path: Path, opened: Plan) -> None:
    """Remove a draft that was opened, unless another copy of the toy has added to it since."""
    with suppress(UserError):
        if is_draft(path) and read_plan(path) == opened:
            discard(path)


def to_offer() -> Path | None:
    """The newest draft, the first time that this is asked after it was written."""
    marker = folder() / OFFERED
    for path, changed in all_drafts().items():
        with suppress(OSError):
            if marker.exists() and marker.stat().st_mtime > changed:
                return None
            marker.touch()
        return path
    return None
