"""The shape of the water's surface: the solver's waves, the breeze, and the drops' fine rings."""

from ripples.frame import Frame, Table
from ripples.render.gl import ADD, Target, blending
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.exposure import BORDER, expose, shrunk
from ripples.render.pool.grades import Grade

FEWEST = 64  # cells a side, below which a grid is not shrunk to suit its picture


class Surface:
    """Draws `slopes`, the map that surface.frag describes."""

    def __init__(self, canvas: Canvas, grade: Grade) -> None:
        self._canvas, self._grade = canvas, grade
        self.slopes = canvas.new_map(grade.detail, "f4")
        left, _, right, _ = canvas.map_span
        texel = (right - left) / self.slopes.texture.width  # in cells
        # A grid that is finer than this map is averaged in squares of `stride` cells a side.
        self.stride = max(min(int(1.01 * texel), min(canvas.layout.grid) // FEWEST), 1)
        columns, rows = (cells // self.stride + 2 * BORDER for cells in canvas.layout.grid)
        self.heights = Target(canvas.gl, (columns, rows), "f4", channels=1).texture
        self._stir = Target(canvas.gl, (columns, rows), "f4", channels=1, smooth=True).texture
        lattice = 2 if grade.fine else 1  # sharp caustics would show a coarser one as beads
        self._waves = canvas.new_map(lattice * max(canvas.unit / self.stride, 1), "f4", channels=2)
        self._waves.texture.filter = self.heights.filter
        self._rings = canvas.sprites("rings", "rings", drop=4) if grade.fine_rings else None

    def draw(self, frame: Frame, strength: float) -> None:
        """`strength` scales every slope."""
        canvas, scenery = self._canvas, frame.scenery
        heights: Table = frame.heights if frame.wakes is None else frame.heights + frame.wakes
        wavelength = frame.wavelength / self.stride
        exposed, stir = expose(shrunk(heights, self.stride), frame.roughness, wavelength)
        self.heights.write(exposed)
        self._stir.write(stir)
        canvas.paint_map(
            "waves",
            self._waves.framebuffer,
            heights=self.heights,
            stir=self._stir,
            usual_stir=float(stir.mean()) + 1e-4,
            measured=frame.wavelength > 0,
            fronts=scenery.fronts,
            stride=self.stride,
            border=BORDER,
            breeze=scenery.breeze,
            strength=strength,
        )
        canvas.paint_map("surface", self.slopes.framebuffer, waves=self._waves.texture)
        if self._rings:
            self._rings.fill(scenery.rings)
            with blending(canvas.gl, ADD):
                self._rings.draw(canvas.on_map, walled="wall" in frame.layers, strength=strength)
