"""Shapes as signed distances: negative inside, positive outside, in cells."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Table
from ripples.water import exact

Points = NDArray[np.float64]  # a row each: x, y
Box = tuple[float, float, float, float]  # left, top, right, bottom
EVERYWHERE: Box = (-math.inf, -math.inf, math.inf, math.inf)


def box_round(points: Iterable[Sequence[float]], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(a: Box, b: Box) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


class Outline(NamedTuple):
    """Everything within `radius` of a path, and if it is `filled`, everything that it encloses."""

    points: Points
    radius: float = 0.0
    filled: bool = False
    holes: tuple[Points, ...] = ()  # closed paths, which are cut out of a filled one

    @property
    def rings(self) -> Points:
        """The path and then each hole's, with a point that is not a number before each."""
        lift = np.full((1, 2), np.nan)
        return np.concatenate(
            [self.points, *(part for hole in self.holes for part in (lift, hole))]
        )

    @property
    def length(self) -> float:
        return math.fsum(starmap(exact.dist, pairwise(self.points.tolist())))

    def box(self, margin: float = 0.0) -> Box:
        return box_round(self.points.tolist(), self.radius + margin)

    def distance(self, x: float, y: float, reach: float = 100.0) -> float:
        return float(self.distances(x, y, (1, 1), 1.0, reach)[0, 0])

    def distances(
        self, left: float, top: float, shape: tuple[int, int], spacing: float, reach: float
    ) -> Table:
        """A grid of distances from (left, top), exact up to `reach` and level beyond it."""
        from ripples.water.distance import measure  # reading a plan should not wait for Numba

        found = np.empty(shape, np.float32)
        samples = ((self.rings if self.holes else self.points) - (left, top)) / spacing
        measure(found, samples, (self.radius + reach) / spacing, self.filled)
        found *= np.float32(spacing)
        found -= np.float32(self.radius)
        return found

    def along(self, spacing: float, within: Box) -> tuple[Points, Points, float]:
        """Evenly spaced points on the path that lie in a box.

        With them come their shares of the way along it, and the length that each stands for.
        """
        sides = np.diff(self.points, axis=0, append=self.points[-1:])  # the last has no length
        lengths = exact.hypot(sides[:, 0], sides[:, 1])
        ends = np.concatenate([[0], lengths[:-1].cumsum()])
        count = max(math.ceil(ends[-1] / spacing), 1)
        shares = (np.arange(count) + 0.5) / count
        stops = shares * ends[-1]
        side = np.searchsorted(ends, stops, "right") - 1
        way = (stops - ends[side]) / np.maximum(lengths[side], 1e-300)
        points = self.points[side] + way[:, None] * sides[side]
        inside = ((points >= within[:2]) & (points <= within[2:])).all(axis=1)
        return points[inside], shares[inside], ends[-1] / count
