"""Draws a frame of the pool.

    heights → waves → surface → caustics ─┐
                      floor, sky ─────────┴→ water → bloom → land and things → splashes and rain

Each pass works at the lowest resolution that hides it, which the grade sets. The floor, the sky and
the land are painted once. docs/light.md tells the whole story.
"""

import math
from functools import cached_property
from typing import TYPE_CHECKING

import moderngl
import numpy as np

from ripples.frame import Frame, Point, Size
from ripples.layout import Layout
from ripples.render.gl import Sprites, Target, blending, is_software
from ripples.render.pacing import Pacer, Quality
from ripples.render.pool.canvas import PERIOD, Canvas
from ripples.render.pool.caustics import RayCaustics, SpotCaustics
from ripples.render.pool.chart import Chart
from ripples.render.pool.floor import Floor
from ripples.render.pool.grades import HARDWARE, SOFTWARE, Grade
from ripples.render.pool.surface import Surface
from ripples.render.pool.things import Things
from ripples.render.pool.water import FullWater, QuickWater
from ripples.water.shapes import EVERYWHERE

if TYPE_CHECKING:
    from PIL.Image import Image

SPLASH_PARTS = 10  # a crown and nine droplets
SKY_UNITS = 200  # the sky's map has the texels of a map that is this many units wide
STREAKS = 600  # of rain, in the air at once


class PoolRenderer:
    """Draws the pool at the grade that its pacer chooses. See `Renderer` and `Renderers`."""

    def __init__(self, gl: moderngl.Context, quality: Quality = "high") -> None:
        self._gl, software = gl, is_software(gl)
        self._pacer = Pacer(SOFTWARE if software else HARDWARE, quality, software)
        self.photo: Image | None = None
        self.photo_strength = 0.5
        self.margins = (0, 0)
        self._stage: Stage | None = None
        self._setting: tuple[Layout, bool, str] | None = None

    def point_at(self, pixel: Point, pixels: Size) -> Point:
        """Kept near the pool, as a drag out of a tiny window can cross a million cells."""
        reach = 4.0 * max(self._grid)
        x, y = Layout(pixels, self._grid, self.margins).cell_at(pixel)
        return min(max(x, -reach), reach), min(max(y, -reach), reach)

    def pace(self, seconds: float, refresh_rate: float = 60) -> None:
        self._pacer.hear(seconds, refresh_rate)

    def draw(self, frame: Frame, into: moderngl.Framebuffer, pixels: Size) -> None:
        self._grid = frame.grid
        look = "photo" if self.photo else frame.look
        setting = Layout(pixels, frame.grid, self.margins), frame.open_edges, look
        if not self._stage or setting != self._setting:
            self._stage = None  # frees its textures first
            self._stage, self._setting = Stage(Canvas(self._gl, *setting)), setting
        self._stage.lay_photo(self.photo)
        into.viewport = (0, 0, *pixels)
        strength = 2 * self.photo_strength if self.photo else 1.0
        self._stage.draw(frame, into, self._pacer.grade, strength)


class Stage:
    """The textures and passes for one pool, in one look, at one picture size."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._floor = canvas, Floor(canvas)
        self._photo: Image | None = None
        self._things = Things(canvas, self._floor)
        self._splashes = canvas.sprites("splash", "splash", 3 * SPLASH_PARTS, splash=4)
        self._grade: Grade | None = None
        self._chart: Chart | None = None

    def lay_photo(self, photo: "Image | None") -> None:
        if photo and photo is not self._photo:
            self._photo = photo
            self._floor.lay_photo(photo)
            self._things.stale.append(EVERYWHERE)

    def draw(self, frame: Frame, into: moderngl.Framebuffer, grade: Grade, strength: float) -> None:
        canvas, things, scenery = self._canvas, self._things, frame.scenery
        if grade != self._grade:
            self._regrade(grade)
        canvas.share(
            slopes=self._surface.slopes.texture,
            seconds=frame.seconds % PERIOD,
            clock=scenery.clock % PERIOD,
            lightning=scenery.lightning,
        )
        self._floor.wipe()
        things.follow(frame)
        if frame.intensity is None:
            self._surface.draw(frame, strength)
            caustics = self._caustics.draw(self._surface.slopes)
            things.cast_shadows(caustics.framebuffer)
            self._floor.draw(things.strokes)
            canvas.share(caustics=caustics.texture)
            self._water.draw(into, things.wet)
        else:
            self._surface.slopes.framebuffer.clear()
            self._chart = self._chart or Chart(canvas, self._surface.stride, grade.detail)
            self._chart.draw(frame, frame.intensity, into, things.wet)
        into.scissor = into.viewport
        things.draw(into)
        with blending(canvas.gl):
            self._splashes.fill(scenery.splashes)
            self._splashes.draw(canvas.on_picture, parts=SPLASH_PARTS)
            if scenery.shower and frame.intensity is None:
                self._rain.draw(canvas.on_picture, shower=scenery.shower)

    def _regrade(self, grade: Grade) -> None:
        canvas, self._grade = self._canvas, grade
        self._floor.regrade(grade)
        self._surface = Surface(canvas, grade)
        self._caustics = (SpotCaustics if grade.spots else RayCaustics)(canvas, grade)
        self._water = (FullWater if grade.full else QuickWater)(canvas, grade)
        self._chart = None
        side = math.ceil(SKY_UNITS * min(grade.detail, canvas.sharpest))
        sky = Target(canvas.gl, (side, side), "f2", smooth=True)
        canvas.paint_map("sky", sky.framebuffer, span=(-1, -1, 1, 1))
        canvas.share(sky_map=sky.texture)

    @cached_property
    def _rain(self) -> Sprites:
        streaks = self._canvas.sprites("rain", "rain", number=1)
        streaks.fill(np.arange(STREAKS, dtype=np.float32)[:, None])
        return streaks
