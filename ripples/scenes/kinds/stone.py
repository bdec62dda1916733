"""Stones that fall by themselves, at set times."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.bounds import between
from ripples.scenes.thing import Part, Seconds, Strength, Thing

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

LARGEST = 20  # cells of radius


class Stone(Thing, frozen=True):
    """One stone, or a row of them along a line or round an outline."""

    time: Seconds = 0.0
    every: Annotated[float, between(0.1, 3600, "seconds")] | None = None
    radius: Annotated[float, between(1, LARGEST, "cells")] = 4.0
    strength: Strength = 1.0

    order, elevation, drawn_as, lengths = 40, 60, "nothing", ("width", "radius", "time", "every")

    @classmethod
    def start(cls, world: "World") -> Part:
        return Timetable(world)


class Timetable(Part):
    """When each of the stones next falls."""

    def place(self, things: Sequence[Stone]) -> None:
        self._due: defaultdict[int, list[Stone]] = defaultdict(list)  # by step
        self._schedule(things, self.world.steps)

    @property
    def busy(self) -> bool:
        return bool(self._due)

    def before_water(self) -> None:
        stones, falling = self.world.stones, self._due.pop(self.world.steps, [])
        for stone in falling:
            if stone.at or stone.circle:
                radius = min(stone.circle[2], LARGEST) if stone.circle else stone.radius
                stones.drop_plain(stone.centre, radius, stone.strength)
            else:
                stones.drop_along(stone.path, stone.radius, stone.strength)
        self._schedule(falling, self.world.steps + 1)

    def _schedule(self, stones: Sequence[Stone], earliest: int) -> None:
        for stone in stones:
            wait = round(stone.time * STEPS_PER_SECOND) - earliest
            if stone.every and wait < 0:
                wait %= round(stone.every * STEPS_PER_SECOND)
            if wait >= 0:
                self._due[earliest + wait].append(stone)
