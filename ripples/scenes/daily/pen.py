"""The pen with which an idea draws a level, and the curves that it draws along."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeVar

from ripples.frame import Point
from ripples.scenes.plan import Plan, Water
from ripples.scenes.thing import Thing
from ripples.water import exact

GRID = Water().grid
MIDDLE = (GRID[0] - 1) / 2, (GRID[1] - 1) / 2
Item = TypeVar("Item")


def pick(dice: exact.Dice, items: Sequence[Item]) -> Item:
    return items[dice.below(len(items))]


def polar(degrees: float, across: float, down: float = 0.0, centre: Point = (0, 0)) -> Point:
    """The point at an angle on a circle, or with two radii, on an ellipse."""
    angle = degrees * math.pi / 180
    return centre[0] + across * exact.cos(angle), centre[1] + (down or across) * exact.sin(angle)


def arc(centre: Point, radius: float, first: float, last: float) -> list[Point]:
    """Points along part of a circle, between two angles in degrees."""
    sides = math.ceil(abs(last - first) / 8)
    angles = (first + (last - first) * side / sides for side in range(sides + 1))
    return [polar(angle, radius, centre=centre) for angle in angles]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def smoothed(corners: Sequence[Point], closed: bool = False) -> list[Point]:
    """A curve made by cutting the corners off three times, which is Chaikin's method."""
    points = list(corners)
    for _ in range(3):
        sides = pairwise([*points, points[0]] if closed else points)
        cut = [between(a, b, share) for a, b in sides for share in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut[1:-1], points[-1]]
    return points


class Pen:
    """Draws one draft. (0, 0) is the pool's middle, and the dice may mirror either axis."""

    def __init__(self, plan: Plan, dice: exact.Dice, weekday: int) -> None:
        self.plan, self.dice, self.weekday = plan, dice, weekday  # Monday is 0
        self.trick: Point | None = None  # the cell for a first stone that the herder would not find
        self.rehearsed = 0.0  # seconds for which the herder has played the draft
        self._mirror = pick(dice, (-1, 1)), pick(dice, (-1, 1))

    def about(self, value: float, spread: float) -> float:
        """A random number within `spread` of a value."""
        return self.dice.uniform(value - spread, value + spread)

    def by_day(self, monday: float, sunday: float) -> float:
        """A number that changes evenly through the week."""
        return monday + (sunday - monday) * self.weekday / 6

    def place(self, x: float, y: float) -> Point:
        """The cell at which a point of the drawing lies."""
        across, down = self._mirror
        return round(MIDDLE[0] + across * x, 1), round(MIDDLE[1] + down * y, 1)

    def water(self, **keys: object) -> None:
        self.plan = self.plan.with_water(**keys)

    def dot(self, kind: type[Thing], at: Point, **keys: Any) -> None:
        self.add(kind(at=self.place(*at), **keys))

    def disc(self, kind: type[Thing], at: Point, radius: float, **keys: Any) -> None:
        self.add(kind(circle=(*self.place(*at), round(radius, 1)), **keys))

    def line(self, kind: type[Thing], path: Sequence[Point], width: float, **keys: Any) -> None:
        self.add(kind(line=tuple(self.place(*at) for at in path), width=round(width, 1), **keys))

    def area(self, kind: type[Thing], corners: Sequence[Point], **keys: Any) -> None:
        self.add(kind(polygon=tuple(self.place(*at) for at in corners), **keys))

    def pebble(self, at: Point, across: float, down: float) -> list[Point]:
        """The outline of an uneven oval with about these radii."""
        sizes = [self.about(1.08, 0.16) for _ in range(7)]
        corners = [polar(n * 360 / 7, across * s, down * s, at) for n, s in enumerate(sizes)]
        return smoothed(corners, closed=True)

    def add(self, thing: Thing) -> None:
        """Add a thing whose shape is already in cells."""
        self.plan = self.plan.swap(None, [thing])
