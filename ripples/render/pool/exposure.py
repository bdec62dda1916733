"""Keeps rough water legible, as a camera's exposure keeps a bright day legible.

The shortest waves carry the grid's own noise and flicker fastest. In a downpour they would break
the caustics into static, so the rougher the whole pool is, the more its picture is blurred and
flattened. The water itself is not touched.
"""

import math
from functools import reduce

import numpy as np

from ripples.compiling import kernel
from ripples.water.kernels import Grid

CALM_BLUR, ROUGH_BLUR = 0.9, 2.4  # standard deviations, in cells
ROUGH = 0.02  # the mean curvature at which the blur is halfway between them
ROUGHEST = 0.055  # the mean curvature that rougher water is scaled down to
# Caustics fade as the square of the wavelength, so gentle waves longer than this are drawn higher.
LONG, GENTLE, MOST_BOOST = 16.0, 0.008, 10.0
REACH = 5  # cells to either side


def shrunk(values: Grid, stride: int) -> Grid:
    """The mean of each square of cells, for a grid that is finer than its picture."""
    if stride == 1:
        return values
    rows, columns = (cells - cells % stride for cells in values.shape)
    sums = reduce(np.add, (values[first:rows:stride] for first in range(stride)))
    sums = reduce(np.add, (sums[:, first:columns:stride] for first in range(stride)))
    return np.asarray(sums / np.float32(stride * stride))


@kernel(fastmath=True)
def expose(heights: Grid, roughness: float, wavelength: float, exposed: Grid) -> None:
    """Write a blurred and scaled copy of the heights."""
    rows, columns = heights.shape
    roughness2 = roughness**2
    sigma = CALM_BLUR + (ROUGH_BLUR - CALM_BLUR) * roughness2 / (roughness2 + ROUGH**2)

    weights, area = np.empty(2 * REACH + 1, np.float32), 0.0
    for tap in range(2 * REACH + 1):
        weights[tap] = math.exp(-0.5 * ((tap - REACH) / sigma) ** 2)
        area += weights[tap]
    boost = max(min((wavelength / LONG) ** 2, GENTLE / (roughness + 1e-9), MOST_BOOST), 1.0)
    gain = np.float32(boost / (area * area * math.sqrt(1 + roughness2 / ROUGHEST**2)))

    # Down the columns, then along the row. Beyond the border, its cells go on.
    padded = np.empty(columns + 2 * REACH, np.float32)
    for row in range(rows):
        for column in range(columns):
            down = np.float32(0)
            for tap in range(2 * REACH + 1):
                down += weights[tap] * heights[min(max(row + tap - REACH, 0), rows - 1), column]
            padded[column + REACH] = down
        for tap in range(REACH):
            padded[tap], padded[-1 - tap] = padded[REACH], padded[-REACH - 1]
        for column in range(columns):
            along = np.float32(0)
            for tap in range(2 * REACH + 1):
                along += weights[tap] * padded[column + tap]
            exposed[row, column] = gain * along
