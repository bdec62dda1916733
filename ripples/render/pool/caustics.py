"""Caustics: the net of light that the waves, as lenses, focus on the floor.

The sun's ray through a point p of the surface lands at p + shift(p), and the floor is as bright as
the rays that it collects. There are two ways to add them up, which give the same map. Each takes
the map of surface.frag, and returns one in which flat water gives 1.
"""

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel
from ripples.frame import Table
from ripples.render.gl import ADD, Drawing, Target, blending, read_sources
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.grades import Grade

# Where the rays cross each square of four texels. A turned square leaves the least moiré.
RAYS = np.array([(1, 3), (3, 7), (5, 1), (7, 5)], np.float32) / 8


class SpotCaustics:
    """Has the GPU draw a spot of light for each patch of the surface."""

    def __init__(self, canvas: Canvas, grade: Grade) -> None:
        self._canvas, self._map = canvas, canvas.new_map(grade.detail, "f2", channels=1)
        self._patches = canvas.map_size(grade.spots)
        sources = read_sources("pool/caustics.vert", "pool/caustics.frag", canvas.defines())
        self._spots = Drawing(canvas.gl, sources)

    def draw(self, slopes: Target) -> Target:
        canvas, (columns, rows) = self._canvas, self._patches
        self._map.framebuffer.use()
        self._map.framebuffer.clear()
        with blending(canvas.gl, ADD):
            self._spots.draw(
                canvas.on_map, 3 * columns, rows, slopes=slopes.texture, patches=self._patches
            )
        return self._map


class RayCaustics:
    """Reads the surface back, and follows rays through it on the CPU."""

    def __init__(self, canvas: Canvas, grade: Grade) -> None:
        self._map = canvas.new_map(grade.detail, "f4", channels=1)
        (left, _, right, _), (columns, rows) = canvas.map_span, self._map.texture.size
        self._texels_to_a_unit = columns * canvas.unit / (right - left)
        self._slopes = np.empty((rows, columns, 4), np.float32)

    def draw(self, slopes: Target) -> Target:
        slopes.texture.read_into(self._slopes)
        self._map.texture.write(trace(self._slopes, self._texels_to_a_unit))
        return self._map


def trace(slopes: Table, scale: float) -> Table:
    """The light on the floor. `scale` turns the shifts in a map of slopes into texels."""
    rows, columns, _ = slopes.shape
    light = np.zeros((rows, columns), np.float32)
    scratch = np.empty((6, columns), np.float32), np.empty(columns, np.uint32)
    spread_rays(slopes.reshape(-1), np.float32(scale), *scratch, light.reshape(-1))
    return light


@kernel(fastmath=True)
def spread_rays(
    slopes: Table, scale: np.float32, work: Table, landings: NDArray[np.uint32], light: Table
) -> None:
    """Add each ray to the four texels round its landing. The maps are flat, so loops vectorise."""
    f, columns = np.float32, len(landings)
    rows, beside, below = len(light) // columns, np.uint64(1), np.uint64(columns)
    last = np.uint64(len(light) - columns - 2)  # keeps even a NaN from writing out of bounds
    for row in range(rows - 1):
        here = slopes[4 * row * columns :]
        under = here[4 * columns :]
        for i in range(columns):  # the shifts along this row, and their change down to the next
            work[0, i], work[1, i] = scale * here[4 * i + 2], scale * here[4 * i + 3]
            work[2, i] = scale * under[4 * i + 2] - work[0, i]
            work[3, i] = scale * under[4 * i + 3] - work[1, i]
        for ray in range(len(RAYS)):
            u, v = RAYS[ray, 0], RAYS[ray, 1]
            for i in range(columns - 1):
                x = f(i) + u + (f(1) - u) * (work[0, i] + v * work[2, i])
                y = f(row) + v + (f(1) - u) * (work[1, i] + v * work[3, i])
                x = min(max(x + u * (work[0, i + 1] + v * work[2, i + 1]), f(0)), f(columns - 1.01))
                y = min(max(y + u * (work[1, i + 1] + v * work[3, i + 1]), f(0)), f(rows - 1.01))
                left, top = np.int32(x), np.int32(y)
                work[4, i], work[5, i], landings[i] = x - f(left), y - f(top), top * columns + left
            for i in range(columns - 1):
                at, right = min(np.uint64(landings[i]), last), work[4, i]
                lower = work[5, i] / f(len(RAYS))
                upper = f(1 / len(RAYS)) - lower
                light[at] += upper * (f(1) - right)
                light[at + beside] += upper * right
                light[at + below] += lower * (f(1) - right)
                light[at + below + beside] += lower * right
