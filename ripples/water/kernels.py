"""The compiled inner loops.

They share one file because Numba rebuilds a cached kernel only when its own file changes.
Every constant is a float32: one Python float would turn a whole loop into float64.
"""

import math

import numpy as np
from numba import njit
from numpy.typing import NDArray

Grid = NDArray[np.float32]

# Smaller heights become 0. Ahead of every ring they would otherwise shrink into subnormal
# floats, which many processors handle a hundred times more slowly.
TINY = np.float32(1e-25)
BAND_CELLS = 40_000  # 320 kB in the two buffers, which fits a second-level cache


def new_grid(columns: int, rows: int) -> Grid:
    """Zeros, placed so that the first inner cell starts a cache line: steps run a third faster."""
    memory = np.zeros(rows * columns + 16, np.float32)
    start = -(memory.ctypes.data // 4 + columns + 1) % 16
    return memory[start : start + rows * columns].reshape(rows, columns)


@njit(cache=True, fastmath={"contract"})
def step_rows(
    cur: Grid,
    prev: Grid,
    top: int,
    bottom: int,
    centre: np.float32,
    axis: np.float32,
    diagonal: np.float32 | None,
    damping: np.float32,
) -> None:
    """Overwrite rows top to bottom − 1 of `prev` with the next heights.

    next = centre·cur + axis·Σ(4 neighbours) + diagonal·Σ(4 corners) − damping·prev

    The rows run as one flat strip, which vectorises with no ragged end per row; the border
    cells that the strip passes over are zeroed afterwards. With `diagonal` None, Numba compiles
    the corners out.
    """
    columns = cur.shape[1]
    start, stop = top * columns + 1, bottom * columns - 1
    flat = cur.reshape(-1)
    above, here, below = flat[start - columns - 1 :], flat[start - 1 :], flat[start + columns - 1 :]
    out = prev.reshape(-1)[start:stop]
    for i in range(out.size):
        height = centre * here[i + 1] - damping * out[i]
        height += axis * ((here[i] + here[i + 2]) + (above[i + 1] + below[i + 1]))
        if diagonal is not None:
            height += diagonal * ((above[i] + above[i + 2]) + (below[i] + below[i + 2]))
        out[i] = np.float32(0) if abs(height) < TINY else height
    for row in range(top, bottom):
        prev[row, 0] = prev[row, columns - 1] = 0


@njit(cache=True)
def advance(
    cur: Grid,
    prev: Grid,
    steps: int,
    centre: float,
    axis: float,
    diagonal: float | None,
    damping: float,
) -> None:
    """Take `steps` steps. After an odd number the newest heights are in `prev`.

    A band of rows takes all its steps while it is in the cache. It slides up a row with each
    step, so that the rows it reads are always exactly one step behind.
    """
    f = np.float32
    rows, columns = cur.shape
    band = max(BAND_CELLS // columns, 1)
    for first in range(1, rows + steps - 2, band):
        newer, older = cur, prev
        for step in range(steps):
            top, bottom = max(first - step, 1), min(first - step + band, rows - 1)
            if top < bottom:
                corners = None if diagonal is None else f(diagonal)
                step_rows(newer, older, top, bottom, f(centre), f(axis), corners, f(damping))
            newer, older = older, newer


@njit(cache=True)
def add_stone(heights: Grid, x: float, y: float, radius: float, strength: float) -> None:
    """Add a raised-cosine bump to the inner cells, which it must overlap."""
    rows, columns = heights.shape
    for row in range(int(max(y - radius, 1.0)), int(min(y + radius + 1, rows - 1.0))):
        for column in range(int(max(x - radius, 1.0)), int(min(x + radius + 1, columns - 1.0))):
            distance = math.hypot(column - x, row - y)
            if distance < radius:
                heights[row, column] += strength * (1 + math.cos(math.pi * distance / radius)) / 2
