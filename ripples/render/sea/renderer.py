"""Draws a frame of the sea.

the sky's reflection → duck → water → sky → spray → the window
└── a small map ───┘   └─ at the pacer's grade ─┘   scaled to fit
"""

from collections.abc import Iterator
from itertools import product

import moderngl
import numpy as np
from numpy.typing import NDArray

from ripples.frame import Point, Size
from ripples.render.gl import (
    Drawing,
    Pass,
    Target,
    Texture,
    Uniforms,
    blending,
    is_software,
    refill,
)
from ripples.render.glsl import constant
from ripples.render.pacing import FULL_RATE, Pacer, Quality
from ripples.render.sea import quadtree, textures
from ripples.render.sea.duck import duck_mesh
from ripples.render.sea.grades import Grade, ladder
from ripples.render.sea.looks import LOOKS
from ripples.render.sea.programs import linked
from ripples.render.sea.uniforms import anchor_of, lens, uniforms
from ripples.scenes.sea import rings
from ripples.scenes.sea.frame import VIEWS, SeaFrame
from ripples.sea import sandbank
from ripples.sea.dispersion import Floats
from ripples.sea.fourier import SIDE
from ripples.sea.ocean import TILES, Ocean

MIRROR_SIZE = (64, 64)
DROPLETS = 360  # in each splash
DUCK_REACH = constant("sea/water.frag", "DUCK_REACH")
EXTRAS = ("TOYS", "SHALLOWS")  # of sea/water.frag, which only some tiles need
SKY_PARTS = ("DISC", "NIGHT")  # of sea/sky.frag, which only some looks need


class Mesh:
    """Vertices and the triangles between them, which can be replaced while programs use them."""

    def __init__(self, gl: moderngl.Context) -> None:
        self.vertices, self.triangles = gl.buffer(reserve=64), gl.buffer(reserve=64)
        self.count = 0  # of the triangles' corners

    def fill(self, vertices: NDArray[np.float32], triangles: NDArray[np.uint32]) -> None:
        refill(self.vertices, vertices.tobytes())
        refill(self.triangles, triangles.tobytes())
        self.count = triangles.size


class SeaRenderer:
    """Draws the sea at the grade that its pacer chooses. `Renderer` describes its methods."""

    def __init__(self, gl: moderngl.Context, quality: Quality = "high") -> None:
        self._gl, software = gl, is_software(gl)
        self.pacer = Pacer(ladder(quality, software), quality, software)
        self._paced = quality == "auto"
        self._mirror = Target(gl, MIRROR_SIZE, "f2", smooth=True)
        self._cascades = [
            gl.texture_array((SIDE, SIDE, len(TILES)), 4, dtype="f2") for _ in range(2)
        ]
        side = rings.SIDE
        self._rings = gl.texture_array((side, side, rings.MOST_PATCHES), 4, dtype="f4")
        self._rings.repeat_x = self._rings.repeat_y = False
        self.textures: dict[str, Texture] = {
            "mirror": self._mirror.texture,
            "displacement": self._cascades[0],
            "derivatives": self._cascades[1],
            "rings": self._rings,
        }
        for name, texels in textures.painted().items():
            self.textures[name] = texture = gl.texture(texels.shape[:2], 4, texels)
            texture.build_mipmaps()
        self._grid, self._skin = Mesh(gl), Mesh(gl)  # a tile's, and the duck's
        self._tiles, self._splashes = (gl.buffer(reserve=16, dynamic=True) for _ in range(2))
        self._reflection = Pass(gl, "sea/mirror.frag")
        self._skies: dict[str, Drawing] = {}  # by the name of the look
        self._stretch = Pass(gl, "sea/stretch.frag")
        self._waves = ""
        self._prepared: tuple[Grade, Size] | None = None

    def point_at(self, pixel: Point, pixels: Size) -> Point:
        """In half heights of the picture, right and down from its centre."""
        return (2 * pixel[0] - pixels[0]) / pixels[1], 2 * pixel[1] / pixels[1] - 1

    def pace(self, seconds: float, refresh_rate: float = FULL_RATE) -> None:
        self.pacer.hear(seconds, refresh_rate)

    def draw(self, frame: SeaFrame, into: moderngl.Framebuffer, pixels: Size) -> None:
        gl, grade = self._gl, self.pacer.grade
        if (grade, pixels) != self._prepared:
            self._prepare(grade, pixels)
        self._upload(frame, grade)
        values = uniforms(frame, pixels, grade) | self.textures
        self._reflection.draw(self._mirror.framebuffer, values, span=(-1, -1, 1, 1))
        self._canvas.use()
        gl.enable(moderngl.DEPTH_TEST)
        if self._waves != (waves := "cascades" if isinstance(frame.waves, Ocean) else "gerstner"):
            self._link(waves)
            if self._paced:
                self._warm_up(values)
        self._canvas.clear()
        self._duck.draw(values, self._skin.count)
        for water, tiles in self._batches(frame, pixels):
            self._draw_tiles(water, tiles, values)
        self._sky(frame.look).draw(values, 3)
        if len(frame.splashes):
            self._draw_spray(frame.splashes - [*anchor_of(frame), 0, 0], values)
        gl.disable(moderngl.DEPTH_TEST)

        into.viewport = into.scissor = (0, 0, *pixels)
        self._stretch.draw(into, values, span=(0, 0, 1, 1), picture=self._picture.texture)

    def _prepare(self, grade: Grade, pixels: Size) -> None:
        gl, self._prepared = self._gl, (grade, pixels)
        size = grade.size(pixels)
        self._picture = Target(gl, size, "f1", smooth=size != pixels)
        self._canvas = gl.framebuffer([self._picture.texture], gl.depth_renderbuffer(size))
        self._grid.fill(*quadtree.grid(grade.quads))
        self._skin.fill(*duck_mesh(8 + grade.quads))

    def _link(self, waves: str) -> None:
        """Make the programs that depend on the kind of waves."""
        gl, self._waves = self._gl, waves
        mesh = [(self._grid.vertices, "2f", "lattice"), (self._tiles, "3f/i", "tile")]

        def water(fragment: str, needs: tuple[bool, ...]) -> Drawing:
            without = [name for name, needed in zip(EXTRAS, needs, strict=True) if not needed]
            return Drawing(gl, linked("mesh", fragment, waves, without), mesh, self._grid.triangles)

        self._inspect = water("inspect", (True, True))
        self._waters = {needs: water("water", needs) for needs in product((True, False), repeat=2)}
        skin = [(self._skin.vertices, "3f 3f 3f", "position", "normal", "paint")]
        self._duck = Drawing(gl, linked("duck", "duck", waves), skin, self._skin.triangles)
        splashes = [(self._splashes, "4f/i", "splash")]
        self._spray = Drawing(gl, linked("spray", "spray", waves), splashes)

    def _sky(self, look: str) -> Drawing:
        if look not in self._skies:
            without = [part for part in SKY_PARTS if part not in LOOKS[look].sky_parts]
            self._skies[look] = Drawing(self._gl, linked("sky", "sky", without=without))
        return self._skies[look]

    def _warm_up(self, values: Uniforms) -> None:
        """Draw once with each program, so that the driver compiles it now and not during play."""
        for water in (*self._waters.values(), self._inspect):
            self._draw_tiles(water, np.ones((1, 3)), values)
        self._draw_spray(np.ones((1, 4)), values)

    def _upload(self, frame: SeaFrame, grade: Grade) -> None:
        if isinstance(frame.waves, Ocean):
            for layers, texels in zip(self._cascades, frame.waves.textures, strict=True):
                layers.write(texels)
                layers.build_mipmaps()
        for layer, ring in enumerate(frame.rings):
            self._rings.write(ring.texels, (0, 0, layer, rings.SIDE, rings.SIDE, 1))
        mips = moderngl.LINEAR_MIPMAP_LINEAR if grade.trilinear else moderngl.LINEAR_MIPMAP_NEAREST
        for name in ("derivatives", *textures.painted()):
            self.textures[name].filter = mips, moderngl.LINEAR
            self.textures[name].anisotropy = grade.anisotropy

    def _batches(self, frame: SeaFrame, pixels: Size) -> Iterator[tuple[Drawing, Floats]]:
        """The tiles in view, measured from the anchor, grouped by the program that they need."""
        pose, (across, down) = frame.pose, lens(pixels)
        normals = [[1, 0, across], [-1, 0, across], [0, 1, down], [0, -1, down]] @ pose.axes
        planes = np.column_stack([normals, -normals @ pose.eye])
        tiles = quadtree.select(pose.berth, planes, 1 + 3 * frame.air.crest)
        placed = tiles - [*anchor_of(frame), 0]
        if frame.view != VIEWS[0]:
            yield self._inspect, placed
            return
        shallow = quadtree.touching_ellipse(tiles, sandbank.CENTRE, sandbank.REACH)
        toys = quadtree.touching(tiles, frame.duck[:2], DUCK_REACH)
        for ring in frame.rings:
            toys |= quadtree.touching(tiles, ring.centre, ring.width / 2)
        for needs, water in self._waters.items():
            yield water, placed[(toys == needs[0]) & (shallow == needs[1])]

    def _draw_tiles(self, water: Drawing, tiles: Floats, values: Uniforms) -> None:
        if len(tiles):
            refill(self._tiles, tiles.astype(np.float32).tobytes())
            water.draw(values, self._grid.count, len(tiles))

    def _draw_spray(self, splashes: Floats, values: Uniforms) -> None:
        refill(self._splashes, splashes.astype(np.float32).tobytes())
        self._canvas.depth_mask = False
        with blending(self._gl):
            self._spray.draw(values, 3 * DROPLETS, len(splashes))
        self._canvas.depth_mask = True
