"""Changing a thing's shape, by its handles or by sliders. Every kind of thing has these."""

import cmath
import math

from msgspec import structs

from ripples.frame import Point, Size
from ripples.scenes.thing import Thing
from ripples.scenes.tools import rounded
from ripples.ui_model import Slider

MOST_HANDLES = 12  # a line with more corners has handles only at its ends
SMALLEST = 0.5  # cells of radius


def handles(thing: Thing) -> list[Point]:
    if thing.circle:
        x, y, radius = thing.circle
        return [(x + radius, y)]
    if thing.ellipse:
        x, y, across, down = thing.ellipse
        return [(x + across, y), (x, y + down)]
    corners = thing.line or thing.polygon or ()
    if len(corners) <= MOST_HANDLES:
        return list(corners)
    return [corners[0], corners[-1]] if thing.line else []


def with_handle(thing: Thing, number: int, to: Point) -> Thing:
    """The thing after one of its handles has been dragged to a point."""
    if thing.circle:
        return reshaped(thing, "@radius", math.dist(thing.centre, to))
    if thing.ellipse:
        return reshaped(thing, ("@across", "@down")[number], abs(to[number] - thing.centre[number]))
    corners = list(thing.line or thing.polygon or ())
    corners[number if len(corners) <= MOST_HANDLES else -number] = rounded(to)
    return with_corners(thing, corners)


def shape_sliders(thing: Thing, grid: Size) -> list[Slider]:
    """Their names start with @, which no key of a thing can."""
    (x, y), longest, cells = thing.centre, max(grid), "{:.1f} cells"
    sliders = [
        Slider("@x", "Across", x, 0, grid[0] - 1, cells),
        Slider("@y", "Down", y, 0, grid[1] - 1, cells),
    ]
    if thing.circle:
        sliders.append(Slider("@radius", "Radius", thing.circle[2], 1, longest / 2, cells, 2))
    elif thing.ellipse:
        sliders.append(Slider("@across", "Half width", thing.ellipse[2], 1, longest / 2, cells))
        sliders.append(Slider("@down", "Half height", thing.ellipse[3], 1, longest / 2, cells))
    elif not thing.at:
        chord = chord_of(thing)
        sliders.append(
            Slider("@turn", "Turn", math.degrees(cmath.phase(chord)), -180, 180, "{:.1f}°")
        )
        if thing.line:
            sliders.append(Slider("@length", "Length", abs(chord), 1, longest, cells))
    return sliders


def reshaped(thing: Thing, name: str, value: float) -> Thing:
    """The thing after one of those sliders has moved."""
    (x, y), size = thing.centre, max(round(value, 1), SMALLEST)
    if name in ("@x", "@y"):
        return thing.moved(*((value - x, 0) if name == "@x" else (0, value - y)))
    if thing.circle:
        return structs.replace(thing, circle=(x, y, size))
    if thing.ellipse:
        across, down = thing.ellipse[2:]
        return structs.replace(
            thing, ellipse=(x, y, *((size, down) if name == "@across" else (across, size)))
        )
    chord = chord_of(thing)
    turn = cmath.rect(1, math.radians(value) - cmath.phase(chord))
    change = turn if name == "@turn" else size / abs(chord)

    def move(corner_x: float, corner_y: float) -> Point:
        moved = complex(corner_x - x, corner_y - y) * change
        return x + moved.real, y + moved.imag

    return thing.mapped(move)


def chord_of(thing: Thing) -> complex:
    """From a line's start to its end, or along a polygon's first side. It is never 0."""
    start, end = (thing.line[0], thing.line[-1]) if thing.line else thing.outline.points[:2]
    return complex(*end) - complex(*start) or 1


def with_corners(thing: Thing, corners: list[Point]) -> Thing:
    return structs.replace(thing, **{"line" if thing.line else "polygon": tuple(corners)})
