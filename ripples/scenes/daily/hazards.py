"""Adds drains and lilies to a level that has been played.

Neither touches the water. So the games that were won stay won, as long as drains keep off the
ducks' trails and lilies keep off the stones.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Point
from ripples.scenes.daily.pen import Pen
from ripples.scenes.daily.rehearsal import Rehearsal
from ripples.scenes.kinds.drain import Drain
from ripples.scenes.kinds.lily import Lily
from ripples.scenes.plan import Plan
from ripples.scenes.pool.terrain import Terrain
from ripples.water import exact

Field = NDArray[np.float64]

SPACING = 3  # cells between the places that are tried
DRAIN = 7.0  # the radius of one
DRAINS = (0, 1, 1, 2, 3, 3, 4)  # at most, from Monday on, counting those that the idea drew


def with_hazards(pen: Pen, terrain: Terrain, games: Sequence[Rehearsal]) -> Plan:
    plan = pen.plan
    columns, rows = plan.water.grid
    ys, xs = np.mgrid[0:rows:SPACING, 0:columns:SPACING].astype(float)

    def distance_to(points: Sequence[Point]) -> Field:
        x, y = np.array(points).T[:, :, None, None]
        return np.asarray(exact.hypot(xs - x, ys - y).min(axis=0))

    def best_of(scores: Field, allowed: NDArray[np.bool_]) -> Point | None:
        best = np.where(allowed, scores, -np.inf).argmax()
        return (float(xs.flat[best]), float(ys.flat[best])) if allowed.any() else None

    room = terrain.clearance()[::SPACING, ::SPACING]
    free = np.full(xs.shape, np.inf)  # the distance from whatever is drawn on the water
    for name in terrain.layers.keys() & {"nest", "drain", "lily", "ledge"}:
        free = np.minimum(free, terrain.layers[name].cells[::SPACING, ::SPACING])
    trails = distance_to(list({(round(x), round(y)) for game in games for x, y in game.trail[::2]}))
    stones = distance_to([move.at for game in games for move in game.moves if move.at])
    ducks = distance_to([duck.centre for duck in plan.duck])

    # Drains go as near to the trails as the weekday allows, and far from each other.
    berth = DRAIN + pen.by_day(12, 5)
    for _ in range(DRAINS[pen.weekday] - len(plan.drain)):
        apart = distance_to([thing.centre for thing in plan.drain + plan.duck])
        allowed = (trails > berth) & (trails < berth + 5) & (room > DRAIN + 3) & (free > DRAIN + 3)
        if at := best_of(np.minimum(apart, 60) - trails, allowed & (apart > 26) & (stones > 9)):
            plan = plan.swap(None, [Drain(circle=(*at, DRAIN))])
            free = np.minimum(free, distance_to([at]) - DRAIN)

    # Late in the week a bed of lilies lies on the way, to catch a duck that is pushed too softly.
    # The other beds grow by the banks, out of the way.
    for bed in range(2 + pen.dice.below(2)):
        on_the_way = bed == 0 and pen.weekday > 2
        radius = round(pen.about(14, 2) if on_the_way else pen.about(12 - bed, 2), 1)
        allowed = (stones > radius + 5) & (free > 10) & (room > 4) & (ducks > radius + 6)
        for thing in plan.nest + plan.drain + plan.lily + plan.source:
            size = thing.circle[2] if thing.circle else 24
            allowed &= exact.hypot(xs - thing.centre[0], ys - thing.centre[1]) > size + radius + 4
        scores = -trails if on_the_way else np.minimum(trails, 40) - 3 * abs(room - 8)
        if at := best_of(scores, allowed):
            plan = plan.swap(None, [Lily(circle=(*at, radius))])
    return plan
