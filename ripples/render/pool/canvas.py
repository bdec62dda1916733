"""What all the passes over one pool share: its place in the picture, and its look."""

import math

import moderngl
import numpy as np

from ripples.frame import Size
from ripples.layout import Layout, Rectangle, unit_of
from ripples.palette import INK, PROBES
from ripples.render.gl import Pass, Sprites, Target
from ripples.scenery.frame import FOLLOWED
from ripples.scenery.weather import breeze_ripples
from ripples.water.shapes import Box

MARGIN = 4.0  # units by which the maps outreach the picture, as light bends in from beyond it
RIM = 2.7  # by which the rim hangs over the grid's edge: in units or cells, whichever is less
CORNER = 3.0  # the radius of the rim's corners
PERIOD = 600.0  # seconds after which the shaders' clocks start again, before they lose precision
SHARED_CONSTANTS = {  # handed to every shader as defines
    "RIM": RIM,
    "CORNER": CORNER,
    "PERIOD": PERIOD,
    "FOLLOWED": FOLLOWED,
    "BREEZE": ", ".join(f"vec4{ripple}" for ripple in breeze_ripples(PERIOD)),
    "INK_COLOUR": f"vec3{INK}",
    "PROBE_COLOURS": ", ".join(f"vec3{colour}" for colour in PROBES),
}


class Canvas:
    """The shapes of one picture. A map is a texture that covers the picture and a margin."""

    def __init__(self, gl: moderngl.Context, layout: Layout, open_edges: bool, look: str) -> None:
        self.gl, self.layout, self.open_edges, self.look = gl, layout, open_edges, look
        self.unit = unit_of(layout.grid)
        self.sharpest = layout.scale * self.unit  # pixels to a unit
        (width, height), margin = layout.pixels, math.ceil(MARGIN * self.sharpest)
        self._margin = margin
        self.map_pixels = width + 2 * margin, height + 2 * margin
        self.map_span: Box = (
            *layout.cell_at((-margin, -margin)),
            *layout.cell_at((width + margin, height + margin)),
        )
        shape = {
            "grid": layout.grid,
            "unit": self.unit,
            "pixel": 1 / layout.scale,
            "open_edges": open_edges,
            "map_span": self.map_span,
        }
        picture_span = (*layout.cell_at((0, height)), *layout.cell_at((width, 0)))
        self.on_map: dict[str, object] = shape | {"span": self.map_span}
        self.on_picture: dict[str, object] = shape | {"span": picture_span}
        self._passes: dict[str, Pass] = {}

    def share(self, **uniforms: object) -> None:
        """Offer these to every pass from now on."""
        self.on_map.update(uniforms)
        self.on_picture.update(uniforms)

    def map_size(self, detail: float) -> Size:
        """The size of a map with that many texels to a unit, or one to a pixel if that is fewer.

        A picture that shows more than the pool gets no more texels for it.
        """
        columns, rows = self.layout.grid
        shown = math.prod(self.layout.pixels) / (columns * rows * self.layout.scale**2)
        share = min(detail / self.sharpest / math.sqrt(min(shown, 4)), 1)
        width, height = (max(round(share * pixels), 2) for pixels in self.map_pixels)
        return width, height

    def new_map(self, detail: float, dtype: str, channels: int = 4) -> Target:
        return Target(self.gl, self.map_size(detail), dtype, channels, smooth=True)

    def map_scissor(self, box: Box) -> Rectangle:
        """The texels that hold a box of cells, in a map with one for each pixel."""
        corners = np.array([self.layout.pixel_at(box[:2]), self.layout.pixel_at(box[2:])])
        near, far = np.clip(corners + self._margin, 0, self.map_pixels).round().astype(int).tolist()
        return near[0], near[1], far[0] - near[0], far[1] - near[1]

    def defines(self, **more: object) -> dict[str, object]:
        return {"LOOK": self.look, **SHARED_CONSTANTS, **more}

    def paint_map(self, shader: str, into: moderngl.Framebuffer, /, **inputs: object) -> None:
        self._pass(shader).draw(into, self.on_map, **inputs)

    def paint_picture(self, shader: str, into: moderngl.Framebuffer, /, **inputs: object) -> None:
        self._pass(shader).draw(into, self.on_picture, **inputs)

    def sprites(self, vertex: str, fragment: str, each: int = 6, **columns: int) -> Sprites:
        vertex, fragment = f"pool/{vertex}.vert", f"pool/{fragment}.frag"
        return Sprites(self.gl, vertex, fragment, each, self.defines(), **columns)

    def _pass(self, shader: str) -> Pass:
        if shader not in self._passes:
            fragment = f"pool/{shader}.frag"
            self._passes[shader] = Pass(self.gl, fragment, "pool/map.vert", self.defines())
        return self._passes[shader]
