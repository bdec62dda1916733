"""What is added to a draft once it has been played: stray ducks, drains and lilies.

Drains and lilies do not touch the water. So the games that were won stay won, as long as drains
keep off the ducks' trails and lilies keep off the stones.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Point
from ripples.scenes.daily.pen import GRID, Pen
from ripples.scenes.daily.rehearsal import Rehearsal
from ripples.scenes.kinds.drain import Drain
from ripples.scenes.kinds.duck import Duck
from ripples.scenes.kinds.lily import Lily
from ripples.scenes.plan import Plan
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.thing import REACH

Field = NDArray[np.float64]  # a value at each of the places that are tried

SPACING = 3  # cells between those places
YS, XS = np.mgrid[0 : GRID[1] : SPACING, 0 : GRID[0] : SPACING].astype(float)
INLAND = np.minimum(np.minimum(XS, GRID[0] - XS), np.minimum(YS, GRID[1] - YS))
DRAIN = 7.0  # the radius of one
DRAINS = (0, 1, 1, 2, 2, 3, 4)  # at most, from Monday on, counting those that the idea drew
MOST_DUCKS = 4


def add_stray(pen: Pen, terrain: Terrain) -> bool:
    """Add a duck that needs a stone or two of its own, and return whether there was room."""
    plan = pen.plan
    if plan.source or len(plan.duck) >= MOST_DUCKS:  # a current would carry a stray off
        return False
    from_home = distance_to(nest.centre for nest in plan.nest)
    apart = distance_to(duck.centre for duck in plan.duck)
    allowed = (room_in(terrain) >= REACH) & (INLAND > 22) & (free_of(plan) > 14) & (apart > 44)
    at = best_of(-abs(from_home - pen.about(80, 15)), allowed & (from_home > 45))
    if at is None:
        return False
    pen.add(Duck(at=at))
    return True


def add_hazards(pen: Pen, terrain: Terrain, games: Sequence[Rehearsal]) -> None:
    """Add drains and lilies that would have spoilt none of these games."""
    room = room_in(terrain)
    trails = distance_to({(round(x), round(y)) for game in games for x, y in game.trail})
    stones = distance_to(move.at for game in games for move in game.moves if move.at)
    ducks = distance_to(duck.centre for duck in pen.plan.duck)

    # Drains go as near to the trails as the weekday allows, and are spread along them.
    berth = DRAIN + pen.by_day(11, 4)
    beside = (trails > berth) & (trails < berth + 4) & (room > DRAIN + 3) & (stones > DRAIN + 2)
    for _ in range(DRAINS[pen.weekday] - len(pen.plan.drain)):
        free = free_of(pen.plan)
        if at := best_of(np.minimum(free, ducks), beside & (free > DRAIN + 5) & (ducks > 22)):
            pen.add(Drain(circle=(*at, DRAIN)))

    # Late in the week a bed of lilies lies on the way, to catch a duck that is pushed too softly.
    # The other beds grow by the banks, out of the way.
    for bed in range(2 + pen.dice.below(2)):
        on_the_way = bed == 0 and pen.weekday > 2
        radius = round(pen.about(14, 2) if on_the_way else pen.about(12 - bed, 2), 1)
        free = np.minimum(np.minimum(stones, ducks - 4), free_of(pen.plan))
        shore = np.minimum(room, INLAND) if pen.plan.water.edges == "wall" else INLAND
        scores = -trails if on_the_way else np.minimum(free, trails) - 3 * abs(shore - 9)
        if at := best_of(scores, (free > radius + 4) & (room > (10 if on_the_way else 5))):
            pen.add(Lily(circle=(*at, radius)))


def distance_to(points: Iterable[Point]) -> Field:
    """The distance to the nearest of some points."""
    x, y = np.array(list(points)).T[:, :, None, None]
    across, down = XS[:1] - x, YS[:, :1] - y
    return np.asarray(np.sqrt((across * across + down * down).min(axis=0)))


def room_in(terrain: Terrain) -> Field:
    """The distance to a wall, up to `REACH`."""
    return terrain.clearance()[::SPACING, ::SPACING].astype(float)


def free_of(plan: Plan) -> Field:
    """The distance to whatever else is drawn on the water."""
    things = plan.nest + plan.drain + plan.lily + plan.shallow + plan.source
    fields = [thing.outline.distances(0, 0, XS.shape, SPACING, GRID[0]) for thing in things]
    return np.asarray(np.min(fields, axis=0), float)


def best_of(scores: Field, allowed: NDArray[np.bool_]) -> Point | None:
    """The allowed place that scores most, if any is allowed."""
    best = np.where(allowed, scores, -np.inf).argmax()
    return (float(XS.flat[best]), float(YS.flat[best])) if allowed.any() else None
