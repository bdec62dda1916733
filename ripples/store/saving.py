"""Saves a scene without losing anything that is already on the disk."""

import re
from pathlib import Path

from ripples.errors import UserError
from ripples.scenes.catalog import is_built_in, name_of
from ripples.scenes.plan import Plan
from ripples.scenes.reading import check_limits, check_size
from ripples.scenes.upgrading import as_format_1
from ripples.scenes.writing import format_plan
from ripples.store.drafts import is_draft
from ripples.store.files import replacing, write_new
from ripples.store.folders import scenes_folder


def save_scene(plan: Plan, origin: Path, opened: Plan) -> Path:
    """Save over `origin` only if it holds just what Ripples would write for `opened`.

    Otherwise it has comments, or another program has changed it, and the scene goes beside it.
    """
    data = encoded(plan)
    if is_built_in(origin) or is_draft(origin):
        return write_new(scenes_folder() / f"my-{name_of(origin).removeprefix('my-')}.toml", data)
    name = origin.stem if origin.suffix.lower() == ".txt" else origin.name  # Notepad adds .txt
    try:
        ours = (format_plan(written).encode() for written in (opened, as_format_1(opened)))
        if origin.is_file() and origin.read_bytes() in ours:
            with replacing(origin) as file:
                file.write(data)
            return origin
        return write_new(origin.with_name(name), data)
    except (OSError, UserError):  # a download or a shared folder may be read-only
        return write_new(scenes_folder() / name, data)


def save_as(plan: Plan, name: str) -> Path:
    """Save as a new file. Letters that some system allows in no file's name become dashes."""
    stem = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "-", name.removesuffix(".toml"))[:60].strip(" .")
    return write_new(scenes_folder() / f"{stem or 'scene'}.toml", encoded(plan))


def encoded(plan: Plan) -> bytes:
    """A file that could not be opened again is not written."""
    data = format_plan(plan).encode()
    try:
        check_size(data)
        check_limits(plan)
    except ValueError as error:
        raise UserError(str(error)) from error
    return data
