"""A GIF of the live scene, encoded on another thread as it is filmed."""

import time
from collections.abc import Iterator
from fractions import Fraction
from queue import SimpleQueue

import moderngl
from PIL.Image import Image

from ripples.clock import SECOND
from ripples.export.clips import Shot, write_gif
from ripples.frame import Size
from ripples.render.renderers import Renderers
from ripples.store.files import creating
from ripples.store.folders import picture_path
from ripples.window.chores import Chores

CLIP_SIDE, CLIP_FPS, LONGEST_CLIP = 640, 25, 120  # pixels; frames a second; seconds
SHARE = 2  # a frame of the clip may take one part in this many of the window's own
BACKLOG = 25  # frames that may wait to be encoded; past that, the last one is held for longer


class Recording:
    """A clip in the making. It keeps its first size, whatever becomes of the window."""

    def __init__(self, gl: moderngl.Context, view: Size, chores: Chores) -> None:
        shrink = min(CLIP_SIDE / max(view), 1)
        self._pixels = max(round(view[0] * shrink), 1), max(round(view[1] * shrink), 1)
        self._renderers = Renderers(gl, quality="auto")
        self._queue: SimpleQueue[tuple[Image | None, Fraction]] = SimpleQueue()
        self._elapsed, self._taken = 0, -1  # nanoseconds; the number of the last frame
        self._chores = chores
        self._writer = chores.start(chores.aside(self._write), failure="Not saved: ")

    @property
    def seconds(self) -> float:
        return self._elapsed / SECOND

    @property
    def over(self) -> bool:
        return self._writer not in self._chores.pending or self.seconds >= LONGEST_CLIP

    def advance(self, nanoseconds: int) -> None:
        self._elapsed += min(nanoseconds, SECOND) * (self._taken >= 0)

    def offer(self, frame: object, photo: Image | None) -> None:
        due = self._elapsed * CLIP_FPS // SECOND
        if due > self._taken and self._queue.qsize() < BACKLOG:
            self._renderers.photo, self._taken = photo, due
            start = time.perf_counter()
            self._queue.put(
                (self._renderers.photograph(frame, self._pixels), Fraction(due, CLIP_FPS))
            )
            self._renderers.pace(SHARE * (time.perf_counter() - start), 60)

    def stop(self) -> None:
        self._queue.put((None, Fraction(self._elapsed * CLIP_FPS // SECOND + 1, CLIP_FPS)))

    def _write(self) -> str:
        with creating(picture_path(".gif")) as (file, path):
            write_gif(file, self._shots())
        return f"Saved {path}"

    def _shots(self) -> Iterator[Shot]:
        picture, start = self._queue.get()
        while picture:
            following, end = self._queue.get()
            yield Shot(picture, start, end)
            picture, start = following, end
