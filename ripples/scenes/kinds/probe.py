"""Probes, which trace the height of the water at a point."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

import numpy as np

from ripples.hud import Trace
from ripples.scenes.bounds import letters
from ripples.scenes.thing import Part, Thing
from ripples.scenes.tools import Tool
from ripples.water.shapes import Box

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

TRACE_STEPS = 120
TRACED = 6  # probes whose traces are kept; a .csv export has them all


class Probe(Thing, frozen=True):
    name: Annotated[str, letters(40)] = ""

    order, elevation, drawn_as = 50, 90, "path"
    tools = (
        Tool(
            "probe", "Probe", "Click where the height should be traced", lambda s: Probe(at=s.end)
        ),
    )

    @classmethod
    def start(cls, world: "World") -> Part:
        return Traces(world)

    @cached_property
    def box(self) -> Box:
        return self.centre * 2


class Traces(Part):
    """The recent heights at the first few probes."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._probes: Sequence[Probe] = ()
        self._heights = np.zeros((0, TRACE_STEPS), np.float32)  # a ring for each probe
        self._steps = 0

    @property
    def busy(self) -> bool:
        return bool(self._heights.any())

    def place(self, things: Sequence[Probe]) -> None:
        """A probe that has not moved keeps its trace."""
        from ripples.water.sampling import sampler  # reading a plan needs no Numba

        kept = {probe.centre: row for probe, row in zip(self._probes, self._heights, strict=True)}
        self._probes = things[:TRACED]
        places = [probe.centre for probe in self._probes]
        rows = [kept.get(at, np.zeros(TRACE_STEPS)) for at in places]
        self._heights = np.array(rows, np.float32).reshape(-1, TRACE_STEPS)
        self._sample = sampler(self.world.grid, np.array(places).reshape(-1, 2))

    def after_water(self) -> None:
        self._heights[:, self._steps % TRACE_STEPS] = self._sample(self.world.tank.heights)
        self._steps += 1

    def traces(self) -> list[Trace]:
        rows = np.roll(self._heights, -self._steps, axis=1)
        return [Trace(probe.name, row) for probe, row in zip(self._probes, rows, strict=True)]
