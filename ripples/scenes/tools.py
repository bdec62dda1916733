"""The editor's tools, and the path that a pointer draws with one."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ripples.frame import Point

if TYPE_CHECKING:
    from ripples.scenes.thing import Thing

CLICK = 3.0  # cells; a shorter drag is a click
SNAP = 0.06  # a straight line this near to level or upright becomes so
TOLERANCE = 0.3  # cells that a tidied path may stray


class Stroke(NamedTuple):
    """What a pointer has drawn since it was pressed."""

    path: Sequence[Point]
    size: float  # the wheel's
    wavelength: float  # the slider's

    @property
    def start(self) -> Point:
        return round(self.path[0][0]), round(self.path[0][1])

    @property
    def end(self) -> Point:
        return round(self.path[-1][0]), round(self.path[-1][1])

    @property
    def span(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def line(self) -> tuple[Point, Point] | None:
        """The straight line from its start to its end, unless it is only a click."""
        (x, y), (end_x, end_y) = self.start, self.end
        across, down = abs(end_x - x), abs(end_y - y)
        end = x if across < SNAP * down else end_x, y if down < SNAP * across else end_y
        return (self.start, end) if self.span >= CLICK else None

    @property
    def dot(self) -> Point | None:
        """Where it is, if it is only a click."""
        return None if self.line else self.start

    def circle(self, usual_radius: float) -> tuple[float, float, float]:
        """The circle dragged out from its start, or for a click, one of the usual size."""
        return *self.start, round(self.span if self.line else usual_radius)


class Tool(NamedTuple):
    """A button in the panel, and what a stroke makes while it is in hand."""

    name: str
    label: str
    hint: str
    draw: "Callable[[Stroke], Thing | None] | None"  # None for those that make nothing
    freehand: bool = False  # it follows the whole path, and not only its two ends


def tidied(path: Sequence[Point]) -> tuple[Point, ...]:
    """The path without the points that add nothing to its shape (Ramer, Douglas and Peucker)."""
    points = np.array(path) @ (1, 1j)
    kept, spans = {0, len(path) - 1}, [(0, len(path) - 1)]
    while spans:
        first, last = spans.pop()
        if last > first + 1:
            chord, between = points[last] - points[first], points[first + 1 : last] - points[first]
            along = np.clip((between * chord.conjugate()).real / (abs(chord) ** 2 + 1e-9), 0, 1)
            strays = np.abs(between - along * chord)
            if strays.max() > TOLERANCE:
                kept.add(worst := first + 1 + int(strays.argmax()))
                spans += (first, worst), (worst, last)
    return tuple(rounded(path[number]) for number in sorted(kept))


def rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)
