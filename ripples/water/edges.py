"""Open edges, which swallow waves of any length and let a straight wave run along them untouched.

Beyond each edge lies a hidden margin, a perfectly matched layer in its convolutional form. In it,
distance away from the pool is multiplied by 1 + stretch/(leak − iω), so that a wave fades as it
goes out but meets nothing to bounce off. Dividing a difference d by that is adding a fading
memory of it:

    memory = keep·(memory + (1 + leak)·d) − d        keep = 1/(1 + leak + stretch)

The Laplacian takes two differences, so each cell has a memory of the slope and one of the bend.
The row kernel steps the margin as ordinary water, and `absorb` then adds what the memories owe.
"""

import numpy as np

from ripples.compiling import kernel
from ripples.water.kernels import TINY, Grid

MARGIN = 15  # hidden cells, within the border. With it they fill a cache line.
STRETCH = 4.0  # at the far side of them; it grows as the cube of the way there
LEAK = 0.001  # with none, a level that never changes would be remembered for ever

# A layer is equal runs of cells in the flattened grid, a row apart. It holds its first cell; the
# stride from a cell to the next one across the layer; `keep` for the gap after each cell of a run,
# and for the cell; and the memories of slopes and of bends, with a row for each run. The slopes
# start a stride early. It is a plain tuple, as Numba is slow to receive a named one.
Layer = tuple[int, int, Grid, Grid, Grid, Grid]


def new_layers(columns: int, rows: int) -> tuple[Layer, Layer, Layer]:
    """The top, the bottom and the sides. A row's right margin runs on into the next row's left."""
    outwards = np.arange(MARGIN, dtype=np.float32)  # from the last visible cell
    inwards = MARGIN - 1 - outwards

    def layer(first: int, stride: int, runs: int, gaps: Grid, cells: Grid) -> Layer:
        shares = (np.repeat(depth, stride) / np.float32(MARGIN) for depth in (gaps, cells))
        keep_slope, keep_bend = (1 / (1 + LEAK + STRETCH * way * way * way) for way in shares)
        slopes = np.zeros((runs, stride + keep_bend.size), np.float32)
        return first, stride, keep_slope, keep_bend, slopes, slopes[:, stride:].copy()

    going, coming = (outwards + 0.5, outwards), (np.maximum(inwards - 0.5, 0), inwards)
    border = np.zeros(2, np.float32)  # the two border cells between the margins
    sides = (np.concatenate([out, border, back]) for out, back in zip(going, coming, strict=True))
    return (
        layer(columns, columns, 1, *coming),
        layer((rows - 1 - MARGIN) * columns, columns, 1, *going),
        layer(columns - 1 - MARGIN, 1, rows - 1, *sides),
    )


@kernel(nogil=True)
def absorb(
    cur: Grid, prev: Grid, pull: Grid, gain: float, diagonal: float, layers: tuple[Layer, ...]
) -> None:
    """Finish the step from `prev` to `cur`, in which a cell moved `gain·pull` times its bend.

    `diagonal` is the stencil's weight on a cell's corners.
    """
    rows, columns = cur.shape
    for layer in layers:
        stretch(cur.reshape(-1), prev.reshape(-1), pull.reshape(-1), gain, columns, *layer)
    # Where two layers cross, little is left of the bends, and the round stencil's twist would grow
    # unchecked. So it is taken back.
    for top in (0, rows - 1 - MARGIN):
        for left in (0, columns - 1 - MARGIN):
            untwist(cur, prev, gain * diagonal * pull[top + 1, left + 1], top, left)
    # The border copies its neighbours, so a wave that runs along it meets no slope there.
    for row in range(rows):
        cur[row, 0], cur[row, -1] = cur[row, 1], cur[row, -2]
    for column in range(columns):
        cur[0, column], cur[-1, column] = cur[1, column], cur[-2, column]


@kernel()
def stretch(
    new: Grid, old: Grid, pull: Grid, gain: float, columns: int,
    first: int, stride: int, keep_slope: Grid, keep_bend: Grid, slopes: Grid, bends: Grid,
) -> None:  # fmt: skip
    """Bring one layer's memories up to date, and add what they owe to the new heights."""
    # Unsigned indices spare Numba its check for negative ones, which would stop it vectorising.
    f, u = np.float32, np.uint64
    runs, length, on = u(len(bends)), u(len(keep_bend)), u(stride)
    for run in range(runs):
        start = u(first) + run * u(columns)
        for i in range(length):
            slope = old[start + i + on] - old[start + i]
            memory = keep_slope[i] * (slopes[run, i + on] + f(1 + LEAK) * slope) - slope
            slopes[run, i + on] = f(0) if abs(memory) < TINY else memory
    for run in range(runs):
        start = u(first) + run * u(columns)
        for i in range(length):
            cell, owed = start + i, slopes[run, i + on] - slopes[run, i]
            bend = (old[cell + on] - old[cell]) - (old[cell] - old[cell - on]) + owed
            memory = keep_bend[i] * (bends[run, i] + f(1 + LEAK) * bend) - bend
            bends[run, i] = f(0) if abs(memory) < TINY else memory
            new[cell] += f(gain) * pull[cell] * (owed + memory)


@kernel()
def untwist(cur: Grid, prev: Grid, weight: float, top: int, left: int) -> None:
    """Undo the pull of each square of four cells in a corner of the margin."""
    for row in range(top, top + MARGIN):
        for column in range(left, left + MARGIN):
            upper = prev[row, column] - prev[row, column + 1]
            twist = np.float32(weight) * (upper - prev[row + 1, column] + prev[row + 1, column + 1])
            cur[row, column] -= twist
            cur[row, column + 1] += twist
            cur[row + 1, column] += twist
            cur[row + 1, column + 1] -= twist
