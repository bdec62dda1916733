"""A wave field with walls, shallows and open edges."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Size
from ripples.water import edges, kernels
from ripples.water.dispersion import turn_per_step
from ripples.water.field import WaveField, between
from ripples.water.kernels import Grid, Medium
from ripples.water.sampling import stir
from ripples.water.shapes import Points

Mask = NDArray[np.bool_]

# No border holds an open pool's level, which rounded weights could raise. This faint spring does.
ANCHOR = 5e-7
SOOTHING = 3  # rounds of smoothing where a wall came or went, each a cell wider


class Tank(WaveField):
    """Water under the card's rule, in which walls are held at 0 and shallows are slow.

    With open edges, a hidden margin swallows the waves. Public positions and heights are those of
    the visible cells. With nothing in it and walls at its edges, it takes the plain field's steps.
    """

    MARGIN = edges.MARGIN + 1  # hidden cells beyond an open edge, with the border
    rebounds = True  # whether the water springs back after a stone, to make a train of rings
    pours = False  # whether `stir` pours water in, or else pushes it

    def __init__(self, grid: Size, open_edges: bool, damping: float, stencil: str) -> None:
        self.margin = margin = self.MARGIN if open_edges else 0
        columns, rows = grid
        self._medium: Medium | None = None
        self._layers: tuple[edges.Layer, ...] = ()
        super().__init__(columns + 2 * margin, rows + 2 * margin, damping=damping, stencil=stencil)
        self.visible = np.s_[margin : margin + rows, margin : margin + columns]
        self._layers = self._new_layers()
        self._dry: Mask | None = None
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
    def medium(self) -> Medium | None:
        return self._medium

    def turn_per_step(self, wavelength: float) -> float:
        """The radians a step at which a source makes this wavelength, at the present damping."""
        return turn_per_step(wavelength, self.damping)

    def stir(self, points: Points, amounts: NDArray[np.float64]) -> None:
        """Push the water up by these amounts at these points."""
        stir(self._cur, points + self.margin, amounts, self._medium)

    def roughness(self) -> float:
        return float(kernels.roughness(self._cur, self.margin))

    def heights_between(self, blend: float) -> Grid:
        return between(self._prev[self.visible], self.heights, blend)

    def drop(self, x: float, y: float, radius: float = 4.0, strength: float = 1.0) -> None:
        if self._owed:
            self.step(0)
        x, y, (rows, columns) = x + self.margin, y + self.margin, self._cur.shape
        if -radius < x < columns + radius and -radius < y < rows + radius:
            self._add_stone(float(x), float(y), float(radius), float(strength))

    def step_later(self) -> None:
        """Put a step off until the next `drop` or `step`, as several in one pass cost far less."""
        self._owed += 1

    def step(self, n: int = 1) -> None:
        n, self._owed = n + self._owed, 0
        super().step(n)

    def calm(self) -> None:
        super().calm()
        self._layers = self._new_layers()

    def reshape(self, dry: Mask | None, speed: Grid | None, fixed: Mask | None = None) -> None:
        """Say which visible cells are walls, and how fast waves run in each.

        Whatever touches an open edge runs on through the margin, so no wave gets round a wall.
        `fixed` marks the walls that hold the water at 0, which under the card's rule they all do.
        """
        dry = None if dry is None else np.pad(dry, self.margin, "edge")
        if self._needs_medium or dry is not None or speed is not None:
            give, speed2 = self._medium = self._medium or self._deep_water()
            np.multiply(self._open_give, True if dry is None else ~dry, out=give)
            if speed is not None or self._shallow:
                new = np.float32(1) if speed is None else np.pad(speed * speed, self.margin, "edge")
                self._slow_down(new / speed2)
                speed2[:] = new
            if self._layers:
                self._pull = give * speed2
        else:
            self._medium = None
        self._shallow = speed is not None
        self._weights = self._weigh()
        before, self._dry = self._dry, dry
        changed = dry if before is None else before if dry is None else before ^ dry
        if changed is not None and not self.still:
            self._soothe(changed)

    @property
    def _needs_medium(self) -> bool:
        """Whether it does even with nothing in it."""
        return self.margin > 0

    @property
    def _open_give(self) -> Grid | np.float32:
        """Each cell's give where there is no wall."""
        return np.float32(1)

    def _new_layers(self) -> tuple[edges.Layer, ...]:
        return edges.new_layers(*self._cur.shape[::-1]) if self.margin else ()

    def _deep_water(self) -> Medium:
        rows, columns = self._cur.shape
        give, speed2 = kernels.new_grid(columns, rows), kernels.new_grid(columns, rows)
        speed2.fill(1)
        return give, speed2

    def _weigh(self) -> tuple[Any, ...]:
        if not self._medium:
            return super()._weigh()
        centre, axis, diagonal = (self._courant2 * weight for weight in self._stencil)
        if self._layers:
            centre -= ANCHOR
        return centre, axis, diagonal or None, self._damping, self._medium, None

    def _add_stone(self, x: float, y: float, radius: float, strength: float) -> None:
        kernels.add_stone(self._cur, x, y, radius, strength, self._medium)

    def _advance(self, steps: int) -> None:
        if not self._layers:
            super()._advance(steps)
            return
        _, _, _, damping, *_ = self._weights
        gain, diagonal = damping * self._courant2, self._stencil.diagonal
        for _ in range(steps):
            super()._advance(1)
            edges.absorb(self._cur, self._prev, self._pull, gain, diagonal, self._layers)

    def _slow_down(self, ratio2: Grid) -> None:
        """Water that becomes slower would gain energy, and shaking a shallow would pump it up."""
        if ratio2.min() < 1:
            spare = (self._cur - self._prev) * (1 - np.minimum(ratio2, 1)) / 2
            self._cur -= spare
            self._prev += spare

    def _soothe(self, changed: Mask) -> None:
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


class FirstTank(Tank):
    """The open pool in which the games of format 1 were recorded, and in which they replay.

    Its margin has friction s, which grows as the cube of the way in, and gives 1/(1 + s).
    """

    MARGIN, FRICTION = 40, 0.3

    @cached_property
    def _open_give(self) -> Grid | np.float32:
        def friction(cells: int) -> Grid:
            inland = np.arange(cells, dtype=np.float32)
            depth = np.maximum(self.margin - np.minimum(inland, inland[::-1]), 0)
            return np.asarray(depth * depth * depth * np.float32(self.FRICTION / 40**3))

        return np.asarray(1 / (1 + np.add.outer(*map(friction, self._cur.shape))))

    def turn_per_step(self, wavelength: float) -> float:
        return turn_per_step(wavelength)

    def _new_layers(self) -> tuple[edges.Layer, ...]:
        return ()


def blurred(values: Grid) -> Grid:
    """The inner cells, each averaged 1:2:1 both ways."""
    down = values[:-2] + 2 * values[1:-1] + values[2:]
    return np.asarray((down[:, :-2] + 2 * down[:, 1:-1] + down[:, 2:]) / np.float32(16))
