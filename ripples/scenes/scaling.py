"""Moves a scene to a finer or a coarser grid, so that it shows the same thing there."""

import math
from typing import Any

from msgspec import structs

from ripples.frame import Size
from ripples.scenes.kinds import KINDS
from ripples.scenes.plan import Plan
from ripples.scenes.thing import Thing

TIMES = ("time", "every")  # the keys, in any kind of thing, that hold seconds


def scaled(plan: Plan, grid: Size) -> Plan:
    """The plan on another grid. Its recorded game is dropped, as that would no longer win.

    Waves cross the same number of cells a second on any grid, so on a finer one the whole scene is
    slower. Its times stretch to match, and its waves lose less in each step. A game keeps the
    damping that its keys offer, and so does an empty pool.
    """
    if grid == plan.water.grid or not plan.things:
        return plan.with_water(grid=grid)
    across, down = (new / old for new, old in zip(grid, plan.water.grid, strict=True))
    slower = math.sqrt(across * down)

    def moved(thing: Thing) -> Thing:
        times = {key: slower * time for key in TIMES if (time := getattr(thing, key, None))}
        return structs.replace(thing.scaled(across, down), **times)

    things: dict[str, Any] = {kind: tuple(map(moved, getattr(plan, kind))) for kind in KINDS}
    damping = plan.water.damping if plan.is_game else plan.water.damping ** (1 / slower)
    units = structs.replace(plan.units, cell_cm=plan.units.cell_cm and plan.units.cell_cm / slower)
    plan = structs.replace(plan, solution=(), units=units, **things)
    return plan.with_water(grid=grid, damping=damping)
