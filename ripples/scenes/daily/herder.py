"""A player that looks one stone ahead, and takes each ring to push ducks straight away from it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ripples.actions import DAMPINGS
from ripples.frame import Point
from ripples.scenes.daily.pen import polar
from ripples.scenes.plan import Plan
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.thing import REACH
from ripples.water import exact
from ripples.water.floats import RADIUS

Costs = NDArray[np.int64]  # whole numbers, which add up alike in any order
Numbers = NDArray[np.float64]

GAPS = (11, 14, 17, 21, 26, 33, 42)  # cells between a duck and the stones tried round it
AIMS = np.array([polar(angle, gap) for gap in GAPS for angle in range(0, 360, 6)])
LOOKS, LOOKS_BEYOND = 14, 3  # at even steps along a push, and past its end in case of drains
ALONG = np.arange(1, LOOKS + LOOKS_BEYOND + 1) / LOOKS
SQUARE = 3  # cells on a side, in the map of the way home
NO_WAY, HOMECOMING, WORTH_A_STONE = 100_000, 150, 15  # costs; a square of open water costs 10
BERTH = 6.0  # cells that a duck's way keeps from a drain


class Herder:
    """The herder of one draft. It knows the walls, drains and lilies, but no echo or current."""

    def __init__(self, plan: Plan, terrain: Terrain) -> None:
        self._long = plan.water.damping == DAMPINGS["Long"]
        self._room = terrain.clearance()
        self._nest, self._drain, self._lily = (
            terrain.layers[name].cells
            if name in terrain.layers
            else np.full_like(self._room, REACH)
            for name in ("nest", "drain", "lily")
        )
        self._takes_stones = (self._room > 4) & (self._lily > 2)  # even from a shaky hand
        self._way_home = self._survey()

    def aim(self, ducks: list[Point]) -> Point | None:
        """The place for the stone that leaves the ducks nearest home, unless none helps."""
        x, y = np.concatenate([AIMS + duck for duck in ducks]).T
        allowed = look_up(self._takes_stones, x, y)
        if not allowed.any():
            return None
        x, y = x[allowed], y[allowed]
        costs = np.sum([self._cost_after(x, y, duck) for duck in ducks], axis=0)
        now = look_up(self._way_home, *(np.array(ducks).T / SQUARE)).sum()
        best = costs.argmin()
        return (float(x[best]), float(y[best])) if costs[best] < now - WORTH_A_STONE else None

    def _push(self, gap: Numbers) -> Numbers:
        """How far a stone moves a duck, fitted to what it does in open water."""
        if self._long:
            return 68 / (1 + gap * gap / (29 * 29))
        return 66 / (1 + gap * gap * gap / (22 * 22 * 22))

    def _cost_after(self, x: Numbers, y: Numbers, duck: Point) -> Costs:
        """The cost of a duck's way home after each of these stones."""
        dx, dy = duck[0] - x, duck[1] - y
        gap = np.maximum(exact.hypot(dx, dy), 1)

        def line(share: Numbers) -> tuple[Numbers, Numbers]:
            return duck[0] + np.outer(dx * share, ALONG), duck[1] + np.outer(dy * share, ALONG)

        in_sight = look_up(self._room, *line(np.full_like(gap, -1)))[:, :LOOKS].min(axis=1) > 1
        xs, ys = line(in_sight * self._push(gap) / gap)
        afloat = np.logical_and.accumulate(look_up(self._room, xs, ys) > RADIUS - 1, axis=1)
        depth = np.where(afloat, look_up(self._nest, xs, ys), REACH)
        under_way = afloat & np.logical_and.accumulate(depth > -2, axis=1)
        berth = min(BERTH, look_up(self._drain, *np.array([duck]).T)[0] - 1)
        risky = (under_way & (look_up(self._drain, xs, ys) < berth)).any(axis=1)
        end = np.arange(len(x)), afloat.sum(axis=1).clip(1, LOOKS) - 1
        cost = look_up(self._way_home, xs[end] / SQUARE, ys[end] / SQUARE)
        deepest = depth[:, :LOOKS].min(axis=1)
        cost = np.where(deepest < -2, (8 * deepest).astype(np.int64) - HOMECOMING, cost)
        return np.asarray(cost + NO_WAY * (risky | (gap < GAPS[0] - 1)))

    def _survey(self) -> Costs:
        """The cost of the cheapest way to a nest from each square. Tight places cost more."""
        room, nest, drain, lily = (
            cells[::SQUARE, ::SQUARE] for cells in (self._room, self._nest, self._drain, self._lily)
        )
        toll = 2 + (room < 9) + 3 * (drain < 10) + (lily < 0) + 20 * (room < RADIUS)
        toll = np.where((room < 2) | (drain < 3), NO_WAY, toll).astype(np.int64)
        costs = np.pad(np.where(nest < 0, 0, NO_WAY), 1, constant_values=NO_WAY).astype(np.int64)
        inner, straight, slanting = costs[1:-1, 1:-1], 5 * toll, 7 * toll
        while True:
            beside = np.minimum(costs[:, :-2], costs[:, 2:])
            sides = np.minimum(beside[1:-1], np.minimum(costs[:-2, 1:-1], costs[2:, 1:-1]))
            offers = np.minimum(sides + straight, np.minimum(beside[:-2], beside[2:]) + slanting)
            if not (offers < inner).any():
                return inner
            np.minimum(inner, offers, out=inner)


def look_up(cells: NDArray[Any], x: Numbers, y: Numbers) -> NDArray[Any]:
    """The values of the cells nearest to some points."""
    rows, columns = cells.shape
    values: NDArray[Any] = cells[
        (y + 0.5).astype(int).clip(0, rows - 1), (x + 0.5).astype(int).clip(0, columns - 1)
    ]
    return values
