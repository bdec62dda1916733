"""The floor as it looks through flat water: a map with a texel for each pixel.

Its colour holds the tiles or pebbles and all that has sunk. Its alpha is the share of the sun that
no wall, nest or lily keeps off. The water refracts it, shadows and all.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import moderngl

from ripples.layout import Rectangle
from ripples.render.gl import Target, blending
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.grades import Grade
from ripples.render.pool.kinds import Kind
from ripples.water.shapes import Box, union

if TYPE_CHECKING:
    from PIL.Image import Image

KEEP = moderngl.ZERO, moderngl.ONE
INTO_COLOUR = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA, *KEEP
INTO_ALPHA = *KEEP, moderngl.ZERO, moderngl.ONE_MINUS_SRC_ALPHA
GATHERED = 6  # frames by which a new wall's shadow may lag behind it
RGB565, ITS_STEPS = 0x8D62, (1 / 31, 1 / 63, 1 / 31)


class Floor:
    """What never moves is painted once. A copy of that takes what moves, and is then wiped."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._bare = Target(canvas.gl, canvas.map_pixels, "f1", smooth=True)
        self._painted = self._edited = False  # ever; in the last frame
        self._waiting: list[Box] = []
        self._marked_by: Sequence[Kind] = ()

    def regrade(self, grade: Grade) -> None:
        """Make the copy, and a small map of the shade for sight.frag."""
        canvas, gl = self._canvas, self._canvas.gl
        self._steps = ITS_STEPS if grade.lean else (0, 0, 0)
        self._gathered = GATHERED if grade.lean else 1
        live = gl.texture(canvas.map_pixels, 4, internal_format=RGB565 if grade.lean else None)
        live.filter = (moderngl.NEAREST if grade.lean else moderngl.LINEAR,) * 2
        live.repeat_x = live.repeat_y = False
        self._live, self._shade = gl.framebuffer([live]), canvas.new_map(min(grade.detail, 3), "f1")
        canvas.share(floor_map=live, shade=self._shade.texture)
        if self._painted:
            self._copy(self._live.viewport)

    def repaint(self, box: Box | None, still: Sequence[Kind]) -> None:
        """Paint a box of cells afresh, if this frame has one.

        At a lean grade, the boxes of a drag are gathered for a few frames and painted as one.
        """
        self._waiting += [box] if box else []
        dragging, self._edited = self._edited and box is not None, box is not None
        if self._waiting and not (dragging and len(self._waiting) < self._gathered):
            self._paint(union(self._waiting), still)
            self._waiting.clear()

    def _paint(self, box: Box, still: Sequence[Kind]) -> None:
        canvas = self._canvas
        self._bare.framebuffer.scissor = scissor = canvas.map_scissor(box)
        canvas.paint_map("floor", self._bare.framebuffer)
        for kind in still:
            if kind.traits.sunk:
                with blending(canvas.gl, INTO_COLOUR):
                    kind.paint()
            elif kind.traits.shadow:
                with blending(canvas.gl, INTO_ALPHA):
                    kind.cast_shadow()
        self._painted = True
        self._copy(scissor)

    def wipe(self) -> None:
        """Take off what moves. Call it before the things are placed for the next frame."""
        self._live.use()
        for kind in self._marked_by:
            kind.erase(bare=self._bare.texture, steps=self._steps)
        self._marked_by = ()

    def draw(self, moving: Sequence[Kind]) -> None:
        """Put on it those of these things that are under the water."""
        self._marked_by = [kind for kind in moving if kind.traits.sunk]
        self._live.use()
        with blending(self._canvas.gl, INTO_COLOUR):
            for kind in self._marked_by:
                kind.paint()

    def _copy(self, scissor: Rectangle) -> None:
        paint, bare = self._canvas.paint_map, self._bare.texture
        self._live.scissor = scissor
        paint("bare_floor", self._live, bare=bare, steps=self._steps)
        self._live.scissor = self._live.viewport
        paint("stretch", self._shade.framebuffer, map=bare)

    def lay_photo(self, photo: "Image") -> None:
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
