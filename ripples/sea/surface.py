"""Questions to ask of any surface that is given as an offset from flat water.

Waves move water sideways as well as up. A bit of water is named by its *berth*, the x and z where
it would lie in a flat calm, and is found at its berth plus its offset.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from ripples.sea.dispersion import Floats

Offset = Callable[[Floats], Floats]  # from berths (..., 2) to offsets (..., 3), in metres

ROUNDS = 8
BATCH = 8192  # points that go through all the rounds together, while they are in the cache
NEAREST, FURTHEST = 0.1, 5000.0  # metres along a ray


def berth_under(offset: Offset, points: Floats) -> Floats:
    """The berths of the water that is now at these x and z, by iterating u ← p − offset(u)."""
    berths = points
    for _ in range(ROUNDS):
        berths = points - offset(berths)[..., ::2]
    return berths


def height_at(offset: Offset, x: ArrayLike, z: ArrayLike) -> Floats:
    points = np.stack(np.broadcast_arrays(x, z), axis=-1).astype(np.float64)
    if not np.isfinite(points).all():
        raise ValueError("x and z must be finite")
    batches = np.split(flat := points.reshape(-1, 2), range(BATCH, len(flat), BATCH))
    heights = np.concatenate([offset(berth_under(offset, batch))[:, 1] for batch in batches])
    return heights.reshape(points.shape[:-1])[()]


def strike(offset: Offset, eye: Floats, ray: Floats) -> Floats | None:
    """The point where a ray from above the water first meets it, if it does."""
    near, far = NEAREST, FURTHEST
    for samples in (200, 50):  # find the wave, then the place on it
        reaches = np.geomspace(near, far, samples)
        x, y, z = path = eye[:, None] + ray[:, None] * reaches
        under = y <= height_at(offset, x, z)
        if not under.any():
            return None
        first = int(under.argmax())
        near, far = reaches[max(first - 1, 0)], reaches[first]
    return path[:, first]
