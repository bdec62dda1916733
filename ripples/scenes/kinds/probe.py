"""Probes, which graph the height of the water at a point."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.commands import AskText
from ripples.hud import Graph
from ripples.scenes.bounds import between, letters
from ripples.scenes.measuring import crossing_spacing
from ripples.scenes.thing import Part, Thing
from ripples.scenes.tools import Tool
from ripples.ui_model import Button, Control, Slider
from ripples.water.shapes import Box

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

LONGEST_SPAN = 10  # seconds
KEPT = LONGEST_SPAN * STEPS_PER_SECOND
GRAPHED = 6  # probes; a .csv has them all
HINT = "Click where the height should be graphed"


class Probe(Thing, frozen=True):
    name: Annotated[str, letters(40)] = ""
    span: Annotated[float, between(1, LONGEST_SPAN, "seconds")] = 1.0  # of its graph

    order, elevation, drawn_as = 50, 90, "path"
    tools = (Tool("probe", "Probe", HINT, lambda stroke: Probe(at=stroke.end)),)

    @classmethod
    def start(cls, world: "World") -> Part:
        return Traces(world)

    @cached_property
    def box(self) -> Box:
        return self.centre * 2

    def controls(self) -> list[Control]:
        return [
            Slider("span", "Graph's span", self.span, 1, LONGEST_SPAN, "{:.1f} s"),
            Button("Name", AskText("name", "The probe's name", self.name)),
        ]


class Traces(Part):
    """The last few seconds of heights at each probe."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._probes: Sequence[Probe] = ()
        self._heights = np.zeros((KEPT, 0), np.float32)  # a ring, with a column for each probe
        self._placed: list[int] = []  # the step at which each began to measure

    @property
    def busy(self) -> bool:
        """The clock runs for as long as anything is being measured."""
        return bool(self._probes)

    def place(self, things: Sequence[Probe]) -> None:
        """A probe that has not moved keeps its trace."""
        from ripples.water.sampling import sampler  # reading a plan needs no Numba

        old = {probe.centre: column for column, probe in enumerate(self._probes)}
        heights, placed = (
            np.zeros((KEPT, len(things)), np.float32),
            [self.world.steps] * len(things),
        )
        for column, probe in enumerate(things):
            if (was := old.get(probe.centre)) is not None:
                heights[:, column], placed[column] = self._heights[:, was], self._placed[was]
        self._probes, self._heights, self._placed = things, heights, placed
        self._sample = sampler(self.world.grid, np.reshape([p.centre for p in things], (-1, 2)))

    def after_water(self) -> None:
        self._heights[self.world.steps % KEPT] = self._sample(self.world.tank.heights)

    def table(self) -> tuple[np.ndarray, np.ndarray]:
        """The times that are kept, and the heights at each, with NaN for a probe not yet placed."""
        now = self.world.steps
        steps = np.arange(max(now - KEPT, 0), now) + 1
        heights = np.where(steps[:, None] > self._placed, self._heights[steps % KEPT], np.nan)
        return steps / STEPS_PER_SECOND, heights

    def graphs(self) -> list[Graph]:
        """All share one scale of height, so that they can be compared."""
        second, graphs = self.world.plan.units.second / STEPS_PER_SECOND, []
        for column, probe in enumerate(self._probes[:GRAPHED]):
            count = round(probe.span * STEPS_PER_SECOND)
            steps = np.arange(1 - count, 1) + max(self.world.steps, count)
            heights = np.where(steps <= self.world.steps, self._heights[steps % KEPT, column], 0)
            period = crossing_spacing(heights) * second
            note = f"period {period:.4g} s, {1 / period:.4g} Hz" if period else ""
            name, span = (
                probe.name or f"probe {column + 1}",
                (steps[0] * second, steps[-1] * second),
            )
            graphs.append(Graph(name, "height", "s", heights, span, note=note, colour=column))
        highest = max((float(np.abs(graph.values).max()) for graph in graphs), default=0)
        return [graph._replace(highest=highest) for graph in graphs]
