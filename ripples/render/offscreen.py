"""OpenGL with no window."""

import mmap
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING, Any

import moderngl

from ripples.errors import UserError
from ripples.frame import Size
from ripples.render.gl import NEEDS_OPENGL, is_software
from ripples.render.pacing import Quality
from ripples.render.renderers import Renderers

if TYPE_CHECKING:
    from PIL.Image import Image

BYTES_PER_PIXEL = 48  # that a software renderer needs for a picture, at most

# A context belongs to one thread, and displaces any other on it. With a thread of their own,
# pictures can be asked for from any thread, and beside a window that the caller has open.
drawing_thread = ThreadPoolExecutor(1, "ripples-drawing")


def open_context() -> moderngl.Context:
    """An OpenGL context for this thread, which needs no display."""
    linux = sys.platform == "linux"  # where the default backend would connect to display :0
    settings: dict[str, Any] = {"backend": "egl"} if linux else {}
    try:
        gl = moderngl.create_context(330, standalone=True, **settings)
    except Exception as error:  # glcontext raises nothing narrower
        advice = ", or install Mesa's EGL (libegl1 and libgl1)" if linux else ""
        raise UserError(f"OpenGL did not start ({error}). {NEEDS_OPENGL}{advice}") from error
    gl.gc_mode = "auto"
    return gl


@cache
def drawing_context() -> moderngl.Context:
    """The drawing thread's context."""
    store = moderngl._store  # type: ignore[attr-defined]
    callers = store.default_context
    gl = open_context()
    store.default_context = callers  # so that `moderngl.get_context` never gives ours away
    gl.gc_mode = "context_gc"  # the garbage collector may run on any thread, and `gl.gc` does not
    return gl


class Photographer:
    """Turns one scene's frames into Pillow images, from any thread."""

    def __init__(self, photo: "Image | None" = None, quality: Quality = "high") -> None:
        """With no frame rate to follow, "auto" is "high" on a GPU and "medium" without one."""
        self._gl = drawing_thread.submit(drawing_context).result()
        if quality == "auto":
            quality = "medium" if drawing_thread.submit(is_software, self._gl).result() else "high"
        self._renderers = drawing_thread.submit(Renderers, self._gl, photo, quality).result()
        self._pixels: Size | None = None

    def photograph(self, frame: object, pixels: Size) -> "Image":
        try:
            if pixels != self._pixels:
                check_memory(pixels[0] * pixels[1] * BYTES_PER_PIXEL)
                self._pixels = pixels
            return drawing_thread.submit(self._draw, frame, pixels).result()
        except MemoryError as error:
            size = "{}×{}".format(*pixels)
            raise UserError(f"a picture of {size} needs more memory: ask for less") from error

    def _draw(self, frame: object, pixels: Size) -> "Image":
        self._gl.gc()
        picture = self._renderers.photograph(frame, pixels)
        if self._gl.error == "GL_OUT_OF_MEMORY":
            raise MemoryError
        return picture


def check_memory(size: int) -> None:
    """Ask for memory and hand it back untouched, as Mesa crashes when it is refused some."""
    try:
        mmap.mmap(-1, size).close()
    except OSError as error:
        raise MemoryError from error
