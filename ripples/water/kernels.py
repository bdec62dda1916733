"""The compiled inner loops.

They share one file because Numba rebuilds a cached kernel only when its own file changes.
The steps' constants are all float32: one Python float would turn a whole loop into float64.
Those that change the water have no `fastmath`, so that every processor rounds alike.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel
from ripples.water import exact

Grid = NDArray[np.float32]
Medium = tuple[Grid, Grid]  # each cell's give (1 in open water, 0 in a wall) and speed²
# How freely shallow water flows between each cell and the next to its right, the next below it, and
# across the square of four that those three share.
Links = tuple[Grid, Grid, Grid]
Slab = tuple[int, int, int, int]  # a first row and one past a last, each with its move at each step

# Smaller heights become 0. Ahead of every ring they would otherwise shrink into subnormal
# floats, which many processors handle a hundred times more slowly.
TINY = np.float32(1e-25)
BAND_CELLS = 80_000  # 320 kB in all the grids that a step reads, which fits a second-level cache
PAGE = 1024  # cells in 4 kB

sin = kernel()(exact.sin)


def new_grid(columns: int, rows: int, apart: float = 0.5) -> Grid:
    """Zeros, placed in memory for speed. Each of these makes a step up to a third faster.

    The first inner cell starts a cache line. And a processor makes a read wait for a recent write
    to the same place in any page, so the two buffers, which have `apart` 0 and 1, are kept as far
    as can be from each other's rows. The grids that are only read lie between them.
    """

    def clearance(shift: int) -> int:
        gaps = ((shift + row * columns) % PAGE for row in (-1, 0, 1))
        return min(min(gap, PAGE - gap) for gap in gaps)

    shift = round(apart * max(range(0, PAGE, 64), key=clearance))
    memory = np.zeros(rows * columns + PAGE, np.float32)
    start = (shift - memory.ctypes.data // 4 - columns - 1) % PAGE
    return memory[start : start + rows * columns].reshape(rows, columns)


@kernel()
def step_rows(
    cur: Grid,
    prev: Grid,
    top: int,
    bottom: int,
    centre: np.float32,
    axis: np.float32,
    diagonal: np.float32 | None,
    damping: np.float32,
    medium: Medium | None,
    links: Links | None,
) -> None:
    """Overwrite rows top to bottom − 1 of `prev` with the next heights.

    pull = centre·cur + axis·Σ(4 neighbours) + diagonal·Σ(4 corners)
    next = pull − damping·prev                                    in plain water
    next = damping·(prev + give·(2·(cur − prev) + speed²·pull))   in a medium

    pull = Σ link·(neighbour − cur), with the corners unless diagonal is None
    next = damping·give·(2·cur − damping·prev + pull)             in shallow water

    The rows run as one flat strip, which vectorises with no ragged end per row; the border
    cells that the strip passes over are zeroed afterwards. Numba compiles out whatever is None.
    """
    columns = cur.shape[1]
    start, stop = top * columns + 1, bottom * columns - 1
    flat = cur.reshape(-1)
    above, here, below = flat[start - columns - 1 :], flat[start - 1 :], flat[start + columns - 1 :]
    out = prev.reshape(-1)[start:stop]
    if medium is not None:
        give, speed2 = medium[0].reshape(-1)[start:], medium[1].reshape(-1)[start:]
    if links is not None:
        sideways, squares = links[0].reshape(-1)[start - 1 :], links[2].reshape(-1)[start - 1 :]
        up, down = links[1].reshape(-1)[start - columns :], links[1].reshape(-1)[start:]
        squares_above = links[2].reshape(-1)[start - columns - 1 :]
    for i in range(out.size):
        left, middle, right = here[i], here[i + 1], here[i + 2]
        if links is None:
            pull = centre * middle + axis * ((left + right) + (above[i + 1] + below[i + 1]))
            if diagonal is not None:
                pull += diagonal * ((above[i] + above[i + 2]) + (below[i] + below[i + 2]))
        else:
            pull = sideways[i] * (left - middle) + sideways[i + 1] * (right - middle)
            pull += up[i] * (above[i + 1] - middle) + down[i] * (below[i + 1] - middle)
            if diagonal is not None:
                upper = squares_above[i] * (above[i] - middle)
                upper += squares_above[i + 1] * (above[i + 2] - middle)
                lower = squares[i] * (below[i] - middle) + squares[i + 1] * (below[i + 2] - middle)
                pull += upper + lower
        if medium is None:
            height = pull - damping * out[i]
        elif links is None:
            rise = middle - out[i]
            height = damping * (out[i] + give[i] * (rise + rise + speed2[i] * pull))
        else:
            height = damping * give[i] * (middle + (middle - damping * out[i] + pull))
        out[i] = np.float32(0) if abs(height) < TINY else height
    for row in range(top, bottom):
        prev[row, 0] = prev[row, columns - 1] = 0


@kernel(nogil=True)
def advance(
    cur: Grid,
    prev: Grid,
    steps: int,
    slab: Slab,
    centre: float,
    axis: float,
    diagonal: float | None,
    damping: float,
    medium: Medium | None,
    links: Links | None,
) -> None:
    """Take `steps` steps in a slab. After an odd number the newest heights are in `prev`.

    A band of rows takes all its steps while it is in the cache. It slides up a row with each
    step, so that the rows it reads are always exactly one step behind.
    """
    f = np.float32
    start, start_slope, stop, stop_slope = slab
    grids = 2 if medium is None else 4 if links is None else 6
    band = max(BAND_CELLS // (grids * cur.shape[1]), 1)
    for first in range(start, stop + (1 + stop_slope) * steps, band):
        newer, older = cur, prev
        for step in range(steps):
            top = max(first - step, start + start_slope * step)
            bottom = min(first - step + band, stop + stop_slope * step)
            if top < bottom:
                corners = None if diagonal is None else f(diagonal)
                weights = f(centre), f(axis), corners, f(damping)
                step_rows(newer, older, top, bottom, *weights, medium, links)
            newer, older = older, newer


@kernel()
def add_stone(
    heights: Grid, x: float, y: float, radius: float, strength: float, medium: Medium | None
) -> float:
    """Add a raised-cosine bump to the inner cells, which it must overlap.

    It reaches no cell that a wall hides from its centre. Returns its volume at a strength of 1.
    """
    rows, columns = heights.shape
    top, bottom = int(max(y - radius, 1.0)), int(min(y + radius + 1, rows - 1.0))
    left, right = int(max(x - radius, 1.0)), int(min(x + radius + 1, columns - 1.0))
    walled, volume = False, 0.0
    if medium is not None:
        for row in range(top - 1, bottom + 1):
            for column in range(left - 1, right + 1):
                walled |= medium[0][row, column] == 0
    for row in range(top, bottom):
        for column in range(left, right):
            across, down = (column - x) / radius, (row - y) / radius
            share = math.sqrt(across * across + down * down)
            if share >= 1:
                continue
            bump = (1 + sin(math.pi * (0.5 - share))) / 2
            if medium is not None and walled:
                give, strides = medium[0], int(share * radius) + 1
                for stride in range(strides + 1):
                    u = min(max(round(column + (x - column) * stride / strides), 0), columns - 1)
                    v = min(max(round(row + (y - row) * stride / strides), 0), rows - 1)
                    bump *= give[v, u] > 0
            heights[row, column] += strength * bump
            volume += bump
    return volume


@kernel(fastmath=True)
def roughness(heights: Grid, margin: int) -> float:
    """The mean size of the curvature along the rows, leaving out a margin."""
    rows, columns = heights.shape[0] - 2 * margin, heights.shape[1] - 2 * margin
    total = 0.0
    for row in range(margin, margin + rows):
        strip, part = heights[row, margin : margin + columns], np.float32(0)
        for i in range(columns - 2):
            part += abs((strip[i] - strip[i + 1]) + (strip[i + 2] - strip[i + 1]))
        total += float(part)
    return float(total / (rows * columns))


@kernel(nogil=True, fastmath={"reassoc", "contract"})
def energy(
    cur: Grid, prev: Grid, courant2: float, centre: float, axis: float, diagonal: float
) -> float:
    """See `WaveField.energy`. This one is in float64, as its two sums nearly cancel."""
    total = 0.0
    for row in range(1, len(cur) - 1):
        above, here, below, before = cur[row - 1], cur[row], cur[row + 1], prev[row]
        for i in range(here.size - 2):
            pull = centre * here[i + 1]
            pull += axis * here[i] + axis * here[i + 2] + axis * above[i + 1] + axis * below[i + 1]
            pull += diagonal * above[i] + diagonal * above[i + 2]
            pull += diagonal * below[i] + diagonal * below[i + 2]
            rise = np.float64(here[i + 1]) - np.float64(before[i + 1])
            total += rise * rise - courant2 * before[i + 1] * pull
    return total / 2
