"""Draws any scene's frames, with the renderer that they need."""

from typing import TYPE_CHECKING, Any

import moderngl
import numpy as np

from ripples.frame import Frame, Point, Size
from ripples.render.gl import Target
from ripples.render.pacing import Quality
from ripples.render.pool.caustics import trace
from ripples.render.pool.exposure import expose
from ripples.render.pool.renderer import PoolRenderer
from ripples.render.renderer import Renderer

if TYPE_CHECKING:
    from PIL.Image import Image


def compile_kernels() -> None:
    """Have Numba get ready all that a pool's picture may need. Any thread may call this."""
    expose(np.zeros((8, 8), np.float32), 0.0, 0.0)
    trace(np.zeros((8, 8, 4), np.float32), 1.0)


class Renderers:
    """The pool's renderer and the sea's, each made when it is first needed.

    They keep textures for one picture size, so each size in steady use should have its own.
    """

    def __init__(
        self, gl: moderngl.Context, photo: "Image | None" = None, quality: Quality = "high"
    ) -> None:
        self._gl, self._quality = gl, quality
        self.photo = photo  # lies on the floor of any pool
        self.photo_strength = 0.5  # of the water over it, from 0 to 1
        self.margins = (0, 0)  # pixels to keep free above and below a pool
        self._pool: PoolRenderer | None = None
        self._sea: Renderer | None = None
        self._film: Target | None = None

    def draw(self, frame: Any, into: moderngl.Framebuffer, pixels: Size) -> None:
        self._current = self._renderer_for(frame)
        self._current.draw(frame, into, pixels)

    def point_at(self, pixel: Point, pixels: Size) -> Point:
        """A pixel of the last picture drawn, in the units that its scene's actions use."""
        return self._current.point_at(pixel, pixels)

    def pace(self, seconds: float, refresh_rate: float) -> None:
        """Hear how long the last frame took, the wait for the screen included."""
        self._current.pace(seconds, refresh_rate)

    def photograph(self, frame: Any, pixels: Size) -> "Image":
        from PIL import Image

        if not self._film or self._film.texture.size != pixels:
            self._film = Target(self._gl, pixels, "f1")
        self.draw(frame, self._film.framebuffer, pixels)
        bottom_up = self._film.framebuffer.read(components=4)
        return Image.frombytes("RGB", pixels, bottom_up, "raw", "RGBX", 0, -1)

    def _renderer_for(self, frame: object) -> Renderer:
        if isinstance(frame, Frame):
            self._sea = None  # it holds far more memory than the pool's
            self._pool = self._pool or PoolRenderer(self._gl, self._quality)
            self._pool.photo, self._pool.margins = self.photo, self.margins
            self._pool.photo_strength = self.photo_strength
            return self._pool
        from ripples.render.sea.renderer import SeaRenderer

        self._sea = self._sea or SeaRenderer(self._gl, self._quality)
        return self._sea
