"""Draws a frame of the pool.

    heights → blur → slopes → surface → water → splashes → land
    └──── once a cell ──────┘  2× finer  every pixel

Each pass does its work at the lowest resolution that hides it. The floor, the land and the sky
never move, so they are painted once for each picture size.
"""

import moderngl

from ripples.frame import Frame, Size
from ripples.render.exposure import blur_weights
from ripples.render.gl import Pass, Target, blending, load_program, refill, set_uniforms
from ripples.render.layout import Layout

TILES_ACROSS = 18  # the pool's shorter side
RIM_REACH = 0.6  # tiles that the land may cover of the pool's edge, round corners included
SKY_SIZE = (256, 256)

Span = tuple[float, float, float, float]  # the cells at a viewport's first and last corners


class PoolRenderer:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._passes = {
            name: Pass(gl, f"{name}.frag")
            for name in ("blur", "slopes", "surface", "water", "floor", "land", "copy")
        }
        self._splash_data = gl.buffer(reserve=16, dynamic=True)
        self._splashes = gl.vertex_array(
            load_program(gl, "splash.vert", "splash.frag"), [(self._splash_data, "4f/i", "splash")]
        )
        self._sky = Target(gl, SKY_SIZE, "f2", channels=1, smooth=True)
        Pass(gl, "sky.frag").draw(self._sky.framebuffer, span=(-1, -1, 1, 1))
        self._layout: Layout | None = None

    def draw(self, frame: Frame, into: moderngl.Framebuffer, pixels: Size) -> None:
        layout = Layout(pixels, frame.grid)
        if layout != self._layout:
            self._prepare(layout)
        self._shape_surface(frame)
        into.viewport = (0, 0, *pixels)
        left, top = layout.margins()
        into.scissor = (left, top, pixels[0] - 2 * left, pixels[1] - 2 * top)
        self._run(
            "water", into, self._span, surface=self._surface.texture, tiles=self._floor.texture
        )
        with blending(self._gl):
            self._draw_splashes(frame, layout)
            self._draw_land(into, layout)
        into.scissor = into.viewport

    def _shape_surface(self, frame: Frame) -> None:
        heights, half_blurred = self._heights.texture, self._half_blurred.texture
        heights.write(frame.heights)
        across, down = blur_weights(frame.heights)
        self._paint("blur", self._half_blurred, heights=heights, direction=(1, 0), weights=across)
        self._paint("blur", self._heights, heights=half_blurred, direction=(0, 1), weights=down)
        self._paint("slopes", self._slopes, heights=heights)
        self._paint("surface", self._surface, slopes=self._slopes.texture, sky=self._sky.texture)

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
        self._shape = {"grid": layout.grid, "tile": self._tile, "pixel": 1 / layout.scale}
        self._grid_span = (-0.5, -0.5, columns - 0.5, rows - 0.5)
        self._span = (*layout.cell_at((0, height)), *layout.cell_at((width, 0)))

        def scaled(factor: float) -> Size:
            return max(round(columns * factor), 1), max(round(rows * factor), 1)

        detail = min(layout.scale, max(2, layout.scale / 4))  # texels to a cell
        self._heights = Target(gl, layout.grid, "f4", channels=1)
        self._half_blurred = Target(gl, layout.grid, "f4", channels=1)
        self._slopes = Target(gl, layout.grid, "f4")
        self._surface = Target(gl, scaled(detail), "f2", smooth=True)
        self._floor = Target(gl, scaled(layout.scale), "f1", smooth=True)
        self._land = Target(gl, layout.pixels, "f1")
        self._paint("floor", self._floor)
        self._run("land", self._land.framebuffer, self._span)

    def _draw_splashes(self, frame: Frame, layout: Layout) -> None:
        if len(frame.splashes):
            refill(self._splash_data, frame.splashes.tobytes())
            set_uniforms(self._splashes.program, span=self._span, pixel=1 / layout.scale)
            self._splashes.render(moderngl.TRIANGLE_STRIP, 4, instances=len(frame.splashes))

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
