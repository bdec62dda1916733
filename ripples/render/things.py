"""Draws what is in the pool. A shader is compiled only when its kind of thing first appears."""

from collections.abc import Mapping
from functools import cached_property

import moderngl
import numpy as np

from ripples.frame import Frame, Size, Table
from ripples.render.gl import Pass, Sprites, Target, blending
from ripples.render.marks import mark_rows

PATCHED = {  # the distances from its edge between which each layer's shader paints anything
    "ledge": (-0.9, 0.9),
    "lily": (-np.inf, 3.5),
    "drain": (-np.inf, 2.5),
    "nest": (-np.inf, 3.0),
    "wall": (-np.inf, 0.8),
}
BLOCK = 3  # samples to the side of the squares that patches are made of
BLANK = {"wall": 99.0, "shallow": 1.0}  # what shade.frag reads where there are none
SHADOW_DROP = 9.0  # cells along the sun's rays


class ThingsRenderer:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._layers: Mapping[str, Table] = {}
        self._strokes: Mapping[str, Table] = {}
        self._textures: dict[str, moderngl.Texture] = {}
        self._patches: dict[str, Sprites] = {}

    @cached_property
    def _shade(self) -> Pass:
        return Pass(self._gl, "shade.frag")

    @cached_property
    def _marks(self) -> Sprites:
        return Sprites(self._gl, "mark.vert", "mark.frag", ends=4, style=4)

    @cached_property
    def _ducks(self) -> list[Sprites]:
        shaders = "duck.frag", "duck_shadow.frag"
        return [Sprites(self._gl, "duck.vert", shader, duck=4, tilt=2) for shader in shaders]

    def layer(self, kind: str) -> moderngl.Texture:
        if kind not in self._textures:
            self._upload(kind, np.full((2, 2), BLANK[kind], np.float32))
        return self._textures[kind]

    def follow(self, frame: Frame) -> None:
        """Upload whatever differs from the last frame."""
        for kind in self._layers.keys() - frame.layers.keys():
            del self._textures[kind]
        for kind, values in frame.layers.items():
            if values is not self._layers.get(kind):
                self._upload(kind, values)
                if kind in PATCHED:
                    if kind not in self._patches:
                        self._patches[kind] = Sprites(self._gl, "patch.vert", f"{kind}.frag", box=4)
                    self._patches[kind].fill(patches(values, frame.grid, *PATCHED[kind]))
        if [*map(id, frame.strokes.values())] != [*map(id, self._strokes.values())]:
            self._marks.fill(mark_rows(frame.strokes))
        self._layers, self._strokes = frame.layers, frame.strokes
        if len(frame.ducks):
            for sprites in self._ducks:
                sprites.fill(frame.ducks)

    def shade(self, frame: Frame, slopes: moderngl.Framebuffer, **shape: object) -> None:
        """Add the shadows and the shallows to the light that slopes.frag found."""
        with blending(self._gl, add=True):
            if frame.layers.keys() & BLANK.keys():
                self._shade.draw(slopes, **{kind: self.layer(kind) for kind in BLANK}, **shape)
            if len(frame.ducks):
                self._ducks[1].draw(drop=SHADOW_DROP, **shape)

    def draw(self, frame: Frame, land: moderngl.Texture, **shape: object) -> None:
        for kind in PATCHED:
            if kind in frame.layers:
                layer, seconds = self._textures[kind], frame.seconds % 1
                self._patches[kind].draw(layer=layer, land=land, seconds=seconds, **shape)
        if frame.strokes:
            self._marks.draw(**shape)

    def draw_ducks(self, frame: Frame, **shape: object) -> None:
        if len(frame.ducks):
            self._ducks[0].draw(drop=0.0, **shape)

    def _upload(self, kind: str, values: Table) -> None:
        size = values.shape[1], values.shape[0]
        if kind not in self._textures or self._textures[kind].size != size:
            self._textures[kind] = Target(self._gl, size, "f4", channels=1, smooth=True).texture
        self._textures[kind].write(values)


def patches(distances: Table, grid: Size, least: float, most: float) -> Table:
    """Boxes that cover a range of distances: left, top, right and bottom, in cells."""
    side = BLOCK * (grid[0] - 1) / (distances.shape[1] - 1)
    middles, slack = distances[::BLOCK, ::BLOCK], 0.71 * side
    near = (least - slack < middles) & (middles < most + slack)
    edges = np.diff(near, axis=1, prepend=False, append=False)
    rows, columns = np.nonzero(edges)
    boxes = np.column_stack([columns[::2], rows[::2], columns[1::2], rows[::2] + 1]) - 0.5
    last = np.array(near.shape[::-1] * 2) - 0.5
    boxes = np.where(boxes == last, np.inf, np.where(boxes == -0.5, -np.inf, boxes)) * side
    return np.asarray(np.clip(boxes, -0.5, np.array(grid * 2) - 0.5), np.float32)
