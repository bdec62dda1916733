"""Drains, which swallow ducks."""

from typing import TYPE_CHECKING

from ripples.events import Happened
from ripples.scenes.thing import Length, Part, Thing
from ripples.scenes.tools import Tool

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

HINT = "Click, or drag for its size. It swallows ducks"


class Drain(Thing, frozen=True):
    width: Length = 16.0

    order = 90
    tools = (Tool("drain", "Drain", HINT, lambda stroke: Drain.as_disc(stroke)),)

    @classmethod
    def start(cls, world: "World") -> Part:
        return Drains(world)


class Drains(Part):
    """Sinks each duck that floats into a drain."""

    waits_for_play = True

    @property
    def busy(self) -> bool:
        """A drain spins even on still water."""
        return bool(self.world.plan.drain)

    def after_water(self) -> None:
        world = self.world
        if not (flock := world.flock):
            return
        for duck in flock.within("drain"):
            middle = flock.bound_for(duck, world.plan.drain)
            flock.send(duck, middle, sinks=True)
            world.report(Happened.DUCK_SANK, middle, text="Glug!", duck=duck)
