"""Chooses the tiles of the sea's mesh, by Strugar's continuous distance-dependent level of detail.

Every tile has the same grid, and is split in four while the eye is within RANGE of its widths.
sea/mesh.vert morphs a tile into its parent's grid before the parent takes over.
"""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ripples.compiling import kernel
from ripples.render.glsl import constant
from ripples.sea.dispersion import Floats

RANGE = constant("sea/waves.glsl", "RANGE")
FINEST = 1.0  # m
HORIZON = 900  # eye heights, at which the rest of the sea is thinner than a pixel


def grid(quads: int) -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """A tile's vertices as whole numbers, and its triangles, anticlockwise from above."""
    side = np.arange(quads + 1, dtype=np.float32)
    corners = np.add.outer(np.arange(quads) * (quads + 1), np.arange(quads))
    triangles = corners[..., None] + [0, quads + 1, quads + 2, 0, quads + 2, 1]
    return np.stack(np.meshgrid(side, side), axis=-1), triangles.astype(np.uint32)


def select(berth: Floats, planes: Floats, reach: float) -> Floats:
    """The x, z and width of each tile in view from an eye berthed there, the nearest first.

    A row (a, b, c, d) of `planes` keeps what has a·x + b·y + c·z + d above 0, and waves may move
    the water by `reach` metres.
    """
    tiles = np.asarray(_split(berth, planes, reach, RANGE))
    middles = tiles[:, :2] + tiles[:, 2:] / 2
    return tiles[np.argsort(np.hypot(*(middles - berth[::2]).T))]


@kernel()
def _split(berth: Floats, planes: Floats, reach: float, within: float) -> Floats:
    x, height, z = berth
    width = 2.0 ** math.ceil(math.log2(HORIZON * (height + reach) / 2))
    left, top = math.floor(x / width) - 2, math.floor(z / width) - 2
    waiting = [((left + i) * width, (top + j) * width, width) for i in range(5) for j in range(5)]
    chosen = []
    while waiting:
        tile = waiting.pop()
        width, half = tile[2], tile[2] / 2
        u, v = tile[0] + half, tile[1] + half
        seen = True
        for a, b, c, d in planes:
            seen &= a * u + c * v + d + (abs(a) + abs(c)) * (half + reach) + abs(b) * reach > 0
        gap = math.hypot(max(abs(x - u) - half, 0.0), max(abs(z - v) - half, 0.0))
        if seen and width > FINEST and math.hypot(gap, height) < within * width:
            waiting += [(u - i * half, v - j * half, half) for i in range(2) for j in range(2)]
        elif seen:
            chosen.append(tile)
    return np.array(chosen) if chosen else np.empty((0, 3))  # there may be only sky


def touching(tiles: Floats, centre: ArrayLike, reach: float) -> NDArray[np.bool_]:
    """Which tiles come within `reach` of a centre, along both x and z."""
    return np.asarray(_gaps(tiles, centre).max(axis=1) < reach)


def touching_ellipse(tiles: Floats, centre: Floats, radii: Floats) -> NDArray[np.bool_]:
    return np.asarray(np.hypot(*(np.maximum(_gaps(tiles, centre), 0) / radii).T) < 1)


def _gaps(tiles: Floats, point: ArrayLike) -> Floats:
    """The metres from a point to each tile along x and along z, which are negative within it."""
    half = tiles[:, 2:] / 2
    return np.asarray(abs(tiles[:, :2] + half - np.asarray(point)) - half)
