"""The compiled loop behind `Outline.distances`."""

import math

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel
from ripples.water.kernels import Grid


@kernel()
def measure(found: Grid, path: NDArray[np.float64], reach: float, filled: bool) -> None:
    """Write each sample's distance from a path, up to `reach`. Sample (0, 0) is at the origin.

    A point that is not a number lifts the pen, so that one path can hold several rings.
    """
    rows, columns = found.shape
    f = np.float32
    found[:] = reach * reach
    flips = np.zeros((rows if filled else 0, columns), np.bool_)  # where a row crosses the path
    for i in range(max(len(path) - 1, 1)):
        x, y = path[i, 0], path[i, 1]
        dx, dy = path[min(i + 1, len(path) - 1), 0] - x, path[min(i + 1, len(path) - 1), 1] - y
        if math.isnan(dx):
            continue
        inverse = f(1 / (dx * dx + dy * dy + 1e-12))
        top, bottom = min(y, y + dy), max(y, y + dy)
        for row in range(max(int(top - reach), 0), min(int(bottom + reach) + 1, rows)):
            # Only the part of the segment that is within reach of this row matters.
            near, far = 0.0, 1.0
            if abs(dy) > 1e-9:
                near = min(max((row - reach - y) / dy, 0.0), 1.0)
                far = min(max((row + reach - y) / dy, 0.0), 1.0)
            first = max(int(x + min(near * dx, far * dx) - reach), 0)
            last = max(int(x + max(near * dx, far * dx) + reach) + 1, 0)
            strip, start, v = found[row, first:last], f(first - x), f(row - y)
            for column in range(strip.size):
                u = start + f(column)
                t = min(max((u * f(dx) + v * f(dy)) * inverse, f(0)), f(1))
                aside_x, aside_y = u - t * f(dx), v - t * f(dy)
                strip[column] = min(strip[column], aside_x * aside_x + aside_y * aside_y)
            if filled and (y <= row) != (path[i + 1, 1] <= row):
                crossing = max(math.ceil(x + (row - y) * dx / dy), 0)
                if crossing < columns:
                    flips[row, crossing] ^= True
    for row in range(rows):
        for column in range(columns):
            found[row, column] = math.sqrt(found[row, column])
    for row in range(len(flips)):
        inside = False
        for column in range(columns):
            inside ^= flips[row, column]
            if inside:
                found[row, column] *= -1
