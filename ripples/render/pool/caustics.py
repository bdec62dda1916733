"""Caustics: the net of light that the waves, as lenses, focus on the floor.

The sun's ray through a point p of the surface lands at p + shift(p), and the floor is as bright as
the rays that it collects. There are two ways to add them up, which give the same map. Each takes
the map of surface.frag, and returns one in which flat water gives 1.
"""

import numpy as np

from ripples.compiling import kernel
from ripples.frame import Table
from ripples.render.gl import ADD, Drawing, Target, blending, read_sources
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.grades import Grade

RAYS = 2  # along each side of a texel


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
    spread_rays(slopes, np.float32(scale), np.empty((5, columns), np.float32), light)
    return light


@kernel(fastmath=True)
def spread_rays(slopes: Table, scale: np.float32, scratch: Table, light: Table) -> None:
    """Add `RAYS`² rays for each texel, each shared among the four texels round its landing."""
    f, (rows, columns) = np.float32, light.shape
    shift_x, shift_y, across, down = scratch[0], scratch[1], scratch[2], scratch[3]
    landings, texels = scratch[4].view(np.uint32), light.reshape(-1)
    share, beside, below = f(1 / RAYS**2), np.uint64(1), np.uint64(columns)
    last = np.uint64(texels.size - columns - 2)  # keeps even a NaN from writing out of bounds
    for line in range(RAYS * (rows - 1)):
        row, v = line // RAYS, f((line % RAYS + 0.5) / RAYS)
        for i in range(columns):
            shift_x[i] = scale * ((f(1) - v) * slopes[row, i, 2] + v * slopes[row + 1, i, 2])
            shift_y[i] = scale * ((f(1) - v) * slopes[row, i, 3] + v * slopes[row + 1, i, 3])
        for part in range(RAYS):
            u = f((part + 0.5) / RAYS)
            for i in range(columns - 1):  # this loop is apart from the next so that it vectorises
                x = f(i) + u + (f(1) - u) * shift_x[i] + u * shift_x[i + 1]
                y = f(row) + v + (f(1) - u) * shift_y[i] + u * shift_y[i + 1]
                x, y = min(max(x, f(0)), f(columns - 1.01)), min(max(y, f(0)), f(rows - 1.01))
                left, top = np.int32(x), np.int32(y)
                across[i], down[i], landings[i] = x - f(left), y - f(top), top * columns + left
            for i in range(columns - 1):
                at, lower, right = min(np.uint64(landings[i]), last), share * down[i], across[i]
                texels[at] += (share - lower) * (f(1) - right)
                texels[at + beside] += (share - lower) * right
                texels[at + below] += lower * (f(1) - right)
                texels[at + below + beside] += lower * right
