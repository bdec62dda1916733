"""Reading and stirring the water at points between its cells."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel
from ripples.frame import Size
from ripples.water.kernels import Grid, Medium
from ripples.water.shapes import Points


def sampler(grid: Size, points: Points) -> Callable[[Grid], NDArray[np.float64]]:
    """A function that gives a grid's bilinear values at these points, each held within it."""
    last = np.array(grid) - 1
    inside = np.clip(points, 0, last)
    corner = np.minimum(inside.astype(int), last - 1)
    (x, y), (u, v) = corner.T, (inside - corner).T
    taps = np.array([y, y, y + 1, y + 1]), np.array([x, x + 1, x, x + 1])
    weights = np.array([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v])
    return lambda values: np.add.reduce(values[taps] * weights)


@kernel()
def stir(
    heights: Grid, points: Points, amounts: NDArray[np.float64], medium: Medium | None
) -> None:
    """Add each amount to the wet cells around its point.

    The 3×3 weights are a quadratic B-spline's, whose sum and centre do not change as a point moves.
    """
    rows, columns = heights.shape
    for i in range(len(points)):
        x, y = points[i, 0], points[i, 1]
        column, row = round(x), round(y)
        if not (0 <= column < columns and 0 <= row < rows):
            continue
        if medium is not None and medium[0][row, column] == 0:
            continue
        for v in range(max(row - 1, 1), min(row + 2, rows - 1)):
            down = 0.75 - (y - v) ** 2 if v == row else 0.5 * (1.5 - abs(y - v)) ** 2
            for u in range(max(column - 1, 1), min(column + 2, columns - 1)):
                across = 0.75 - (x - u) ** 2 if u == column else 0.5 * (1.5 - abs(x - u)) ** 2
                if medium is None or medium[0][v, u] > 0:
                    heights[v, u] += amounts[i] * down * across


@kernel(fastmath=True)
def average_squares(mean: Grid, heights: Grid, margin: int, share: float) -> None:
    """Move a running mean this share of the way to the squares of the heights within a margin."""
    for row in range(len(mean)):
        means, strip = mean[row], heights[margin + row, margin:]
        for i in range(means.size):
            moved = means[i] + np.float32(share) * (strip[i] * strip[i] - means[i])
            means[i] = moved if moved > np.float32(1e-14) else np.float32(0)  # no subnormals
