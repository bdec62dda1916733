"""Nests, to which ducks are brought. A scene with a nest and a duck is a level of the game."""

import math
from typing import TYPE_CHECKING

from ripples.events import Happened
from ripples.scenes.thing import Length, Part, Thing
from ripples.scenes.tools import Tool

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

HINT = "A nest and a duck make a level. Pick Stone to play it"
SEAT_RADIUS, SEAT_TURN = 4.6, 2.3  # cells from the middle; radians from one seat to the next


class Nest(Thing, frozen=True):
    width: Length = 22.0

    order, elevation = 80, 40
    tools = (Tool("nest", "Nest", HINT, lambda stroke: Nest.as_disc(stroke)),)

    @classmethod
    def start(cls, world: "World") -> Part:
        return Nests(world)


class Nests(Part):
    """Seats each duck that floats into a nest."""

    waits_for_play = True

    def after_water(self) -> None:
        world = self.world
        if not (flock := world.flock):
            return
        for duck in flock.within("nest"):
            x, y = flock.bound_for(duck, world.plan.nest)
            turn = SEAT_TURN * sum(math.dist(other.end, (x, y)) < 9 for other in flock.leavers)
            out = 0.0 if len(world.plan.duck) == 1 else SEAT_RADIUS
            flock.send(duck, (x + out * math.cos(turn), y + out * math.sin(turn)), sinks=False)
            world.report(Happened.DUCK_HOME, (x, y), text="Home!", duck=duck)
