"""Keeps rough water legible, as a camera's exposure keeps a bright day legible.

The shortest waves carry the grid's own noise and flicker fastest. In a downpour they would break
the caustics into static, so the rougher the whole pool is, the more its picture is blurred and
flattened. The water itself is not touched.
"""

import math
from functools import reduce

import numpy as np

from ripples.compiling import kernel
from ripples.frame import Table

CALM_BLUR, ROUGH_BLUR = 0.8, 2.0  # standard deviations, in cells
ROUGH = 0.022  # the mean curvature at which the blur is halfway between them
ROUGHEST = 0.04  # the mean curvature that rougher water is scaled down to
# Caustics fade as the square of the wavelength, so gentle waves longer than this are drawn higher.
LONG, GENTLE, MOST_BOOST = 16.0, 0.008, 10.0
STIR_BLUR = 4.0  # cells: about a third of a ring's wavelength
BORDER = 8  # cells over which the waves run on past the grid, and fade
FADE = np.sin(np.linspace(0, np.pi / 2, BORDER, endpoint=False, dtype=np.float32))[:, None] ** 2


def shrunk(values: Table, stride: int) -> Table:
    """The mean of each square of cells, for a grid that is finer than its picture."""
    if stride == 1:
        return values
    rows, columns = (cells - cells % stride for cells in values.shape)
    sums = reduce(np.add, (values[first:rows:stride] for first in range(stride)))
    sums = reduce(np.add, (sums[:, first:columns:stride] for first in range(stride)))
    return np.asarray(sums / np.float32(stride * stride))


def expose(heights: Table, roughness: float, wavelength: float) -> tuple[Table, Table]:
    """The heights to draw, and the stir: the mean size of their curvature round each cell.

    Both have a `BORDER` all round.
    """
    sigma = CALM_BLUR + (ROUGH_BLUR - CALM_BLUR) * roughness**2 / (roughness**2 + ROUGH**2)
    boost = max(min((wavelength / LONG) ** 2, GENTLE / (roughness + 1e-9), MOST_BOOST), 1.0)
    gain = boost / math.hypot(1, roughness / ROUGHEST)
    h = np.zeros(np.add(heights.shape, 2 * BORDER), np.float32)
    h[BORDER:-BORDER, BORDER:-BORDER] = heights
    for side in (h, h[::-1], h.T, h.T[::-1]):
        # The water is turned about the edge, so that it runs on with no kink.
        side[:BORDER] = FADE * (2 * side[BORDER] - side[2 * BORDER : BORDER : -1])
    h = blurred(h, sigma, gain)

    curvature, cells, row = np.float32(-4) * h, h.reshape(-1), h.shape[1]
    for step in (-row, -1, 1, row):
        curvature.reshape(-1)[row:-row] += cells[row + step :][: cells.size - 2 * row]
    return h, blurred(np.abs(curvature, out=curvature), STIR_BLUR, 1.0)


def blurred(values: Table, sigma: float, gain: float) -> Table:
    reach = math.ceil(2.5 * sigma)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    weights *= math.sqrt(gain) / weights.sum()
    result = np.zeros(values.shape, np.float32)
    padded = np.zeros(values.shape[1] + 2 * reach, np.float32)
    convolve(values, weights.astype(np.float32), padded, result)
    return result


@kernel(fastmath=True)
def convolve(values: Table, weights: Table, padded: Table, result: Table) -> None:
    """Add the values to the result, filtered down the columns and then along each row."""
    (rows, columns), reach = values.shape, len(weights) // 2
    line = padded[reach:]
    for row in range(rows):
        for column in range(columns):
            line[column] = 0
        for tap in range(max(reach - row, 0), min(rows + reach - row, len(weights))):
            for column in range(columns):
                line[column] += weights[tap] * values[row + tap - reach, column]
        for tap in range(len(weights)):
            shifted = padded[tap:]
            for column in range(columns):
                result[row, column] += weights[tap] * shifted[column]
