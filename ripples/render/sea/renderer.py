"""Draws a frame of the sea.

the sky's reflection → duck → water → sky → spray → the window
└── a small map ───┘   └─ at the pacer's grade ─┘   scaled to fit
"""

from collections.abc import Iterator
from itertools import product

import moderngl
import numpy as np

from ripples.frame import Point, Size
from ripples.render.gl import Pass, Target, blending, refill
from ripples.render.sea import quadtree, textures
from ripples.render.sea.duck import duck_mesh
from ripples.render.sea.pacing import Grade, Pacer
from ripples.render.sea.programs import Drawing, Mesh, linked
from ripples.render.sea.uniforms import Uniforms, anchor_of, lens, uniforms
from ripples.scenes.sea import rings
from ripples.scenes.sea.frame import VIEWS, SeaFrame
from ripples.sea import sandbank
from ripples.sea.cascade import SIDE
from ripples.sea.dispersion import Floats
from ripples.sea.ocean import TILES, Ocean

SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
MIRROR_SIZE = (64, 64)
DROPLETS = 360  # to a splash
DUCK_REACH = 3.0  # m: its reflection ends there, as in sea_water.frag
EXTRAS = ("TOYS", "SHALLOWS")  # of sea_water.frag, which only some tiles need


class SeaRenderer:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self.pacer = Pacer(any(name in gl.info["GL_RENDERER"].lower() for name in SOFTWARE))
        self._mirror = Target(gl, MIRROR_SIZE, "f2", smooth=True)
        self._cascades = [
            gl.texture_array((SIDE, SIDE, len(TILES)), 4, dtype="f2") for _ in range(2)
        ]
        side = rings.SIDE
        self._rings = gl.texture_array((side, side, rings.MOST_PATCHES), 4, dtype="f4")
        self._rings.repeat_x = self._rings.repeat_y = False
        self._textures: dict[str, moderngl.Texture | moderngl.TextureArray] = {
            "mirror": self._mirror.texture,
            "displacement": self._cascades[0],
            "derivatives": self._cascades[1],
            "rings": self._rings,
        }
        for paint in (textures.ripples, textures.patterns, textures.clouds):
            texels = paint()
            self._textures[paint.__name__] = texture = gl.texture(texels.shape[:2], 4, texels)
            texture.build_mipmaps()
        self.units = {name: unit for unit, name in enumerate(self._textures)}
        self._grid, self._skin = Mesh(gl), Mesh(gl)  # a tile's, and the duck's
        self._tiles, self._splashes = (gl.buffer(reserve=16, dynamic=True) for _ in range(2))
        self._reflection = Drawing(gl, linked(("cover.vert", "sea_mirror.frag")))
        self._sky = Drawing(gl, linked(("sea_sky.vert", "sea_sky.frag")))
        self._copy = Pass(gl, "sea_copy.frag")
        self._waves = ""
        self._prepared: tuple[Grade, Size] | None = None

    def point_at(self, pixel: Point, pixels: Size) -> Point:
        """In half heights of the picture, right and down from its centre."""
        return (2 * pixel[0] - pixels[0]) / pixels[1], 2 * pixel[1] / pixels[1] - 1

    def pace(self, seconds: float) -> None:
        self.pacer.hear(seconds)

    def draw(self, frame: SeaFrame, into: moderngl.Framebuffer, pixels: Size) -> None:
        gl, grade = self._gl, self.pacer.grade
        if (grade, pixels) != self._prepared:
            self._prepare(grade, pixels)
        self._link("sea_cascades" if isinstance(frame.waves, Ocean) else "sea_gerstner")
        self._upload(frame, grade)
        values = uniforms(frame, pixels, grade) | self.units

        self._mirror.framebuffer.use()
        self._reflection.draw(values | {"span": (-1, -1, 1, 1)}, 3)
        self._canvas.use()
        self._canvas.clear()
        gl.enable(moderngl.DEPTH_TEST)
        self._duck.draw(values, self._skin.count)
        for water, tiles in self._batches(frame, pixels):
            refill(self._tiles, tiles.astype(np.float32).tobytes())
            water.draw(values, self._grid.count, len(tiles))
        self._sky.draw(values, 3)
        self._draw_spray(frame, values)
        gl.disable(moderngl.DEPTH_TEST)

        into.viewport = into.scissor = (0, 0, *pixels)
        self._copy.draw(into, span=(0, 0, 1, 1), picture=self._picture.texture)

    def _prepare(self, grade: Grade, pixels: Size) -> None:
        gl, self._prepared = self._gl, (grade, pixels)
        size = grade.size(pixels)
        self._picture = Target(gl, size, "f1", smooth=size != pixels)
        self._canvas = gl.framebuffer([self._picture.texture], gl.depth_renderbuffer(size))
        self._grid.fill(*quadtree.grid(grade.quads))
        self._skin.fill(*duck_mesh(8 + grade.quads))

    def _link(self, waves: str) -> None:
        """Make the programs that depend on the kind of waves."""
        if waves == self._waves:
            return
        gl, self._waves = self._gl, waves
        mesh = [(self._grid.vertices, "2f", "lattice"), (self._tiles, "3f/i", "tile")]

        def water(fragment: str, needs: tuple[bool, ...]) -> Drawing:
            without = [name for name, needed in zip(EXTRAS, needs, strict=True) if not needed]
            sources = linked(("sea_mesh.vert", fragment), waves, without)
            return Drawing(gl, sources, mesh, self._grid.triangles)

        self._inspect = water("sea_inspect.frag", (True, True))
        self._waters = {
            needs: water("sea_water.frag", needs) for needs in product((True, False), repeat=2)
        }
        content = [(self._skin.vertices, "3f 3f 3f", "position", "normal", "paint")]
        sources = linked(("sea_duck.vert", "sea_duck.frag"), waves)
        self._duck = Drawing(gl, sources, content, self._skin.triangles)
        splashes = [(self._splashes, "4f/i", "splash")]
        self._spray = Drawing(gl, linked(("sea_spray.vert", "sea_spray.frag"), waves), splashes)

    def _upload(self, frame: SeaFrame, grade: Grade) -> None:
        """Send this frame's textures, and bind them all."""
        if isinstance(frame.waves, Ocean):
            for layers, texels in zip(self._cascades, frame.waves.textures, strict=True):
                layers.write(texels)
                layers.build_mipmaps()
        for layer, ring in enumerate(frame.rings):
            self._rings.write(ring.texels, (0, 0, layer, rings.SIDE, rings.SIDE, 1))
        mips = moderngl.LINEAR_MIPMAP_LINEAR if grade.trilinear else moderngl.LINEAR_MIPMAP_NEAREST
        for name in ("derivatives", "ripples", "patterns", "clouds"):
            self._textures[name].filter = mips, moderngl.LINEAR
            self._textures[name].anisotropy = grade.anisotropy
        for unit, texture in enumerate(self._textures.values()):
            texture.use(unit)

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
        shallow = quadtree.touching(tiles, sandbank.CENTRE, sandbank.REACH)
        toys = quadtree.touching(tiles, np.array(frame.duck[:2]), DUCK_REACH)
        for ring in frame.rings:
            toys |= quadtree.touching(tiles, np.array(ring.centre), ring.width / 2)
        for needs, water in self._waters.items():
            batch = placed[(toys == needs[0]) & (shallow == needs[1])]
            if len(batch):
                yield water, batch

    def _draw_spray(self, frame: SeaFrame, values: Uniforms) -> None:
        if len(frame.splashes):
            splashes = frame.splashes - [*anchor_of(frame), 0, 0]
            refill(self._splashes, splashes.astype(np.float32).tobytes())
            self._canvas.depth_mask = False
            with blending(self._gl):
                self._spray.draw(values, 3 * DROPLETS, len(splashes))
            self._canvas.depth_mask = True
