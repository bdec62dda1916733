"""Draws a frame of the pool.

    heights → slopes → surface → water → splashes → things → land → ducks
    └─ once a cell ─┘  2× finer  every pixel

Each pass does its work at the lowest resolution that hides it. The floor, the land and the sky
never move, so they are painted once for each picture size.
"""

from typing import TYPE_CHECKING

import moderngl
import numpy as np

from ripples.frame import Frame, Point, Size, Table
from ripples.layout import Layout
from ripples.palette import RAMPS
from ripples.render.gl import PLAIN_OVER, Pass, Sprites, Target, Uniforms, blending
from ripples.render.glsl import constant
from ripples.render.pool.exposure import expose, shrunk
from ripples.render.pool.things import ThingsRenderer

if TYPE_CHECKING:
    from PIL.Image import Image

TILES_ACROSS = 18  # the pool's shorter side
RIM_COVER = 0.34  # tiles in from the grid's edge that the rim hides all the way round
RIM_REACH = 0.48  # and that its round corners reach
WALL_ROWS = int(constant("pool/pool.glsl", "WALL_ROWS"))
OPEN_FLOOR = 4  # tiles that the floor runs on past an open edge, which hides the walls and the band
SPLASH_PARTS = 10  # a crown and nine droplets
SKY_SIZE = (256, 256)
FEWEST = 64  # cells a side, below which a grid is not shrunk to suit a small picture
FAINTEST = 0.004  # in the height and intensity views, lower waves are not brightened further
PER_PIXEL = ("water", "photo", "stretch")


class PoolRenderer:
    """See `Renderer`. Set `photo` to lay a picture on the floor, and `margins` as in `Layout`."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self.photo: Image | None = None
        self.margins = (0, 0)
        self._passes: dict[str, Pass] = {}
        self._copy = Pass(gl, "copy.frag")
        self._things = ThingsRenderer(gl)
        self._splashes = Sprites(
            gl, "pool/splash.vert", "pool/splash.frag", 3 * SPLASH_PARTS, splash=4
        )
        self._sky = Target(gl, SKY_SIZE, "f4", channels=1, smooth=True)
        Pass(gl, "pool/sky.frag").draw(self._sky.framebuffer, span=(-1, -1, 1, 1))
        self._prepared: tuple[Layout, bool] | None = None
        self._photo_laid: Image | None = None

    def point_at(self, pixel: Point, pixels: Size) -> Point:
        """Kept near the pool, as a drag out of a tiny window can cross a million cells."""
        reach = 4.0 * max(self._layout.grid)
        x, y = Layout(pixels, self._layout.grid, self.margins).cell_at(pixel)
        return min(max(x, -reach), reach), min(max(y, -reach), reach)

    def pace(self, seconds: float) -> None:
        """The pool is always drawn in full."""

    def draw(self, frame: Frame, into: moderngl.Framebuffer, pixels: Size) -> None:
        layout = Layout(pixels, frame.grid, self.margins)
        if self._prepared != (layout, frame.open_edges) or self.photo is not self._photo_laid:
            self._prepare(layout, frame.open_edges)
        self._things.follow(frame)
        if frame.intensity is None:
            self._shape_surface(frame)
            shader = "photo" if self.photo else "water"
        else:
            self._chart(frame, np.sqrt(shrunk(frame.intensity, self._stride)))
            shader = "stretch"
        into.viewport = (0, 0, *pixels)
        open_water = self._things.open_water
        into.scissor = layout.scissor(open_water) if open_water else self._within_rim
        self._run(shader, into, self._in_view | self._glazes, surface=self._surface.texture)
        into.scissor = self._within_rim
        with blending(self._gl):
            self._splashes.fill(frame.scenery.splashes)
            self._splashes.draw(parts=SPLASH_PARTS, **self._shape)
            self._things.draw(frame)
        with blending(self._gl, PLAIN_OVER):
            self._draw_land(into)
        into.scissor = into.viewport
        with blending(self._gl):
            self._things.draw_ducks(frame)

    def _shape_surface(self, frame: Frame) -> None:
        heights = frame.heights if frame.wakes is None else frame.heights + frame.wakes
        wavelength = frame.wavelength / self._stride
        expose(shrunk(heights, self._stride), frame.roughness, wavelength, self._exposed)
        self._heights.texture.write(self._exposed)
        self._paint(
            "slopes",
            self._slopes,
            heights=self._heights.texture,
            shade=self._things.shade.texture,
            sky=self._sky.texture,
            skylight=0.0 if self.photo else 1.0,
        )
        self._things.draw_shadows(frame)
        self._paint("surface", self._surface, slopes=self._slopes.texture)

    def _chart(self, frame: Frame, amplitudes: Table) -> None:
        """Heights or amplitudes, against the amplitude that is typical of the pool."""
        values = shrunk(frame.heights, self._stride) if frame.view == "height" else amplitudes
        typical = 1.6 * max(float(amplitudes.mean()), FAINTEST)
        self._values.texture.write(values / np.float32(typical))
        self._paint(
            "chart",
            self._surface,
            values=self._values.texture,
            shallow=self._things.layer("shallow"),
            ramp=RAMPS[frame.view],
            signed_values=frame.view == "height",
        )

    def _paint(self, name: str, target: Target, **inputs: object) -> None:
        """Run a pass over a texture that spans the grid."""
        self._run(name, target.framebuffer, self._on_grid, **inputs)

    def _run(
        self, name: str, into: moderngl.Framebuffer, shape: Uniforms, **inputs: object
    ) -> None:
        if name not in self._passes:
            vertex = "pool/water.vert" if name in PER_PIXEL else "cover.vert"
            self._passes[name] = Pass(self._gl, f"pool/{name}.frag", vertex)
        self._passes[name].draw(into, **{**shape, **inputs})

    def _prepare(self, layout: Layout, open_edges: bool) -> None:
        """Make the textures for a new grid or picture size, and paint the ones that never move."""
        gl, self._layout = self._gl, layout
        (columns, rows), (width, height) = layout.grid, layout.pixels
        self._tile = min(layout.grid) / TILES_ACROSS
        beyond = OPEN_FLOOR if open_edges or self.photo else 0
        rim_back, pixel = RIM_REACH if open_edges else 0.0, 1 / layout.scale
        self._within_rim = layout.inside((RIM_COVER - rim_back) * self._tile - pixel)
        self._clear_of_rim = layout.inside((RIM_REACH - rim_back) * self._tile + pixel)
        half_floor = [round(cells / self._tile / 2) - 1 + beyond for cells in layout.grid]
        self._shape: dict[str, object] = {
            "grid": layout.grid,
            "tile": self._tile,
            "pixel": pixel,
            "half_floor": half_floor,
            "beyond": beyond,
            "span": (span := (*layout.cell_at((0, height)), *layout.cell_at((width, 0)))),
        }

        # The water's own passes see a grid with no more cells than the picture can show.
        self._stride = stride = max(min(int(pixel), min(layout.grid) // FEWEST), 1)
        shown = columns // stride, rows // stride
        shrink = np.divide(shown * 2, layout.grid * 2)
        coarse = self._shape | {"grid": shown, "tile": self._tile / stride, "pixel": pixel / stride}
        self._in_view = coarse | {"span": np.add(span, 0.5) * shrink - 0.5}
        self._on_grid = coarse | {"span": whole(shown)}

        def scaled(factor: float) -> Size:
            return max(round(columns * factor), 1), max(round(rows * factor), 1)

        detail = min(layout.scale, max(2, layout.scale / 4))  # texels to a cell
        self._heights = Target(gl, shown, "f4", channels=1)
        self._values = Target(gl, shown, "f4", channels=1, smooth=True)
        self._exposed = np.empty(shown[::-1], np.float32)
        self._slopes = Target(gl, shown, "f4")
        self._surface = Target(gl, scaled(detail), "f4", smooth=True)
        self._land = Target(gl, layout.pixels, "f1")
        self._run("land", self._land.framebuffer, self._shape, beyond=rim_back)
        on_grid = self._shape | {"span": whole(layout.grid)}
        self._things.prepare(layout, shown, self._land.texture, on_grid, self._shape)
        if self.photo:
            self._lay_photo(self.photo, scaled(layout.scale), half_floor)
        else:
            x, y = (tiles + WALL_ROWS for tiles in half_floor)
            floor = Target(gl, (2 * x, 2 * y), "f4")
            self._run("floor", floor.framebuffer, self._shape, span=(-x, -y, x, y))
            self._glazes = {"glazes": floor.texture, "glaze_tiles": (2 * x, 2 * y)}
        self._prepared, self._photo_laid = (layout, open_edges), self.photo

    def _lay_photo(self, photo: "Image", pixels: Size, half_floor: list[int]) -> None:
        """Cut the picture to the pool's shape, at a texel to a pixel."""
        from PIL import ImageOps

        texture = Target(self._gl, pixels, "f1", smooth=True).texture
        texture.write(ImageOps.fit(photo, pixels).tobytes("raw", "RGBX"))
        across = (cells / self._tile for cells in self._layout.grid)
        tiles = [  # stretched as in to_lattice
            n * half / (n / 2 + OPEN_FLOOR - 1) for n, half in zip(across, half_floor, strict=True)
        ]
        self._glazes = {"glazes": texture, "glaze_tiles": tuple(tiles)}

    def _draw_land(self, into: moderngl.Framebuffer) -> None:
        """Lay the land over the four strips where there is any."""
        (width, height), (x, y, across, up) = self._layout.pixels, self._clear_of_rim
        for strip in (
            (0, 0, width, y),
            (0, y + up, width, height - y - up),
            (0, y, x, up),
            (x + across, y, width - x - across, up),
        ):
            into.scissor = strip
            self._copy.draw(into, picture=self._land.texture)


def whole(grid: Size) -> tuple[float, ...]:
    """The span of a viewport that shows a grid and nothing else."""
    return -0.5, -0.5, grid[0] - 0.5, grid[1] - 0.5
