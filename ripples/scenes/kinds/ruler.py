"""Rulers, which show their own length, and can graph the water along themselves."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Self, get_args

import numpy as np
from msgspec import structs

from ripples.actions import Adjust
from ripples.frame import Point
from ripples.hud import Graph
from ripples.scenes.measuring import crossing_spacing, peak_places
from ripples.scenes.thing import Part, Thing
from ripples.scenes.tools import Stroke, Tool
from ripples.ui_model import Button, Control

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

Shown = Literal["none", "height", "intensity"]

SHOWN: tuple[Shown, ...] = get_args(Shown)
GRAPHED, SAMPLES = 4, 400  # rulers; points along each
AVERAGE_STEPS = 90
HINT = "Drag across what you want to measure"


def draw(stroke: Stroke) -> "Ruler | None":
    return Ruler(line=stroke.line) if stroke.line else None


class Ruler(Thing, frozen=True):
    graph: Shown = "none"

    order, elevation, drawn_as = 60, 70, "path"
    tools = (Tool("ruler", "Ruler", HINT, draw),)

    @classmethod
    def start(cls, world: "World") -> Part:
        return Profiles(world)

    def controls(self) -> list[Control]:
        labels = "No graph", "Height", "Intensity"
        return [Button(labels[n], Adjust("graph", n), s == self.graph) for n, s in enumerate(SHOWN)]

    def adjusted(self, name: str, value: float) -> Self:
        return structs.replace(self, graph=SHOWN[round(value)])


class Profiles(Part):
    """The height along each ruler that has a graph, and its square averaged over time."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._rulers: list[tuple[int, Ruler]] = []  # with their numbers

    def place(self, things: Sequence[Ruler]) -> None:
        from ripples.water.sampling import sampler  # reading a plan needs no Numba

        graphed = (pair for pair in enumerate(things, 1) if pair[1].graph != "none")
        self._rulers = [pair for pair in graphed if pair[1].path.length][:GRAPHED]
        if self._rulers:
            points = np.concatenate([evenly_along(ruler) for _, ruler in self._rulers])
            self._sample = sampler(self.world.grid, points)
            self._in_pool = ((points > -0.5) & (points < np.subtract(self.world.grid, 0.5))).all(1)
            self._means, self._averaged = np.zeros((2, len(points))), 0

    def after_water(self) -> None:
        """Two running means in a row leave next to no flicker at the waves' own frequency."""
        if self._rulers:
            self._averaged += 1
            share, (first, second) = 1 / min(self._averaged, AVERAGE_STEPS / 2), self._means
            first += share * (np.square(self._heights()) - first)
            second += share * (first - second)

    def labels(self) -> list[tuple[Point, str]]:
        plan = self.world.plan
        return [(r.centre, plan.units.length(r.path.length)) for r in plan.ruler[:20]]

    def graphs(self) -> list[Graph]:
        if not self._rulers:
            return []
        units, graphs = self.world.plan.units, []
        rows = np.reshape([self._heights(), self._means[1]], (2, -1, SAMPLES))
        for (number, ruler), heights, means in zip(self._rulers, *rows, strict=True):
            length, signed = ruler.path.length, ruler.graph == "height"
            values, step = heights if signed else means, length / (SAMPLES - 1)
            if signed:
                wavelength = crossing_spacing(values) * step
                note = f"wavelength {units.length(wavelength)}" if wavelength else ""
            else:
                peaks = [f"{place * step * units.cell:.3g}" for place in peak_places(values)]
                note = f"peaks at {', '.join(peaks)}" if 0 < len(peaks) <= 5 else ""
            span, highest = (0, length * units.cell), float(np.abs(values).max())
            graphs.append(
                Graph(
                    f"ruler {number}", ruler.graph, units.name, values, span, signed, highest, note
                )
            )
        return graphs

    def _heights(self) -> np.ndarray:
        return np.asarray(self._sample(self.world.tank.heights) * self._in_pool)


def evenly_along(ruler: Ruler) -> np.ndarray:
    points = ruler.path.points
    ends = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    stops = np.linspace(0, ends[-1], SAMPLES)
    return np.column_stack([np.interp(stops, ends, axis) for axis in points.T])
