"""Saves pictures from the window without making it wait."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from io import BytesIO
from typing import TYPE_CHECKING

from ripples.errors import UserError

if TYPE_CHECKING:
    from PIL.Image import Image


def save(picture: "Image") -> str:
    """Save under a new name in the user's pictures, and say how it went."""
    from platformdirs import user_pictures_path

    from ripples.export.files import write_new

    png = BytesIO()
    picture.save(png, "PNG")
    wanted = user_pictures_path() / "Ripples" / f"ripples-{datetime.now():%Y-%m-%d-%H%M%S}.png"
    try:
        return f"Saved {write_new(wanted, png.getvalue())}"
    except UserError as error:
        return f"Not saved: {error}"


class Snapshots:
    """A queue of pictures. Python finishes it before it exits, so quitting loses none."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1)
        self._pending: list[Future[str]] = []

    def add(self, picture: "Image") -> None:
        self._pending.append(self._worker.submit(save, picture))

    def news(self) -> Iterator[str]:
        while self._pending and self._pending[0].done():
            yield self._pending.pop(0).result()
