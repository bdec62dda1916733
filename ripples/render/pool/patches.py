"""Finds the parts of the picture that a thing's shader must run on, and those an edit changed."""

import math

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Size, Table
from ripples.render.pool.canvas import CORNER, RIM, Canvas
from ripples.water.shapes import EVERYWHERE, Box

BLOCK = 1.0  # units to the side of the squares that patches are made of
MOST_BLOCKS = 300  # along a side of the picture
Mask = NDArray[np.bool_]


class Blocks:
    """Cuts the maps into squares."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, (left, top, right, bottom) = canvas, canvas.map_span
        longest = max(right - left, bottom - top)
        self._side = side = max(BLOCK * canvas.unit, longest / MOST_BLOCKS)  # in cells
        self._xs = np.arange(left + side / 2, right + side / 2, side, np.float32)
        self._ys = np.arange(top + side / 2, bottom + side / 2, side, np.float32)

    def sample(self, layer: Table) -> Table:
        """A layer's value near the middle of each square."""
        apart = spacing(layer, self._canvas.layout.grid)
        rows, columns = (
            np.clip(np.rint(places / apart), 0, samples - 1).astype(int)
            for places, samples in zip((self._ys, self._xs), layer.shape, strict=True)
        )
        return np.asarray(layer[rows][:, columns])

    def rim(self) -> Table:
        """The distance in cells from each square's middle to the rim, as in shore.glsl."""
        (columns, rows), unit = self._canvas.layout.grid, self._canvas.unit
        inset = RIM * min(unit, 1) + CORNER * unit
        x = abs(self._xs - (columns - 1) / 2) - columns / 2 + inset
        y = abs(self._ys - (rows - 1) / 2)[:, None] - rows / 2 + inset
        outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0)
        return np.asarray(CORNER * unit - outside + (math.inf if self._canvas.open_edges else 0))

    def closer(self, distances: Table, than: float) -> Mask:
        """The squares in which some point may be closer than that many cells."""
        return distances < than + 0.71 * self._side + 0.4

    def farther(self, distances: Table, than: float) -> Mask:
        return self.closer(-distances, -than)

    def patches(self, mask: Mask) -> Table:
        """The squares as boxes in cells: left, top, right and bottom. Equal rows share theirs."""
        tops = np.flatnonzero(np.append(True, (mask[1:] != mask[:-1]).any(axis=1)))
        bands, columns = np.nonzero(np.diff(mask[tops], axis=1, prepend=False, append=False))
        top, bottom = tops[bands[::2]], np.append(tops, len(mask))[bands[::2] + 1]
        boxes = np.column_stack([columns[::2], top, columns[1::2], bottom])
        return np.asarray(boxes * self._side + self._canvas.map_span[:2] * 2, np.float32)

    def extent(self, mask: Mask) -> Box:
        """One box round all the squares."""
        if not mask.any():
            return 0, 0, 0, 0
        boxes = self.patches(mask)
        (left, top), (right, bottom) = boxes[:, :2].min(0).tolist(), boxes[:, 2:].max(0).tolist()
        return left, top, right, bottom


def spacing(layer: Table, grid: Size) -> float:
    """Cells between a layer's samples."""
    return float((grid[0] - 1) / (layer.shape[1] - 1))


def changed_box(old: Table | None, new: Table | None, grid: Size) -> Box:
    """A box round the cells in which two layers differ. At the grid's edge it goes on for ever."""
    if new is None or (old is not None and old.shape != new.shape):
        return EVERYWHERE
    before = max(new.max(), 0) if old is None else old  # a layer is highest far from its things
    changed, apart, sides = new != before, spacing(new, grid), []
    for along in (changed.any(axis=0), changed.any(axis=1)):
        first, last = int(along.argmax()), len(along) - 1 - int(along[::-1].argmax())
        sides.append(
            (first * apart if first else -math.inf, math.inf if along[-1] else last * apart)
        )
    (left, right), (top, bottom) = sides
    return left, top, right, bottom
