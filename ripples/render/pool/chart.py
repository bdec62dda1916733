"""The height and intensity views, which take the water's place in the picture."""

import moderngl
import numpy as np

from ripples.frame import Frame, Table
from ripples.layout import Rectangle
from ripples.palette import RAMPS
from ripples.render.gl import Target
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.exposure import shrunk

FAINTEST = 0.004  # lower waves are not brightened further


class Chart:
    def __init__(self, canvas: Canvas, stride: int, detail: float) -> None:
        self._canvas, self._stride = canvas, stride
        columns, rows = (cells // stride for cells in canvas.layout.grid)
        self._values = Target(canvas.gl, (columns, rows), "f4", channels=1, smooth=True).texture
        self._colours = canvas.new_map(max(detail, 2 * canvas.unit / stride), "f1")

    def draw(
        self, frame: Frame, intensity: Table, into: moderngl.Framebuffer, wet: Rectangle
    ) -> None:
        """Show heights or amplitudes, against the amplitude that is typical of the pool."""
        amplitudes = np.sqrt(shrunk(intensity, self._stride))
        signed = frame.view == "height"
        values = shrunk(frame.heights, self._stride) if signed else amplitudes
        self._values.write(values / np.float32(1.6 * max(float(amplitudes.mean()), FAINTEST)))
        ramp = RAMPS[frame.view]
        self._canvas.paint_map(
            "chart", self._colours.framebuffer, values=self._values, ramp=ramp, signs=signed
        )
        into.scissor = wet
        self._canvas.paint_picture("stretch", into, map=self._colours.texture)
