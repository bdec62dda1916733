"""Shapes and graphs that are drawn alike in the window and in saved pictures."""

import math
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from ripples.frame import Point
from ripples.hud import Graph
from ripples.palette import Rgb

FLATTEST = 0.002  # a graph is magnified no further than makes this fill its height


class Pen(Protocol):
    """Something that draws in pixels. Its `letters` are the height of a line of its text."""

    letters: float
    plain: Rgb  # the colour of axes and numbers

    def line(
        self, points: Sequence[Point] | np.ndarray, colour: Rgb, faint: bool = False
    ) -> None: ...

    def text(self, text: str, at: Point, pivot: Point, colour: Rgb) -> None: ...


def star_points(centre: Point, radius: float) -> list[Point]:
    spokes = ((math.pi * i / 5, radius * (0.5 if i % 2 else 1)) for i in range(10))
    return [(centre[0] + r * math.sin(turn), centre[1] - r * math.cos(turn)) for turn, r in spokes]


def round_up(amount: float) -> float:
    """The least of 1, 2 or 5 times a power of ten that is at least this much."""
    power = 10.0 ** math.floor(math.log10(amount))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= amount)


def plot(
    pen: Pen, graph: Graph, corner: Point, size: Point, colour: Rgb, pointer: Point | None = None
) -> None:
    """Draw a graph with its axes in a box. Its heading reads out the spot under a pointer."""
    row, (start, end), values = pen.letters, graph.span, graph.values
    left, right = corner[0] + 2.9 * row, corner[0] + size[0] - 0.8 * row
    top, bottom = corner[1] + 2.7 * row, corner[1] + size[1] - 1.4 * row
    highest = round_up(max(graph.highest, FLATTEST))
    lowest = -highest if graph.signed else 0.0

    def y_of(value: np.ndarray | float) -> np.ndarray:
        return np.asarray(bottom + (top - bottom) * (value - lowest) / (highest - lowest))

    for level in {lowest, 0.0, highest}:
        y = float(y_of(level))
        pen.line([(left, y), (right, y)], pen.plain, faint=True)
        pen.text(f"{level:g}", (left - 0.3 * row, y), (1, 0.5), pen.plain)
    stride = round_up((end - start) / 4)
    marks = np.arange(math.ceil(start / stride), math.floor(end / stride) + 1) * stride
    for mark in marks:
        x = left + (right - left) * (mark - start) / (end - start)
        pen.line([(x, top), (x, bottom)], pen.plain, faint=True)
        text = f"{mark:g} {graph.unit}" if mark == marks[0] else f"{mark:g}"
        pen.text(text, (x, bottom + 0.15 * row), (0.5, 0), pen.plain)
    pen.line(np.column_stack([np.linspace(left, right, len(values)), y_of(values)]), colour)

    note = graph.note
    if pointer and left <= pointer[0] <= right and top <= pointer[1] <= bottom:
        share = (pointer[0] - left) / (right - left)
        pen.line([(pointer[0], top), (pointer[0], bottom)], pen.plain)
        value = values[round(share * (len(values) - 1))]
        note = f"{value:.3g} at {start + share * (end - start):.4g} {graph.unit}"
    pen.text(graph.name, (corner[0] + 0.5 * row, corner[1] + 0.2 * row), (0, 0), colour)
    pen.text(graph.quantity, (right, corner[1] + 0.2 * row), (1, 0), pen.plain)
    pen.text(note, (corner[0] + 0.5 * row, corner[1] + 1.2 * row), (0, 0), pen.plain)
