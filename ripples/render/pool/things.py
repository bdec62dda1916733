"""Draws the land and all that is in the pool. A shader is compiled when it is first needed.

What never moves is painted into a picture of its own, of which an edit repaints only its own part.
A frame copies the patches of that picture that hold anything.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property

import moderngl
import numpy as np

from ripples.frame import Frame, Table
from ripples.layout import Rectangle
from ripples.render.gl import Sprites, Target, blending
from ripples.render.glsl import constants, source
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.floor import Floor
from ripples.render.pool.kinds import Kind, stroke_rows, traits_of
from ripples.render.pool.patches import Blocks, Mask, changed_box
from ripples.scenery.cheer import duck_strokes
from ripples.water.shapes import EVERYWHERE, Box, union

# These layers shape the land and the light, so all shaders may read them. Without any, they hold:
BLANK = {"wall": 99.0, "shallow": 1.0}
# Units beyond a layer's change within which it shows: towards the sun, and away from it.
SHADE_REACH, LAND_REACH = (10.0, 14.0), (2.0, 2.0)


class Things:
    def __init__(self, canvas: Canvas, floor: Floor) -> None:
        self._canvas, self._floor, self._blocks = canvas, floor, Blocks(canvas)
        self._layers: Mapping[str, Table] = {}
        self._strokes: Mapping[str, Table] = {}
        self._textures: dict[str, moderngl.Texture] = {}
        self._near: dict[str, Mask] = {}  # for each layer that is painted
        self._kinds: dict[str, Kind] = {}
        self._still = Target(canvas.gl, canvas.layout.pixels, "f1")
        self._afloat: Target | None = None  # the same for things that rock
        self._land = canvas.sprites("patch", "land", box=4)
        self._land_reach = constants(source("pool/land.frag", canvas.defines()))["REACH"]
        self._solid, self._sheer = (canvas.sprites("patch", "copy", box=4) for _ in range(2))
        self._rectangular: bool | None = None
        self.stale: list[Box] = []  # to be painted again at the next frame
        self.wet: Rectangle = (0, 0, 0, 0)  # the pixels outside which the land hides the water
        for name in BLANK:
            self._upload(name, None)

    def follow(self, frame: Frame) -> None:
        """Take in whatever differs from the last frame."""
        old, self._layers = self._layers, frame.layers
        stale, self.stale = self.stale, []
        edited = {
            name for name in {*old, *frame.layers} if old.get(name) is not frame.layers.get(name)
        }
        for name in edited:
            self._upload(name, frame.layers.get(name))
            stale.append(changed_box(old.get(name), frame.layers.get(name), frame.grid))
        wall = frame.layers.get("wall")
        rectangular = not frame.open_edges and (wall is None or wall[0, 0] > 0 or wall[-1, -1] > 0)
        if self._rectangular != rectangular:
            self._rectangular, stale = bool(rectangular), [EVERYWHERE]
            self._canvas.share(rectangular=rectangular)
        self._floor.repaint(self._round(stale, SHADE_REACH), self._in_order(self._near))
        if box := self._round(stale, LAND_REACH if edited == {"wall"} else SHADE_REACH):
            self._repaint(box)
        self._follow_strokes(frame)

    @property
    def strokes(self) -> list[Kind]:
        return self._in_order(self._strokes)

    def cast_shadows(self, caustics: moderngl.Framebuffer) -> None:
        """Take out of the caustics the light that floating strokes keep off."""
        caustics.use()
        with blending(self._canvas.gl):
            for kind in self.strokes:
                if kind.traits.shadow:
                    kind.cast_shadow()

    def draw(self, into: moderngl.Framebuffer) -> None:
        """Paint all that is above the water. What is painted once comes at order 0."""
        canvas, picture = self._canvas, self._still.texture
        names = [name for name in self._near if self._kinds[name].traits.moves]
        moving = [kind for kind in self._in_order([*names, *self._strokes]) if not kind.traits.sunk]
        into.use()
        with blending(canvas.gl):
            if self._afloat:
                self._rocking.draw(canvas.on_picture, picture=self._afloat.texture)
            for kind in moving:
                if kind.traits.order < 0:
                    kind.paint()
            self._sheer.draw(canvas.on_picture, picture=picture)
        self._solid.draw(canvas.on_picture, picture=picture)
        with blending(canvas.gl):
            for kind in moving:
                if kind.traits.order >= 0:
                    kind.paint()

    @cached_property
    def _rocking(self) -> Sprites:
        return self._canvas.sprites("patch", "rocking", box=4)

    def _round(self, boxes: list[Box], reach: tuple[float, float]) -> Box | None:
        """One box round all of these, if there are any."""
        if not boxes:
            return None
        left, top, right, bottom = union(boxes)
        sunny, shady = (units * self._canvas.unit + 2 for units in reach)
        return left - sunny, top - sunny, right + shady, bottom + shady

    def _in_order(self, names: Iterable[str]) -> list[Kind]:
        kinds = [self._kinds[name] for name in sorted(names) if name in self._kinds]
        return sorted(kinds, key=lambda kind: kind.traits.order)

    def _kind(self, name: str, is_layer: bool) -> Kind | None:
        if name not in self._kinds and (traits := traits_of(name)):
            self._kinds[name] = Kind(self._canvas, name, traits, is_layer)
        return self._kinds.get(name)

    def _follow_strokes(self, frame: Frame) -> None:
        strokes = {**frame.strokes, **frame.scenery.strokes}
        if len(frame.ducks):
            strokes["duck"] = duck_strokes(frame.ducks, frame.scenery.bumps)
        strokes = {name: rows for name, rows in strokes.items() if len(rows)}
        for name, rows in strokes.items():
            if rows is not self._strokes.get(name) and (kind := self._kind(name, is_layer=False)):
                kind.place(stroke_rows(rows))
        self._strokes = strokes

    def _upload(self, name: str, layer: Table | None) -> None:
        """Give the shaders a new layer, or take one away."""
        self._near.pop(name, None)
        values = np.full((2, 2), BLANK.get(name, 0), np.float32) if layer is None else layer
        size = values.shape[1], values.shape[0]
        if name not in self._textures or self._textures[name].size != size:
            self._textures[name] = Target(self._canvas.gl, size, "f4", 1, smooth=True).texture
        self._textures[name].write(values)
        if name in BLANK:
            self._canvas.share(**{name: self._textures[name]})
        elif layer is not None and (kind := self._kind(name, is_layer=True)):
            self._near[name] = self._blocks.closer(self._blocks.sample(layer), kind.traits.reach)
            kind.place(self._blocks.patches(self._near[name]), layer=self._textures[name])

    def _repaint(self, box: Box) -> None:
        canvas, blocks = self._canvas, self._blocks
        shore = blocks.rim()
        if (wall := self._layers.get("wall")) is not None:
            shore = np.minimum(shore, blocks.sample(wall))
        land = blocks.closer(shore, self._land_reach * canvas.unit)
        wet = blocks.farther(shore, -1 / canvas.layout.scale)
        self.wet = canvas.layout.scissor(blocks.extent(wet))

        traits = {name: self._kinds[name].traits for name in self._near}
        once = {name for name, its in traits.items() if not (its.sunk or its.moves)}
        afloat = {name for name in once if traits[name].rocks}
        self._land.fill(blocks.patches(land))
        self._solid.fill(blocks.patches(~wet))
        self._sheer.fill(blocks.patches(wet & (land | self._covered(once - afloat))))
        self._paint(self._still, box, once - afloat)
        with blending(canvas.gl):
            self._land.draw(canvas.on_picture)
        if not afloat:
            self._afloat = None
            return
        if not self._afloat:
            self._afloat = Target(canvas.gl, canvas.layout.pixels, "f1", smooth=True)
            box = EVERYWHERE
        self._rocking.fill(blocks.patches(wet & self._covered(afloat)))
        self._paint(self._afloat, box, afloat)

    def _covered(self, names: Iterable[str]) -> Mask:
        return np.asarray(np.logical_or.reduce([self._near[name] for name in names]))

    def _paint(self, picture: Target, box: Box, names: Iterable[str]) -> None:
        """Wipe a box of a picture, and paint these layers in it."""
        into = picture.framebuffer
        into.use()
        into.scissor = self._canvas.layout.scissor(box)
        into.clear(viewport=into.scissor)
        with blending(self._canvas.gl):
            for kind in self._in_order(names):
                kind.paint()
