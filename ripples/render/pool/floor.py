"""The floor as it looks through flat water: a map with a texel for each pixel.

Its colour holds the tiles or pebbles and all that has sunk. Its alpha is the share of the sun that
no wall or floating thing keeps off. The water refracts it, shadows and all.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import moderngl

from ripples.render.gl import Target, blending
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.kinds import Kind
from ripples.water.shapes import Box

if TYPE_CHECKING:
    from PIL.Image import Image

KEEP = moderngl.ZERO, moderngl.ONE
INTO_COLOUR = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA, *KEEP
INTO_SUNLIGHT = *KEEP, moderngl.ZERO, moderngl.ONE_MINUS_SRC_ALPHA


class Floor:
    """What never moves is painted once. A copy of that takes what moves, and is then wiped."""

    def __init__(self, canvas: Canvas, photo: "Image | None") -> None:
        self._canvas = canvas
        self._bare = Target(canvas.gl, canvas.map_pixels, "f1")
        self._live: Target | None = None
        self._marked_by: Sequence[Kind] = ()
        if photo:
            self._lay_photo(photo)

    def repaint(self, box: Box, still: Sequence[Kind]) -> None:
        """Paint a box of cells afresh."""
        canvas, bare = self._canvas, self._bare
        bare.framebuffer.scissor = scissor = canvas.map_scissor(box)
        canvas.paint_map("floor", bare)
        self._mark(still)
        if self._live:
            self._live.framebuffer.scissor = scissor
            canvas.paint_map("copy", self._live, picture=bare.texture)
            self._live.framebuffer.scissor = self._live.framebuffer.viewport

    def wipe(self) -> None:
        """Take off what moves. Call it before the things are placed for the next frame."""
        if self._live:
            self._live.framebuffer.use()
            for kind in self._marked_by:
                kind.erase(picture=self._bare.texture)
        self._marked_by = ()

    def draw(self, moving: Sequence[Kind], smooth: bool) -> moderngl.Texture:
        """The floor with these things on it."""
        self._marked_by = [kind for kind in moving if kind.traits.sunk or kind.traits.shadow]
        if self._marked_by and not self._live:
            self._live = Target(self._canvas.gl, self._canvas.map_pixels, "f1")
            self._canvas.paint_map("copy", self._live, picture=self._bare.texture)
        floor = self._live or self._bare
        floor.framebuffer.use()
        self._mark(self._marked_by)
        floor.texture.filter = (moderngl.LINEAR if smooth else moderngl.NEAREST,) * 2
        return floor.texture

    def _mark(self, kinds: Sequence[Kind]) -> None:
        for kind in kinds:
            if kind.traits.sunk:
                with blending(self._canvas.gl, INTO_COLOUR):
                    kind.paint()
            elif kind.traits.shadow:
                with blending(self._canvas.gl, INTO_SUNLIGHT):
                    kind.cast_shadow()

    def _lay_photo(self, photo: "Image") -> None:
        """Cut the picture to the shape of the water, at a texel to a pixel."""
        from PIL import ImageOps

        canvas, layout = self._canvas, self._canvas.layout
        box = (-0.5, -0.5, layout.grid[0] - 0.5, layout.grid[1] - 0.5)
        if canvas.open_edges:
            box = (*layout.cell_at((0, 0)), *layout.cell_at(layout.pixels))
        width, height = (max(side, 1) for side in layout.scissor(box)[2:])
        texture = Target(canvas.gl, (width, height), "f1").texture
        texture.write(ImageOps.fit(photo, (width, height)).tobytes("raw", "RGBX"))
        canvas.share(photo=texture, photo_span=box)
