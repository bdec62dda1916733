"""What the window saves of a scene: pictures, clips, handouts and traces. Pillow loads on use."""

import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING

from ripples.clock import SECOND
from ripples.frame import Frame, Size, Table
from ripples.hud import Hud
from ripples.render.gl import is_software
from ripples.render.renderers import Renderers
from ripples.scenes.plan import Plan
from ripples.store.files import write_new
from ripples.store.folders import picture_path, scenes_folder
from ripples.window.display import Display
from ripples.window.render_worker import in_worker, photograph
from ripples.window.tasks import Tasks

if TYPE_CHECKING:
    from PIL.Image import Image

    from ripples.export.clips import Shot

CLIP_SIDE, CLIP_FPS, LONGEST_CLIP = 640, 25, 120  # pixels; frames a second; seconds
CLIP_MB = 10
TIME_RATIO = 2  # a frame of the clip may take one part in this many of the window's own
BACKLOG = 25  # frames that may wait to be encoded; past that, the last one is held for longer


def picture_taker(
    display: Display, renderers: Renderers, frame: object, pixels: Size
) -> Callable[[], str]:
    """Make a task that saves this frame at the best grade. Only a GPU draws that in a moment."""
    given = frame, pixels, renderers.photo, renderers.photo_strength
    if isinstance(frame, Frame) and not is_software(display.gl):
        taken, develop = photograph(display.gl, *given), None
    else:
        develop = in_worker(display.spare_context, photograph, *given)

    def save() -> str:
        picture = develop() if develop else taken
        return f"Saved {write_new(picture_path('.png'), lambda file: picture.save(file, 'PNG'))}"

    return save


def save_handout(title: str, frame: Frame, hud: Hud) -> str:
    from ripples.export.handout import handout

    page = handout(title, frame, hud)
    return (
        f"Saved {write_new(picture_path('.png'), partial(page.save, format='PNG', dpi=(300, 300)))}"
    )


def save_traces(plan: Plan, seconds: Table, heights: Table) -> str:
    from ripples.export.numbers import write_rows

    writer = partial(write_rows, rows=zip(seconds, heights, strict=True), plan=plan)
    return f"Saved {write_new(scenes_folder() / picture_path('.csv').name, writer)}"


class Recording:
    """A GIF that is encoded as it is filmed. It keeps its size, whatever becomes of the window."""

    def __init__(self, display: Display, view: Size, tasks: Tasks) -> None:
        shrink = min(CLIP_SIDE / max(view), 1)
        self._pixels = max(round(view[0] * shrink), 1), max(round(view[1] * shrink), 1)
        self._renderers = Renderers(display.gl, quality="auto")
        self._queue: SimpleQueue[tuple[Image | None, Fraction]] = SimpleQueue()
        self._elapsed, self._taken = 0, -1  # nanoseconds; the number of the last frame
        self._writer = tasks.start(self._write, saves=True)

    @property
    def status(self) -> str:
        return f"Recording {self._elapsed // SECOND} s. G stops"

    @property
    def over(self) -> bool:
        return self._writer.future.done() or self._elapsed >= LONGEST_CLIP * SECOND

    def film(self, frame: object, like: Renderers, nanoseconds: int) -> None:
        """Let time pass, and take a picture if one is due."""
        if self._taken >= 0:
            self._elapsed += min(nanoseconds, SECOND)
        due, renderers = self._elapsed * CLIP_FPS // SECOND, self._renderers
        if due > self._taken and self._queue.qsize() < BACKLOG:
            renderers.photo, renderers.photo_strength = like.photo, like.photo_strength
            self._taken, start = due, time.perf_counter()
            self._queue.put((renderers.photograph(frame, self._pixels), Fraction(due, CLIP_FPS)))
            renderers.pace(TIME_RATIO * (time.perf_counter() - start), 60)

    def stop(self) -> None:
        self._queue.put((None, Fraction(self._elapsed * CLIP_FPS // SECOND + 1, CLIP_FPS)))

    def _write(self) -> str:
        from ripples.export.clips import write_clip

        writer = partial(write_clip, kind=".gif", shots=self._shots(), max_mb=CLIP_MB)
        return f"Saved {write_new(picture_path('.gif'), writer)}"

    def _shots(self) -> "Iterator[Shot]":
        from ripples.export.clips import Shot

        picture, start = self._queue.get()
        while picture:
            following, end = self._queue.get()
            yield Shot(picture, start, end)
            picture, start = following, end
