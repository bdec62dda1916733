"""Walls, which waves bounce off and ducks bump into."""

import math
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, structs

from ripples.frame import Point
from ripples.scenes.thing import REACH, Spot, Thing, path_of
from ripples.scenes.tools import Stroke, Tool, rounded, tidied
from ripples.ui_model import Slider
from ripples.water.shapes import Outline

# A step joins cells up to √2 apart, so a wall with over half that on each side lets nothing by.
THINNEST = 0.75

Corners = Annotated[tuple[Spot, ...], path_of(3)]


def draw_straight(stroke: Stroke) -> "Wall":
    return Wall(at=stroke.dot, line=stroke.line, width=round(stroke.size - 1, 1))


def draw_freehand(stroke: Stroke) -> "Wall":
    if len(stroke.path) == 1:
        return draw_straight(stroke)
    return Wall(line=tidied(stroke.path), width=round(stroke.size - 1, 1))


def draw_island(stroke: Stroke) -> "Wall":
    return Wall(circle=stroke.circle(2 * stroke.size))


def draw_oval(stroke: Stroke) -> "Wall":
    wide, high = (max(abs(b - a), 2) for a, b in zip(stroke.start, stroke.end, strict=True))
    return Wall(ellipse=(*stroke.start, wide, high) if stroke.line else (*stroke.start, 16, 9))


def draw_ring(stroke: Stroke) -> "Wall":
    return Wall(circle=stroke.circle(40), hollow=True, width=round(stroke.size - 1, 1))


def draw_shore(stroke: Stroke) -> "Wall":
    corners = tidied(stroke.path)
    if len(corners) > 2:
        return Wall(polygon=corners, outside=True)
    return Wall(circle=(*stroke.start, 60), outside=True)


class Wall(Thing, frozen=True):
    """An area that holds no water."""

    outside: bool = False  # the wall is everything but the shape
    hollow: bool = False  # it is only the way round the shape, `width` across
    fixed: bool = False  # it holds a tank's water at 0, as every wall does a pool's
    holes: Annotated[tuple[Corners, ...], Meta(description="a list of polygons")] = ()

    order, elevation, blocks_stones = 10, 50, True
    tools = (
        Tool("wall", "Wall", "Draw a wall. The wheel sets its width", draw_freehand, freehand=True),
        Tool("straight", "Straight", "Drag from one end of the wall to the other", draw_straight),
        Tool("round", "Island", "Drag from the island's middle to its edge", draw_island),
        Tool("oval", "Oval", "Drag from the oval's middle to the corner of its box", draw_oval),
        Tool("ring", "Ring", "Drag from the ring's middle to its wall", draw_ring),
        Tool("shore", "Shore", "Draw round the water to keep", draw_shore, freehand=True),
    )

    @classmethod
    def layers(cls) -> dict[str, float]:
        """One layer has all the walls, and the other only those that are fixed."""
        return {"wall": REACH, "fixed": REACH}

    @cached_property
    def outline(self) -> Outline:
        shape = Thing(self.at, self.line, self.circle, self.ellipse, self.polygon, self.width)
        if self.hollow:
            return Outline(shape.path.points, self.width / 2)
        holes = self.holes if self.polygon else ()
        return shape.outline._replace(holes=tuple(np.array([*h, h[0]], float) for h in holes))

    @property
    def inverted(self) -> bool:
        return self.outside

    @property
    def area(self) -> Outline:
        if self.outside:
            return self.outline
        return self.outline._replace(radius=max(self.outline.radius, THINNEST))

    def sliders(self) -> list[Slider]:
        if not (self.at or self.line or self.hollow):
            return []
        return [Slider("width", "Width", self.width, 1, 30, "{:.1f} cells", curve=2)]

    def switches(self) -> dict[str, str]:
        closed = {} if self.at or self.line else {"hollow": "Hollow"}
        return {"fixed": "Fixed", **closed, "outside": "Inside out"}

    def pieces(self, layer: str) -> tuple[Thing, ...]:
        return (self,) if layer == "wall" or self.fixed else ()

    def erased(self, centre: Point, radius: float) -> list["Wall"]:
        """Of a line or a ring, the parts beyond the eraser are left."""
        if not (self.line or self.hollow) or self.outside:
            return []
        path = [(x, y) for x, y in self.outline.points.tolist()]
        reach, middle = radius + self.width / 2, complex(*centre)
        pieces: list[list[Point]] = [[path[0]]]
        for start, end in pairwise(path):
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
            Wall(line=tidied(piece), width=self.width, fixed=self.fixed)
            for piece in pieces
            if sum(math.dist(*pair) for pair in pairwise(piece)) > 0.5
        ]

    def mapped(self, move: Callable[[float, float], Point]) -> Self:
        holes = tuple(Thing(polygon=hole).mapped(move).polygon for hole in self.holes)
        return structs.replace(super().mapped(move), holes=holes)
