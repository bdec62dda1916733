"""Finds what keeps a well-formed scene from working, such as a source inside a wall."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Size
from ripples.scenes.plan import Plan
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.thing import Thing
from ripples.water.shapes import Points, overlap

Mask = NDArray[np.bool_]  # (rows, columns)


def problems(plan: Plan) -> list[str]:
    """A sentence for each reason why the scene cannot do what it says. Most scenes have none."""
    if plan.at_sea or not plan.things:
        return []
    terrain = Terrain(plan.water.grid)
    terrain.lay(plan)
    wall = terrain.layers.get("wall")
    wet = wall.cells > 0 if wall else np.ones(plan.water.grid[::-1], bool)
    if not wet.any():
        return ["the walls cover the whole pool, and leave no water"]
    found = list(stranded(plan, wet))
    if plan.is_level and not found:
        found += unwinnable(plan, wet, wet & (terrain.layers["nest"].cells <= 0))
    if plan.is_match:
        found += one_sided(wet & (terrain.layers["goal"].cells <= 0))
    return [*found, *unpaired(plan)]


def one_sided(goals: Mask) -> Iterator[str]:
    """Halves of a match's pool in which nobody could score."""
    for side, half in zip(("left", "right"), np.array_split(goals, 2, axis=1), strict=True):
        if not half.any():
            yield f"the match has no goal on the water in its {side} half"


def unpaired(plan: Plan) -> Iterator[str]:
    """Ducks and gates that lack a nest or a bell of their colour."""
    nests, bells = ({thing.colour for thing in things} for things in (plan.nest, plan.bell))
    for number, duck in enumerate(plan.duck, 1):
        if nests and duck.colour not in nests:
            yield f"the level cannot be won, as duck {number} is {duck.colour} and no nest is"
    for number, gate in enumerate(plan.gate, 1):
        if gate.colour not in bells:
            yield f"gate {number} can never move, as it is {gate.colour} and no bell is"


def stranded(plan: Plan, wet: Mask) -> Iterator[str]:
    """Sources, stones, probes, bells and swans that touch no water."""
    columns, rows = grid = plan.water.grid
    hidden = 0  # cells beyond the edges, from which a source's waves still come in
    if plan.water.edges == "open":
        hidden = 40 if plan.water.model == "pool-1" else 6
    for kind, margin in (("source", hidden), ("stone", 0), ("probe", 0), ("bell", 0), ("swan", 0)):
        for number, thing in enumerate(getattr(plan, kind), 1):
            if kind == "source" and any(thing.velocity):
                continue  # it travels, and comes round again
            points = points_of(thing, kind, grid, margin + 0.5)
            if not len(points):
                yield f"{kind} {number} lies outside the pool's {columns}×{rows} cells"
            elif not at_nearest_cells(wet, points).any():
                yield f"{kind} {number} lies inside a wall"


def points_of(thing: Thing, kind: str, grid: Size, margin: float) -> Points:
    """Where a thing acts on the water, leaving out what is more than `margin` beyond the grid."""
    within = (-margin, -margin, grid[0] - 1 + margin, grid[1] - 1 + margin)
    if kind in ("probe", "bell", "swan") or (kind == "stone" and thing.circle):
        return np.array([thing.centre] if overlap(thing.centre * 2, within) else [])
    return thing.path.along(0.5, within)[0]


def at_nearest_cells(values: NDArray[np.generic], points: Points) -> NDArray[np.generic]:
    last = np.array(values.shape[::-1]) - 1
    x, y = np.clip(np.rint(points), 0, last).astype(int).T
    return np.asarray(values[y, x])


def unwinnable(plan: Plan, wet: Mask, nests: Mask) -> Iterator[str]:
    """Ducks that have no way by water to a nest."""
    if not nests.any():
        outside = all(nest.misses(plan.water.grid) for nest in plan.nest)
        where = "outside the pool" if outside else "inside a wall"
        yield f"the level cannot be won, as every nest lies {where}"
        return
    basins = basins_of(wet)
    starts = at_nearest_cells(basins, np.array([duck.centre for duck in plan.duck]))
    # A duck that starts in a wall, which is basin 0, is moved to the nearest water.
    for number in np.flatnonzero(~np.isin(starts, [0, *np.unique(basins[nests])])):
        yield f"the level cannot be won, as walls cut duck {number + 1} off from every nest"


def basins_of(wet: Mask) -> NDArray[np.int32]:
    """A number for each body of water, in all of its cells, and 0 in the walls."""
    starts = wet.copy()  # of each run of water along a row
    starts[:, 1:] &= ~wet[:, :-1]
    runs = starts.cumsum(dtype=np.int32).reshape(wet.shape) * wet
    meeting = wet[:-1] & wet[1:] & (starts[:-1] | starts[1:])
    parents = list(range(runs.max() + 1))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    for upper, lower in zip(runs[:-1][meeting].tolist(), runs[1:][meeting].tolist(), strict=True):
        parents[root(lower)] = root(upper)
    roots = np.array([root(run) for run in range(len(parents))], np.int32)
    return np.asarray(roots[runs])
