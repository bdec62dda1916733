"""What each drawing tool makes of a pointer's path, and what the eraser leaves of a line."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from msgspec import structs

from ripples.frame import Point
from ripples.scenes import things
from ripples.scenes.things import Thing

CLICK = 3.0  # cells; a shorter drag is a click
SNAP = 0.06  # a straight line this near to level or upright becomes so
TOLERANCE = 0.3  # cells that a tidied path may stray
ZONES = {"nest": things.Nest, "drain": things.Drain, "lily": things.Lily}


def draw(tool: str, path: Sequence[Point], size: float, wavelength: float) -> Thing | None:
    """The thing that a tool has drawn so far. `size` is the wheel's."""
    start, end = (whole(point) for point in (path[0], path[-1]))
    span, width = math.dist(start, end), round(size - 1, 1)
    line = (start, squared(start, end)) if span >= CLICK else None
    dot = None if line else start
    match tool:
        case "wall" if len(path) > 1:
            return things.Wall(line=tidied(path), width=width)
        case "wall" | "straight":
            return things.Wall(at=dot, line=line, width=width)
        case "round":
            return things.Wall(circle=(*start, round(span if line else 2 * size)))
        case "shallow":
            corners = tidied(path)
            if len(corners) > 2:
                return things.Shallow(polygon=corners)
            return things.Shallow(circle=(*start, round(span if line else 5 * size)))
        case "source":
            return things.Source(at=dot, line=line, wavelength=wavelength)
        case "ruler":
            return things.Ruler(line=line) if line else None
        case "probe":
            return things.Probe(at=end)
        case "duck":
            return things.Duck(at=end)
    return ZONES[tool](circle=(*start, round(span))) if span > 6 else ZONES[tool](at=start)


def whole(point: Point) -> Point:
    return round(point[0]), round(point[1])


def squared(start: Point, end: Point) -> Point:
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    x = start[0] if across < SNAP * down else end[0]
    y = start[1] if down < SNAP * across else end[1]
    return x, y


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


def erased(thing: Thing, centre: Point, radius: float) -> Iterator[Thing]:
    """What is left of a thing that the eraser touches: of a wall's line, the parts beyond it."""
    if not (isinstance(thing, things.Wall) and thing.line) or thing.outside:
        return
    reach, middle = radius + thing.width / 2, complex(*centre)
    pieces: list[list[Point]] = [[thing.line[0]]]
    for start, end in pairwise(thing.line):
        a, b = complex(*start), complex(*end)
        length = abs(b - a)
        foot = (middle - a) / (b - a) * length if length else math.inf  # along it, and beside it
        half = math.sqrt(reach**2 - foot.imag**2) if abs(foot.imag) < reach else 0
        enters, leaves = max(foot.real - half, 0), min(foot.real + half, length)
        if enters < leaves:
            cuts = (a + (b - a) * along / length for along in (enters, leaves))
            before, after = (rounded((cut.real, cut.imag)) for cut in cuts)
            pieces[-1].append(before)
            pieces.append([after])
        pieces[-1].append(end)
    for piece in pieces:
        if sum(math.dist(*pair) for pair in pairwise(piece)) > 0.5:
            yield structs.replace(thing, line=tidied(piece))
