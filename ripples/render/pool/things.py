"""Draws what is in the pool. A shader is compiled only when its kind of thing first appears.

What never moves is painted into a picture of its own, of which an edit repaints only its own part.
A frame copies the patches of that picture that hold anything.
"""

from collections.abc import Mapping
from functools import cached_property, reduce

import moderngl
import numpy as np

from ripples.frame import Frame, Size, Table
from ripples.layout import Layout
from ripples.render.gl import ADD, Pass, Sprites, Target, Uniforms, blending
from ripples.render.pool.marks import mark_rows
from ripples.render.pool.patches import BLOCK, Mask, blocks, extent, patches, spacing
from ripples.water.shapes import Box

PATCHED = {  # the distances from its edge between which each layer's shader paints anything
    "ledge": (-0.9, 0.9),
    "lily": (-np.inf, 3.5),
    "drain": (-np.inf, 2.5),
    "nest": (-np.inf, 3.0),
    "wall": (-np.inf, 0.8),
}
MOVING = "drain"
BLANK = {"wall": 99.0, "shallow": 1.0}  # what shade.frag reads where there are none
EDIT_REACH = 4.0  # cells from a changed sample at which a shader may read it
SHADOW_DROP = 9.0  # cells along the sun's rays
DUCK_VERTICES = 18  # see duck.vert


class ThingsRenderer:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._strokes: Mapping[str, Table] = {}
        self._patches: dict[str, Sprites] = {}

    @cached_property
    def _shade(self) -> Pass:
        return Pass(self._gl, "pool/shade.frag")

    @cached_property
    def _copies(self) -> list[Sprites]:
        """For the patches deep in walls, which need no blending, and for the rest."""
        return [Sprites(self._gl, "pool/patch.vert", "copy.frag", box=4) for _ in range(2)]

    @cached_property
    def _marks(self) -> Sprites:
        return Sprites(self._gl, "pool/mark.vert", "pool/mark.frag", ends=4, style=4)

    @cached_property
    def _ducks(self) -> list[Sprites]:
        return [
            Sprites(self._gl, "pool/duck.vert", shader, DUCK_VERTICES, duck=4, tilt=2)
            for shader in ("pool/duck.frag", "pool/duck_shadow.frag")
        ]

    def prepare(
        self,
        layout: Layout,
        shown: Size,
        land: moderngl.Texture,
        on_grid: Uniforms,
        in_view: Uniforms,
    ) -> None:
        """Start afresh, with `shown` texels of shade, and uniforms for the grid and the picture."""
        self._shown = shown
        self._layout, self._land, self._on_grid, self._in_view = layout, land, on_grid, in_view
        self._layers: Mapping[str, Table] = {}
        self._textures: dict[str, moderngl.Texture] = {}
        self._near: dict[str, Mask] = {}
        self._still: Target | None = None
        self.shade = Target(self._gl, (1, 1), "f4")  # for slopes.frag to add to its output
        self.shade.framebuffer.clear()
        self.open_water: Box | None = None  # beyond which walls hide it all

    def layer(self, name: str) -> moderngl.Texture:
        if name not in self._textures:
            self._upload(name, np.full((2, 2), BLANK[name], np.float32))
        return self._textures[name]

    def follow(self, frame: Frame) -> None:
        """Take in whatever differs from the last frame."""
        old, new = self._layers, frame.layers
        self._layers = new
        for name in old.keys() | new.keys():
            if old.get(name) is not new.get(name):
                self._change(name, old.get(name), new.get(name))
        if [*map(id, frame.strokes.values())] != [*map(id, self._strokes.values())]:
            self._marks.fill(mark_rows(frame.strokes))
        self._strokes = frame.strokes
        if len(frame.ducks):
            for sprites in self._ducks:
                sprites.fill(frame.ducks)

    def draw_shadows(self, frame: Frame) -> None:
        """Add the ducks' shadows to the output of slopes.frag."""
        if len(frame.ducks):
            with blending(self._gl, ADD):
                self._ducks[1].draw(drop=SHADOW_DROP, **self._on_grid)

    def draw(self, frame: Frame) -> None:
        if self._still:
            solid, sheer = self._copies
            self._gl.disable(moderngl.BLEND)
            solid.draw(picture=self._still.texture, **self._in_view)
            self._gl.enable(moderngl.BLEND)
            sheer.draw(picture=self._still.texture, **self._in_view)
        if MOVING in self._near:
            layer, seconds = self._textures[MOVING], frame.seconds % 1
            self._sprites(MOVING).draw(layer=layer, seconds=seconds, **self._in_view)
        if frame.strokes:
            self._marks.draw(**self._in_view)

    def draw_ducks(self, frame: Frame) -> None:
        if len(frame.ducks):
            self._ducks[0].draw(drop=0.0, **self._in_view)

    def _change(self, name: str, old: Table | None, new: Table | None) -> None:
        grid, sample = self._layout.grid, old if new is None else new
        assert sample is not None
        side = spacing(sample, grid)
        changed = np.ones(sample.shape, bool) if old is None or new is None else old != new
        self._near.pop(name, None)
        if new is None:
            del self._textures[name]
        else:
            self._upload(name, new)
        if name in BLANK:
            if self.shade.texture.size != self._shown:
                self.shade = Target(self._gl, self._shown, "f4")
            self._shade.draw(
                self.shade.framebuffer, **{n: self.layer(n) for n in BLANK}, **self._on_grid
            )
        if name == "wall":
            self.open_water = None if new is None else extent(new > -1, side, 1, grid)
        if name in PATCHED and new is not None:
            self._near[name] = blocks(new, grid, *PATCHED[name])
            self._sprites(name).fill(patches(self._near[name], BLOCK * side, grid))
        if name in PATCHED and name != MOVING:
            self._repaint(extent(changed, side, EDIT_REACH, grid), BLOCK * side)

    def _repaint(self, box: Box, side: float) -> None:
        names = [name for name in PATCHED if name in self._near and name != MOVING]
        if not names:
            self._still = None
            return
        anything = reduce(np.logical_or, (self._near[name] for name in names))
        grid, wall = self._layout.grid, self._layers.get("wall")
        sheer = anything if wall is None else anything & blocks(wall, grid, -1, np.inf)
        for sprites, where in zip(self._copies, (anything & ~sheer, sheer), strict=True):
            sprites.fill(patches(where, side, grid))
        self._still = self._still or Target(self._gl, self._layout.pixels, "f1")
        canvas = self._still.framebuffer
        canvas.use()
        canvas.scissor = self._layout.scissor(box)
        canvas.clear(viewport=canvas.scissor)
        with blending(self._gl):
            for name in names:
                self._sprites(name).draw(
                    layer=self._textures[name], land=self._land, **self._in_view
                )

    def _sprites(self, name: str) -> Sprites:
        if name not in self._patches:
            self._patches[name] = Sprites(self._gl, "pool/patch.vert", f"pool/{name}.frag", box=4)
        return self._patches[name]

    def _upload(self, name: str, values: Table) -> None:
        size = values.shape[1], values.shape[0]
        if name not in self._textures or self._textures[name].size != size:
            self._textures[name] = Target(self._gl, size, "f4", channels=1, smooth=True).texture
        self._textures[name].write(values)
