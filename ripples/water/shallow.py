"""Real shallow water, as in a ripple tank.

    ∂²h/∂t² = ∇·(c²∇h), where c² is in proportion to the depth

Water flows between two cells as freely as the harmonic mean of their depths. A wall has no depth,
so this one rule makes walls echo upright and waves grow as they shoal.

Damping shrinks the heights and their speeds alike, by √damping a step. That is the same water seen
through a fading lens, so no wavelength changes, and a level that was left too high sinks back.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel
from ripples.water import kernels
from ripples.water.dispersion import turn_per_step
from ripples.water.kernels import Grid, Links
from ripples.water.sampling import stir
from ripples.water.shapes import Points
from ripples.water.tank import Mask, Tank

STONE_HEIGHT = 3.0  # for a strength of 1, which makes its ring about as high as the pool's
STONE_SPREAD = 3.0  # cells. A narrower heap would trail the grid's own ripples behind its pulse.
HOLLOW = 2.5  # times as wide as the heap
STEP_EASE = np.float32(0.45)
DRAWN_INTO_WALLS = 3  # cells
LEVELLING_STEPS, LEVELLING_STRIDE = 960, 7  # after an edit of moving water; between its run-offs
RUN_OFF = 0.1  # of the mean height, each time


class ShallowTank(Tank):
    """A tank whose walls and rim let the water climb them, unless a wall is `fixed`."""

    rebounds, pours = False, True
    _links: Links | None = None
    _banks: NDArray[np.intp] | None  # found when the water is next drawn
    _levelling = 0  # steps still to go

    def turn_per_step(self, wavelength: float) -> float:
        return turn_per_step(wavelength)

    def stir(self, points: Points, amounts: NDArray[np.float64]) -> None:
        """Pour these volumes in at these points. A push would leave the level rising for ever."""
        points = points + self.margin
        stir(self._cur, points, amounts, self._medium)
        stir(self._prev, points, amounts / self._fade, self._medium)

    def reshape(self, dry: Mask | None, speed: Grid | None, fixed: Mask | None = None) -> None:
        before = 0.0 if self.still else self.energy()
        super().reshape(dry, speed)
        assert self._medium
        free = np.zeros(self._cur.shape, bool) if self._dry is None else self._dry.copy()
        if fixed is not None:
            free &= ~np.pad(fixed, self.margin, "edge")
        if not self.margin:
            free[[0, -1]] = free[:, [0, -1]] = True
        rows, columns = free.shape
        new = kernels.new_grid
        self._links = self._links or (new(columns, rows), new(columns, rows), new(columns, rows))
        depth = self._medium[1] * ~free
        link(depth, *self._links)
        if self._stencil.diagonal:
            ease_steps(depth, *self._links)
        weigh(*self._links, self._courant2, self._stencil.diagonal)
        self._free, self._banks = free[self.visible], None
        self._weights = self._weigh()
        self._levelling = LEVELLING_STEPS if before > 0 else 0
        if before > 0 and (after := self.energy()) > before:  # or shaking a thing would pump it up
            for heights in self.buffers:
                heights *= np.float32(math.sqrt(before / after))

    def heights_between(self, blend: float) -> Grid:
        """The surface runs on a little way into free walls, so that no cliff is drawn at them."""
        heights = super().heights_between(blend)
        if self._banks is None:
            self._banks = banks(self._free)
        flood(heights, self._banks)
        return heights

    def energy(self) -> float:
        """½Σ(cur − prev)² − ½Σ prev·pull(cur), which undamped steps conserve."""
        centre, axis, diagonal, _, *medium = self._weights
        after = self._prev.copy()
        kernels.advance(self._cur, after, 1, self._whole, centre, axis, diagonal, 1.0, *medium)
        return float(energy_of_step(self._prev, self._cur, after))

    @property
    def _fade(self) -> float:
        """The share of its height that water at rest keeps in a step."""
        return math.sqrt(max(self._damping, 1e-6))

    @property
    def _needs_medium(self) -> bool:
        return True

    def _weigh(self) -> tuple[Any, ...]:
        return 0.0, 0.0, self._stencil.diagonal or None, self._fade, self._medium, self._links

    def _add_stone(self, x: float, y: float, radius: float, strength: float) -> None:
        """Raise a heap at rest, out of a wider hollow, so that no water is added."""
        heap = radius + STONE_SPREAD
        hollow, height = HOLLOW * heap, STONE_HEIGHT * strength
        near = tuple(slice(max(int(at - hollow), 0), int(at + hollow) + 1) for at in (y, x))
        before = self._cur[near].copy()
        if volume := kernels.add_stone(self._cur, x, y, heap, height, self._medium):
            room = kernels.add_stone(self._cur, x, y, hollow, 0.0, self._medium)
            kernels.add_stone(self._cur, x, y, hollow, -height * volume / room, self._medium)
            self._prev[near] += (self._cur[near] - before) / np.float32(self._fade)

    def _advance(self, steps: int) -> None:
        if not self._levelling:
            super()._advance(steps)
            return
        for _ in range(steps):
            super()._advance(1)
            self._levelling = max(self._levelling - 1, 0)
            if self._levelling % LEVELLING_STRIDE == 1:
                self._level()

    def _level(self) -> None:
        """Let some of the mean height run off.

        A new wall cuts a wave in two, which leaves the water on one side rising on the whole. Real
        water would drain away, but the wave equation is content with any level.
        """
        assert self._medium
        wet = self._medium[0]
        mean = self.heights.sum(dtype=float) / max(wet[self.visible].sum(dtype=float), 1)
        self._cur -= np.float32(RUN_OFF * mean) * wet
        self._prev -= np.float32(RUN_OFF * mean / self._fade) * wet

    def _slow_down(self, ratio2: Grid) -> None:
        """Shallow water gains no energy by becoming slower."""


@kernel(error_model="numpy")
def link(depth: Grid, sideways: Grid, down: Grid, squares: Grid) -> None:
    """Find the depth between each pair of cells, and the least in each square of four."""
    least = np.float32(1e-20)  # which makes the mean of two walls 0
    for row in range(len(depth) - 1):
        here, below = depth[row], depth[row + 1]
        for i in range(len(here) - 1):
            a, b, c, d = here[i], here[i + 1], below[i], below[i + 1]
            sideways[row, i] = (a + a) * b / (a + b + least)
            down[row, i] = (a + a) * c / (a + c + least)
            squares[row, i] = min(min(a, b), min(c, d))


@kernel()
def ease_steps(depth: Grid, sideways: Grid, down: Grid, squares: Grid) -> None:
    """Let water flow round each step in a slanting wall as fast as it would along a smooth one.

    The cell that faces a step gets freer links to the two beside the step. With half as much again
    a wall at 45° would be exact, and the round stencil would be on the brink of growing.
    """
    for row in range(1, len(depth) - 1):
        for column in range(1, depth.shape[1] - 1):
            for v in (0, 1):
                for u in (0, 1):
                    if depth[row + 2 * v - 1, column + 2 * u - 1] == 0:
                        others = min(
                            squares[row - v, column - u],
                            squares[row - v, column + u - 1],
                            squares[row + v - 1, column - u],
                        )
                        sideways[row, column + u - 1] += STEP_EASE * others
                        down[row + v - 1, column] += STEP_EASE * others


@kernel()
def weigh(sideways: Grid, down: Grid, squares: Grid, courant2: float, diagonal: float) -> None:
    """Turn those depths into `Links`.

    What flows across a square is taken from the flow along its sides. A square that touches a wall
    takes none, so waves run along a wall at their full speed.
    """
    scale, share = np.float32(courant2), np.float32(diagonal)
    for row in range(len(squares) - 1):
        here, above = squares[row], squares[row - 1]
        for i in range(len(here) - 1):
            sideways[row, i] = scale * (sideways[row, i] - share * (here[i] + above[i]))
            down[row, i] = scale * (down[row, i] - share * (here[i] + here[i - 1]))
    squares *= scale * share


@kernel()
def energy_of_step(prev: Grid, cur: Grid, after: Grid) -> float:
    """The energy, given the heights after an undamped step: their second difference is the pull."""
    total = 0.0
    for row in range(1, len(cur) - 1):
        for column in range(1, cur.shape[1] - 1):
            now, before = np.float64(cur[row, column]), np.float64(prev[row, column])
            pull = after[row, column] - 2 * now + before
            total += (now - before) * (now - before) - before * pull
    return total / 2


def banks(walls: Mask) -> NDArray[np.intp]:
    """Rows of a cell in a wall and a neighbour nearer the water, in the flattened grid."""
    numbers, left = np.arange(walls.size).reshape(walls.shape), walls.copy()
    pairs = []
    head, tail = np.s_[:-1], np.s_[1:]
    sides = (
        (head, tail),
        (tail, head),
        (np.s_[:, head], np.s_[:, tail]),
        (np.s_[:, tail], np.s_[:, head]),
    )
    for _ in range(DRAWN_INTO_WALLS):
        for to, source in sides:
            found = left[to] & ~left[source]
            pairs.append(np.column_stack([numbers[to][found], numbers[source][found]]))
            left[to] &= ~found
    return np.concatenate(pairs)


@kernel()
def flood(heights: Grid, banks: NDArray[np.intp]) -> None:
    flat = heights.reshape(-1)
    for i in range(len(banks)):
        flat[banks[i, 0]] = flat[banks[i, 1]]
