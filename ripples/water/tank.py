"""A wave field with walls, shallows and open edges."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Size
from ripples.water import kernels
from ripples.water.field import WaveField
from ripples.water.kernels import Grid

MARGIN = 40  # hidden cells beyond an open edge
FRICTION = 0.3  # at the far side of them; it grows as the cube of the way there
SOOTHING = 3  # rounds of smoothing where a wall came or went, each a cell wider


class Tank(WaveField):
    """With open edges, a hidden margin of growing friction swallows the waves.

    Public positions and heights are those of the visible cells. With nothing in it and walls at its
    edges, it takes the plain field's own steps.
    """

    def __init__(self, grid: Size, open_edges: bool, damping: float, stencil: str) -> None:
        self.margin = margin = MARGIN if open_edges else 0
        columns, rows = grid
        super().__init__(columns + 2 * margin, rows + 2 * margin, damping=damping, stencil=stencil)
        self.visible = np.s_[margin : margin + rows, margin : margin + columns]
        self._dry: NDArray[np.bool_] | None = None
        self._shallow = False
        self._owed = 0  # steps
        self.reshape(None, None)

    @property
    def heights(self) -> Grid:
        return self._cur[self.visible]

    @property
    def buffers(self) -> tuple[Grid, Grid]:
        """The heights after and before the last step, margin included."""
        return self._cur, self._prev

    @property
    def medium(self) -> kernels.Medium | None:
        return self._medium

    def roughness(self) -> float:
        return float(kernels.roughness(self._cur, self.margin))

    def heights_between(self, blend: float) -> Grid:
        return np.ascontiguousarray(super().heights_between(blend)[self.visible])

    def drop(self, x: float, y: float, radius: float = 4.0, strength: float = 1.0) -> None:
        if self._owed:
            self.step(0)
        super().drop(x + self.margin, y + self.margin, radius, strength)

    def step_later(self) -> None:
        """Put a step off until the next `drop` or `step`, as several in one pass cost far less."""
        self._owed += 1

    def step(self, n: int = 1) -> None:
        n, self._owed = n + self._owed, 0
        super().step(n)

    def reshape(self, dry: NDArray[np.bool_] | None, speed: Grid | None) -> None:
        """Say which visible cells are walls, and how fast waves run in each.

        Whatever touches an open edge runs on through the margin, so no wave gets round a wall.
        """
        dry = None if dry is None else np.pad(dry, self.margin, "edge")
        if self.margin or dry is not None or speed is not None:
            give, speed2 = self._medium = self._medium or self._deep_water()
            np.multiply(self._open_give, True if dry is None else ~dry, out=give)
            if speed is not None or self._shallow:
                new = np.float32(1) if speed is None else np.pad(speed * speed, self.margin, "edge")
                self._slow_down(new / speed2)
                speed2[:] = new
        else:
            self._medium = None
        self._shallow = speed is not None
        self.damping = self.damping  # which chooses the weights
        before, self._dry = self._dry, dry
        changed = dry if before is None else before if dry is None else before ^ dry
        if changed is not None and not self.still:
            self._soothe(changed)

    def _deep_water(self) -> kernels.Medium:
        rows, columns = self._cur.shape
        give, speed2 = kernels.new_grid(columns, rows), kernels.new_grid(columns, rows)
        speed2.fill(1)
        return give, speed2

    @cached_property
    def _open_give(self) -> Grid | np.float32:
        """Each cell's give where there is no wall."""
        if not self.margin:
            return np.float32(1)
        return np.asarray(1 / (1 + np.add.outer(*map(self._friction, self._cur.shape))))

    def _friction(self, cells: int) -> Grid:
        inland = np.arange(cells, dtype=np.float32)
        depth = np.maximum(self.margin - np.minimum(inland, inland[::-1]), 0)
        return np.asarray(depth * depth * depth * np.float32(FRICTION / MARGIN**3))

    def _slow_down(self, ratio2: Grid) -> None:
        """Water that becomes slower would gain energy, and shaking a shallow would pump it up."""
        if ratio2.min() < 1:
            spare = (self._cur - self._prev) * (1 - np.minimum(ratio2, 1)) / 2
            self._cur -= spare
            self._prev += spare

    def _soothe(self, changed: NDArray[np.bool_]) -> None:
        """Smooth the cliffs that an edit cut into the waves, which would linger as grid noise."""
        rows, columns = (np.flatnonzero(changed.any(axis=axis)) for axis in (1, 0))
        if not rows.size:
            return
        box = tuple(
            slice(max(found[0] - SOOTHING - 1, 0), found[-1] + SOOTHING + 2)
            for found in (rows, columns)
        )
        wet = True if self._dry is None else ~self._dry[box]
        near = changed[box].astype(np.float32)
        waters = [heights[box] for heights in self.buffers]
        for water in waters:
            water *= wet
        for _ in range(SOOTHING):
            near[1:-1, 1:-1] = np.minimum(8 * blurred(near), 1)
            for water in waters:
                inner = water[1:-1, 1:-1]
                inner += (near * wet)[1:-1, 1:-1] * (blurred(water) - inner)


def blurred(values: Grid) -> Grid:
    """The inner cells, each averaged 1:2:1 both ways."""
    down = values[:-2] + 2 * values[1:-1] + values[2:]
    return np.asarray((down[:, :-2] + 2 * down[:, 1:-1] + down[:, 2:]) / np.float32(16))
