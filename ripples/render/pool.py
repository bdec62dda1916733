"""Draws a frame of the pool.

    heights → slopes → surface → water → splashes → land
    └─ once a cell ─┘  2× finer  every pixel

Each pass does its work at the lowest resolution that hides it. The floor, the land and the sky
never move, so they are painted once for each picture size.
"""

import moderngl
import numpy as np

from ripples.frame import Frame, Size
from ripples.render.exposure import expose
from ripples.render.gl import Pass, Target, blending, load_program, refill, set_uniforms
from ripples.render.layout import Layout

TILES_ACROSS = 18  # the pool's shorter side
RIM_COVER = 0.34  # tiles in from the grid's edge that the rim hides all the way round
RIM_REACH = 0.48  # and that its round corners reach
WALL_ROWS = 3  # as in pool.glsl
SPLASH_PARTS = 10  # a crown and nine droplets
SKY_SIZE = (256, 256)

Span = tuple[float, float, float, float]  # the cells at a viewport's first and last corners


class PoolRenderer:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._passes = {
            name: Pass(gl, f"{name}.frag")
            for name in ("slopes", "surface", "floor", "land", "copy")
        }
        self._passes["water"] = Pass(gl, "water.frag", "water.vert")
        self._splash_data = gl.buffer(reserve=16, dynamic=True)
        self._splashes = gl.vertex_array(
            load_program(gl, "splash.vert", "splash.frag"), [(self._splash_data, "4f", "splash")]
        )
        self._sky = Target(gl, SKY_SIZE, "f4", channels=1, smooth=True)
        Pass(gl, "sky.frag").draw(self._sky.framebuffer, span=(-1, -1, 1, 1))
        self._layout: Layout | None = None

    def draw(self, frame: Frame, into: moderngl.Framebuffer, pixels: Size) -> None:
        layout = Layout(pixels, frame.grid)
        if layout != self._layout:
            self._prepare(layout)
        self._shape_surface(frame)
        into.viewport = (0, 0, *pixels)
        left, top = layout.margins(RIM_COVER * self._tile)
        into.scissor = (left, top, pixels[0] - 2 * left, pixels[1] - 2 * top)
        self._run(
            "water", into, self._span, surface=self._surface.texture, glazes=self._floor.texture
        )
        with blending(self._gl):
            self._draw_splashes(frame)
            self._draw_land(into, layout)
        into.scissor = into.viewport

    def _shape_surface(self, frame: Frame) -> None:
        expose(frame.heights, self._exposed)
        self._heights.texture.write(self._exposed)
        self._paint("slopes", self._slopes, heights=self._heights.texture, sky=self._sky.texture)
        self._paint("surface", self._surface, slopes=self._slopes.texture)

    def _paint(self, name: str, target: Target, **inputs: object) -> None:
        """Run a pass over a texture that spans the grid."""
        self._run(name, target.framebuffer, self._grid_span, **inputs)

    def _run(self, name: str, into: moderngl.Framebuffer, span: Span, **inputs: object) -> None:
        self._passes[name].draw(into, span=span, **inputs, **self._shape)

    def _prepare(self, layout: Layout) -> None:
        """Make the textures for a new grid or picture size, and paint the ones that never move."""
        gl, self._layout = self._gl, layout
        (columns, rows), (width, height) = layout.grid, layout.pixels
        self._tile = min(layout.grid) / TILES_ACROSS
        half_floor = [round(cells / self._tile / 2) - 1 for cells in layout.grid]
        self._shape = {
            "grid": layout.grid,
            "tile": self._tile,
            "pixel": 1 / layout.scale,
            "half_floor": half_floor,
        }
        self._grid_span = (-0.5, -0.5, columns - 0.5, rows - 0.5)
        self._span = (*layout.cell_at((0, height)), *layout.cell_at((width, 0)))

        def scaled(factor: float) -> Size:
            return max(round(columns * factor), 1), max(round(rows * factor), 1)

        detail = min(layout.scale, max(2, layout.scale / 4))  # texels to a cell
        self._heights = Target(gl, layout.grid, "f4", channels=1)
        self._exposed = np.empty((rows, columns), np.float32)
        self._slopes = Target(gl, layout.grid, "f4")
        self._surface = Target(gl, scaled(detail), "f4", smooth=True)
        x, y = (tiles + WALL_ROWS for tiles in half_floor)
        self._floor = Target(gl, (2 * x, 2 * y), "f4")
        self._land = Target(gl, layout.pixels, "f1")
        self._run("floor", self._floor.framebuffer, (-x, -y, x, y))
        self._run("land", self._land.framebuffer, self._span)

    def _draw_splashes(self, frame: Frame) -> None:
        if len(frame.splashes):
            vertices = frame.splashes.repeat(3 * SPLASH_PARTS, axis=0)  # quicker than instancing
            refill(self._splash_data, vertices.tobytes())
            set_uniforms(self._splashes.program, span=self._span, parts=SPLASH_PARTS, **self._shape)
            self._splashes.render(vertices=len(vertices))

    def _draw_land(self, into: moderngl.Framebuffer, layout: Layout) -> None:
        """Lay the land over the four strips where there is any."""
        width, height = layout.pixels
        x, y = layout.margins(RIM_REACH * self._tile + 1 / layout.scale)
        for strip in (
            (0, 0, width, y),
            (0, height - y, width, y),
            (0, y, x, height - 2 * y),
            (width - x, y, x, height - 2 * y),
        ):
            into.scissor = strip
            self._run("copy", into, self._span, picture=self._land.texture)
