"""Stones that fall by themselves, at set times."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import structs

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.bounds import between
from ripples.scenes.thing import Part, Seconds, Strength, Thing
from ripples.scenes.tools import Stroke, Tool
from ripples.ui_model import Slider

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

LARGEST = 20  # cells of radius

Period = Annotated[float, between(0.1, 3600, "seconds")]


def period_slider(every: float | None) -> Slider:
    return Slider("every", "Repeat every", every or 0, 0, 10, "{:.1f} s" if every else "never")


def draw(stroke: Stroke) -> "Stone":
    return Stone(at=stroke.dot, line=stroke.line, every=1.0, radius=round(stroke.size, 1))


class Stone(Thing, frozen=True):
    """One stone, or a row of them along a line or round an outline."""

    time: Seconds = 0.0
    every: Period | None = None
    radius: Annotated[float, between(1, LARGEST, "cells")] = 4.0
    strength: Strength = 1.0

    order, elevation, drawn_as, lengths = 40, 60, "path", ("width", "radius", "time", "every")
    tools = (Tool("drip", "Drip", "Click or drag where stones should fall by themselves", draw),)

    @classmethod
    def start(cls, world: "World") -> Part:
        return Timetable(world)

    def sliders(self) -> list[Slider]:
        return [
            Slider("time", "First falls at", self.time, 0, 10, "{:.1f} s"),
            period_slider(self.every),
            Slider("radius", "Radius", self.radius, 1, LARGEST, "{:.1f} cells"),
            Slider("strength", "Strength", self.strength, -5, 5, "{:.1f}"),
        ]

    def adjusted(self, name: str, value: float) -> Self:
        if name == "every":
            return structs.replace(self, every=round(value, 1) or None)
        return super().adjusted(name, value)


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
