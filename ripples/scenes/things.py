"""The things that a scene file can put in the pool, and the shapes that they all share."""

import math
from functools import cached_property
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct, structs

from ripples.frame import Point, Size
from ripples.scenes.bounds import Degrees, between, letters
from ripples.water.shapes import Box, Outline

FAR = 100_000  # cells
MAX_POINTS = 10_000  # in one line or polygon
SHAPES = ("at", "line", "circle", "ellipse", "polygon")
ELLIPSE_SIDES = 180

Place = Annotated[float, between(-FAR, FAR, "cells")]
Length = Annotated[float, between(0.01, FAR, "cells")]
Pace = Annotated[float, between(-500, 500, "cells a second")]
Spot = Annotated[tuple[Place, Place], Meta(description="[x, y]")]
Seconds = Annotated[float, between(0, 3600, "seconds")]
Damping = Annotated[float, Meta(gt=0, le=1, description="a number above 0 and at most 1")]
Strength = Annotated[float, between(-10, 10)]


def path_of(least: int) -> Meta:
    wanted = f"a list of {least} to {MAX_POINTS} points, each [x, y]"
    return Meta(min_length=least, max_length=MAX_POINTS, description=wanted)


class Thing(
    Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True, dict=True
):
    """Anything with a shape. `width` is that of a line, or of the dot that `at` makes."""

    at: Spot | None = None
    line: Annotated[tuple[Spot, ...], path_of(2)] | None = None
    circle: Annotated[tuple[Place, Place, Length], Meta(description="[x, y, radius]")] | None = None
    ellipse: (
        Annotated[
            tuple[Place, Place, Length, Length], Meta(description="[x, y, x radius, y radius]")
        ]
        | None
    ) = None
    polygon: Annotated[tuple[Spot, ...], path_of(3)] | None = None
    width: Length = 3.0

    def __post_init__(self) -> None:
        if sum(getattr(self, shape) is not None for shape in SHAPES) != 1:
            raise ValueError(f"needs exactly one shape: {', '.join(SHAPES)}")

    @cached_property
    def outline(self) -> Outline:
        if self.circle:
            return Outline(np.array([self.circle[:2]], float), self.circle[2])
        if self.ellipse:
            turn = np.linspace(0, math.tau, ELLIPSE_SIDES + 1)
            unit = np.column_stack([np.cos(turn), np.sin(turn)])
            return Outline(unit * self.ellipse[2:] + self.ellipse[:2], filled=True)
        if self.polygon:
            return Outline(np.array([*self.polygon, self.polygon[0]], float), filled=True)
        return Outline(np.array(self.line or [self.at], float), self.width / 2)

    @cached_property
    def box(self) -> Box:
        return self.outline.box()

    @cached_property
    def path(self) -> Outline:
        """The point, the line, or the way round the shape."""
        return (
            Thing(ellipse=(*self.circle, self.circle[2])).outline if self.circle else self.outline
        )

    @property
    def centre(self) -> Point:
        if points := self.line or self.polygon:
            xs, ys = zip(*points, strict=True)
            return sum(xs) / len(xs), sum(ys) / len(ys)
        return (self.circle or self.ellipse or self.at or (0, 0))[:2]

    def misses(self, grid: Size) -> bool:
        """Whether it lies wholly beyond one of the pool's edges."""
        left, top, right, bottom = self.centre * 2 if isinstance(self, Probe) else self.box
        return bool(max(left - grid[0] + 1, top - grid[1] + 1, -right, -bottom) > 0.5)

    def moved(self, dx: float, dy: float) -> Self:
        def shift(x: float, y: float, *radii: float) -> tuple[float, ...]:
            x, y = (round(min(max(place, -FAR), FAR), 2) for place in (x + dx, y + dy))
            return x, y, *radii

        name = next(shape for shape in SHAPES if getattr(self, shape))
        old = getattr(self, name)
        new = tuple(shift(*point) for point in old) if self.line or self.polygon else shift(*old)
        return structs.replace(self, **{name: new})


class Wall(Thing, frozen=True):
    outside: bool = False  # the wall is everything but the shape


class Shallow(Thing, frozen=True):
    speed: Annotated[float, between(0.2, 1)] = 0.6  # of the speed in deep water


class Source(Thing, frozen=True):
    """A wave maker: a point, or the whole length of any other shape's outline."""

    wavelength: Annotated[float, between(4, 400, "cells")] = 12.0
    phase: Degrees = 0.0
    strength: Strength = 1.0
    velocity: Annotated[tuple[Pace, Pace], Meta(description="[x, y] cells a second")] = (0.0, 0.0)
    taper: Annotated[float, between(0, 0.5)] = 0.0  # of a line's length, over which each end fades


class Stone(Thing, frozen=True):
    """It falls by itself: one stone, or a row of them along a line or round an outline."""

    time: Seconds = 0.0
    every: Annotated[float, between(0.1, 3600, "seconds")] | None = None
    radius: Annotated[float, between(1, 20, "cells")] = 4.0
    strength: Strength = 1.0


class Probe(Thing, frozen=True):
    name: Annotated[str, letters(40)] = ""


class Ruler(Thing, frozen=True):
    pass


class Duck(Thing, frozen=True):
    pass


class Nest(Thing, frozen=True):
    """Where ducks are brought. A scene with a nest and a duck is a level of the game."""

    width: Length = 22.0


class Drain(Thing, frozen=True):
    width: Length = 16.0


class Lily(Thing, frozen=True):
    """Pads that waves and ducks pass, and on which no stone can land."""

    width: Length = 20.0


class Throw(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A move of a level's recorded solution: a new damping, a stone, or one and then the other."""

    time: Seconds = 0.0
    damping: Damping | None = None
    at: Spot | None = None
