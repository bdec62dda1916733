"""Draws any scene's frames, with the renderer that they need."""

from functools import cached_property
from typing import TYPE_CHECKING

import moderngl

from ripples.frame import Frame, Size
from ripples.render.gl import Target
from ripples.render.pool.renderer import PoolRenderer
from ripples.render.renderer import Renderer

if TYPE_CHECKING:
    from PIL.Image import Image


class Studio:
    """Renderers keep textures for one picture size, so each size in steady use has a studio."""

    def __init__(
        self, gl: moderngl.Context, photo: "Image | None" = None, live: bool = False
    ) -> None:
        """A `live` studio may draw more coarsely, to keep up with a window."""
        self._gl, self.photo, self._live = gl, photo, live
        self.foot = 0  # pixels of deck to keep below a pool
        self._film: Target | None = None

    @cached_property
    def _pool(self) -> PoolRenderer:
        return PoolRenderer(self._gl)

    @cached_property
    def _sea(self) -> Renderer:
        from ripples.render.sea.renderer import SeaRenderer

        return SeaRenderer(self._gl, self._live)

    def renderer_for(self, frame: object) -> Renderer:
        if not isinstance(frame, Frame):
            return self._sea
        vars(self).pop("_sea", None)  # it holds far more memory than the pool's
        self._pool.photo, self._pool.foot = self.photo, self.foot
        return self._pool

    def paint(self, frame: object, target: Target) -> None:
        self.renderer_for(frame).draw(frame, target.framebuffer, target.texture.size)

    def photograph(self, frame: object, pixels: Size) -> "Image":
        from PIL import Image

        if not self._film or self._film.texture.size != pixels:
            self._film = Target(self._gl, pixels, "f1")
        self.paint(frame, self._film)
        bottom_up = self._film.framebuffer.read(components=4)
        return Image.frombytes("RGB", pixels, bottom_up, "raw", "RGBX", 0, -1)
