"""Finds the parts of the pool that a thing's shader must run on, and those that an edit changed."""

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Size, Table
from ripples.water.shapes import Box

BLOCK = 3  # samples to the side of the squares that patches are made of
Mask = NDArray[np.bool_]


def spacing(layer: Table, grid: Size) -> float:
    """Cells between a layer's samples."""
    return float((grid[0] - 1) / (layer.shape[1] - 1))


def blocks(distances: Table, grid: Size, least: float, most: float) -> Mask:
    """The squares that may hold a distance between these two."""
    middles, slack = distances[::BLOCK, ::BLOCK], 0.71 * BLOCK * spacing(distances, grid)
    return (least - slack < middles) & (middles < most + slack)


def patches(near: Mask, side: float, grid: Size) -> Table:
    """The squares as boxes in cells: left, top, right and bottom. Equal rows share theirs."""
    tops = np.flatnonzero(np.append(True, (near[1:] != near[:-1]).any(axis=1)))
    bands, columns = np.nonzero(np.diff(near[tops], axis=1, prepend=False, append=False))
    top, bottom = tops[bands[::2]], np.append(tops, len(near))[bands[::2] + 1]
    boxes = np.column_stack([columns[::2], top, columns[1::2], bottom]) - 0.5
    boxes[boxes == np.array(near.shape[::-1] * 2) - 0.5] = np.inf  # the last reach the grid's edge
    return np.asarray(np.clip(boxes * side, -0.5, np.array(grid * 2) - 0.5), np.float32)


def extent(mask: Mask, side: float, margin: float) -> Box:
    """A box round all that is set in a mask whose samples are `side` cells apart."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) * side for axis in (1, 0))
    if not rows.size:
        return 0, 0, 0, 0
    return columns[0] - margin, rows[0] - margin, columns[-1] + margin, rows[-1] + margin
