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
    return to_the_rim(boxes, near, side, grid)


def extent(mask: Mask, side: float, margin: float, grid: Size) -> Box:
    """A box round all that is set in a mask whose samples are `side` cells apart."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    if not rows.size:
        return 0, 0, 0, 0
    box = np.array([columns[0], rows[0], columns[-1], rows[-1]], float)
    left, top, right, bottom = to_the_rim(box, mask, side, grid).tolist()
    return left - margin, top - margin, right + margin, bottom + margin


def to_the_rim(boxes: NDArray[np.float64], mask: Mask, side: float, grid: Size) -> Table:
    """Samples to cells. A box at the mask's edge goes on to the rim, wherever that stands."""
    spill, cells = 2 + min(grid) / 50, (boxes * side).astype(np.float32)
    near, far = boxes[..., :2], boxes[..., 2:]
    cells[..., :2] = np.where(near <= 0, -spill, cells[..., :2])
    cells[..., 2:] = np.where(
        far >= np.array(mask.shape[::-1]) - 1, np.add(grid, spill), cells[..., 2:]
    )
    return cells
