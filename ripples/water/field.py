"""A rectangle of water that obeys the damped wave equation."""

import math
from typing import Any, NamedTuple

import numpy as np

from ripples.water import kernels
from ripples.water.kernels import Grid
from ripples.water.threads import SHARED_WORK, advance_together


class Stencil(NamedTuple):
    """The Laplacian's weights on a cell, its four neighbours and its four corners."""

    centre: float
    axis: float
    diagonal: float


STENCILS = {
    "classic": Stencil(-4.0, 1.0, 0.0),  # stable up to courant2 = 0.5; rings are a little square
    "round": Stencil(-20 / 6, 4 / 6, 1 / 6),  # stable up to 0.75
}

WHOLE = (int, np.integer)
MAX_CELLS = 2**28  # 2 GiB in the two buffers
MAX_STRENGTH = 1e30  # leaves float32 room for the waves to add up
QUIET = 1e-4  # water lower than this everywhere becomes exactly still
QUIET_CHECK_STEPS = 120
LONGEST_RUN = 32  # steps in one pass; more would slide a band out of the cache


class WaveField:
    """Heights on a grid, stepped by `next = (2·cur − prev + courant2·laplacian(cur))·damping`.

    Positions are in cells: x to the right, y down, whole numbers at cell centres. The outermost
    cells stay at 0, so waves reflect there. `courant2` may pass the stencil's limit, and the
    water then grows without bound.
    """

    def __init__(
        self,
        columns: int = 240,
        rows: int = 135,
        courant2: float = 0.5,
        damping: float = 0.99,
        stencil: str = "classic",
    ) -> None:
        if not all(isinstance(side, WHOLE) and side >= 3 for side in (columns, rows)):
            raise ValueError(f"the grid must be whole numbers from 3×3, not {columns!r}×{rows!r}")
        if int(columns) * int(rows) > MAX_CELLS:
            raise ValueError(f"a grid of {columns}×{rows} is over the limit of {MAX_CELLS} cells")
        if not 0 < courant2 < math.inf:
            raise ValueError(f"courant2 must be a finite number above 0, not {courant2}")
        if stencil not in STENCILS:
            raise ValueError(f"stencil must be {' or '.join(STENCILS)}, not {stencil!r}")
        self._courant2 = float(courant2)
        self._stencil = STENCILS[stencil]
        self._cur = kernels.new_grid(int(columns), int(rows), apart=0)
        self._prev = kernels.new_grid(int(columns), int(rows), apart=1)
        self._whole = (1, 0, int(rows) - 1, 0)
        self._until_check = QUIET_CHECK_STEPS
        self._peak = 0.0
        self.damping = damping

    @property
    def heights(self) -> Grid:
        """The surface, (rows, columns). Later steps reuse this buffer: copy it to keep it."""
        return self._cur

    @property
    def still(self) -> bool:
        """Whether the water is exactly flat and at rest, so that a step would change nothing."""
        return not (self._cur.any() or self._prev.any())

    @property
    def damping(self) -> float:
        """The share of the energy that a step keeps: above 0, up to 1."""
        return self._damping

    @damping.setter
    def damping(self, damping: float) -> None:
        if not 0 < damping <= 1:
            raise ValueError(f"damping must be above 0 and at most 1, not {damping}")
        self._damping = float(damping)
        self._weights = self._weigh()

    def drop(self, x: float, y: float, radius: float = 4.0, strength: float = 1.0) -> None:
        """Drop a stone. Whatever part of it misses the water does nothing."""
        if not (math.isfinite(x) and math.isfinite(y)):
            raise ValueError(f"a stone needs a finite position, not ({x}, {y})")
        if not 0 < radius < math.inf:
            raise ValueError(f"radius must be a finite number above 0, not {radius}")
        if not abs(strength) <= MAX_STRENGTH:
            raise ValueError(f"strength must be within ±{MAX_STRENGTH}, not {strength}")
        rows, columns = self._cur.shape
        if -radius < x < columns + radius and -radius < y < rows + radius:
            kernels.add_stone(self._cur, float(x), float(y), float(radius), float(strength), None)

    def step(self, n: int = 1) -> None:
        """Take n steps. The result does not depend on how steps are grouped into calls."""
        if not isinstance(n, WHOLE) or n < 0:
            raise ValueError(f"the number of steps must be a whole number from 0, not {n!r}")
        n = int(n)
        while n:
            run = min(n, self._until_check, LONGEST_RUN)
            self._advance(run)
            n -= run
            self._until_check -= run
            if not self._until_check:
                self._until_check = QUIET_CHECK_STEPS
                self._settle()

    def calm(self) -> None:
        """Make the water exactly still."""
        self._cur.fill(0)
        self._prev.fill(0)
        self._peak = 0.0

    def heights_between(self, blend: float) -> Grid:
        """A new array of the surface part of the way through the last step: 0 before, 1 after."""
        if not 0 <= blend <= 1:
            raise ValueError(f"blend must be from 0 to 1, not {blend}")
        return between(self._prev, self._cur, blend)

    def energy(self) -> float:
        """½Σ(cur − prev)² − ½·courant2·Σ prev·laplacian(cur), which undamped steps conserve."""
        return float(kernels.energy(self._cur, self._prev, self._courant2, *self._stencil))

    def _weigh(self) -> tuple[Any, ...]:
        """The row kernel's arguments. Plain water folds the whole step into its weights."""
        damping = self._damping
        centre, axis, diagonal = (self._courant2 * damping * weight for weight in self._stencil)
        return 2 * damping + centre, axis, diagonal or None, damping, None, None

    def _advance(self, steps: int) -> None:
        """Take these steps in one pass over the grid."""
        if steps * self._cur.size < SHARED_WORK:
            kernels.advance(self._cur, self._prev, steps, self._whole, *self._weights)
        else:
            advance_together(self._cur, self._prev, steps, self._weights)
        if steps % 2:
            self._cur, self._prev = self._prev, self._cur

    def _settle(self) -> None:
        """Stop quiet water. Waves that were always faint are judged against their own peak."""
        level = max(float(max(h.max(), -h.min())) for h in (self._cur, self._prev))
        self._peak = max(self._peak, level)
        if level < QUIET * min(self._peak, 1.0):
            self.calm()


def between(before: Grid, after: Grid, blend: float) -> Grid:
    """A new grid part of the way from one to the other, made in bands that stay in the cache."""
    heights = np.empty(after.shape, np.float32)
    band = max(kernels.BAND_CELLS // (3 * after.shape[1]), 1)
    for top in range(0, len(after), band):
        rows = np.s_[top : top + band]
        part = np.subtract(after[rows], before[rows], out=heights[rows])
        part *= np.float32(blend - 1)
        part += after[rows]
    return heights
