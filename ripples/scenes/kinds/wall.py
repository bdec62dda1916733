"""Walls, which waves bounce off and ducks bump into."""

import math
from itertools import pairwise
from typing import Self

from msgspec import structs

from ripples.frame import Point
from ripples.scenes.thing import Thing
from ripples.scenes.tools import Stroke, Tool, rounded, tidied
from ripples.ui_model import Slider
from ripples.water.shapes import Outline

# A step joins cells up to √2 apart, so a wall with over half that on each side lets nothing by.
THINNEST = 0.75


def draw_straight(stroke: Stroke) -> "Wall":
    return Wall(at=stroke.dot, line=stroke.line, width=round(stroke.size - 1, 1))


def draw_freehand(stroke: Stroke) -> "Wall":
    if len(stroke.path) == 1:
        return draw_straight(stroke)
    return Wall(line=tidied(stroke.path), width=round(stroke.size - 1, 1))


def draw_island(stroke: Stroke) -> "Wall":
    return Wall(circle=stroke.circle(2 * stroke.size))


class Wall(Thing, frozen=True):
    outside: bool = False  # the wall is everything but the shape

    order, elevation, blocks_stones = 10, 50, True
    tools = (
        Tool("wall", "Wall", "Draw a wall. The wheel sets its width", draw_freehand, freehand=True),
        Tool("straight", "Straight", "Drag from one end of the wall to the other", draw_straight),
        Tool("round", "Island", "Drag from the island's middle to its edge", draw_island),
    )

    @property
    def inverted(self) -> bool:
        return self.outside

    @property
    def area(self) -> Outline:
        if self.outside:
            return self.outline
        return self.outline._replace(radius=max(self.outline.radius, THINNEST))

    def sliders(self) -> list[Slider]:
        if not (self.at or self.line):
            return []
        return [Slider("width", "Width", self.width, 1, 30, "{:.1f} cells", curve=2)]

    def erased(self, centre: Point, radius: float) -> list[Self]:
        """Of a line, the parts beyond the eraser are left."""
        if not self.line or self.outside:
            return []
        reach, middle = radius + self.width / 2, complex(*centre)
        pieces: list[list[Point]] = [[self.line[0]]]
        for start, end in pairwise(self.line):
            a, b = complex(*start), complex(*end)
            length = abs(b - a)
            foot = (middle - a) / (b - a) * length if length else math.inf  # along, and beside
            half = math.sqrt(reach**2 - foot.imag**2) if abs(foot.imag) < reach else 0
            enters, leaves = max(foot.real - half, 0), min(foot.real + half, length)
            if enters < leaves:
                cuts = (a + (b - a) * along / length for along in (enters, leaves))
                before, after = (rounded((cut.real, cut.imag)) for cut in cuts)
                pieces[-1].append(before)
                pieces.append([after])
            pieces[-1].append(end)
        return [
            structs.replace(self, line=tidied(piece))
            for piece in pieces
            if sum(math.dist(*pair) for pair in pairwise(piece)) > 0.5
        ]
