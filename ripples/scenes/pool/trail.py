"""Turns the path of a dragged pointer into evenly spaced stones."""

import math
from collections.abc import Iterator

from ripples.frame import Point


class Trail:
    """Spaces stones by distance, so a path gives the same ones in one event or in a thousand."""

    def __init__(self, start: Point, born: int = 0) -> None:
        self.at, self.born = start, born  # the step of the press
        self._moved = 0.0  # since the last call of `lap`
        self._travelled = 0.0  # since the last stone

    def extend(self, to: Point, spacing: float) -> Iterator[Point]:
        """Move in a straight line, yielding a position every `spacing` cells."""
        (x, y), length = self.at, math.dist(self.at, to)
        along = max(spacing - self._travelled, 0.0)
        while length and along <= length:
            yield x + (to[0] - x) * along / length, y + (to[1] - y) * along / length
            along += spacing
        self.at, self._travelled = to, length - (along - spacing)
        self._moved += length

    def lap(self) -> float:
        """The distance covered since the last time this was asked."""
        moved, self._moved = self._moved, 0.0
        return moved
