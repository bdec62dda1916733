"""Shallows, over which waves run more slowly."""

from functools import cached_property
from typing import Annotated

import numpy as np
from msgspec import Meta

from ripples.frame import Table
from ripples.scenes.bounds import between
from ripples.scenes.thing import REACH, Samples, Thing
from ripples.scenes.tools import Stroke, Tool, tidied
from ripples.ui_model import Slider

SPEEDS = (0.2, 1.0)  # shares of the speed in deep water
Speed = Annotated[float, between(*SPEEDS)]
SpeedRow = Annotated[tuple[Speed, ...], Meta(min_length=1, description="a list of speeds")]


def draw(stroke: Stroke) -> "Shallow":
    corners = tidied(stroke.path)
    if len(corners) > 2:
        return Shallow(polygon=corners)
    return Shallow(circle=stroke.circle(5 * stroke.size))


class Shallow(Thing, frozen=True):
    """An area where the bottom rises."""

    speed: Speed = 0.6
    slope: Annotated[float, between(0, 1000, "cells")] = 0.0  # inwards, over which it rises
    # In place of `speed`, a table that is stretched over the shape's box as a picture would be.
    speeds: Annotated[tuple[SpeedRow, ...], Meta(description="a list of rows of speeds")] = ()

    order, elevation, underlay, lengths = 20, 0, True, ("width", "slope")
    tools = (
        Tool("shallow", "Shallow", "Draw round water that should be shallow", draw, freehand=True),
    )

    @classmethod
    def layers(cls) -> dict[str, float]:
        """One layer holds the speeds, and the other the distances from the shallows' edges."""
        return {"shallow": 1.0, "ledge": REACH}

    def __post_init__(self) -> None:
        super().__post_init__()
        if len({len(row) for row in self.speeds}) > 1:
            raise ValueError("needs rows of speeds that are all as long as each other")

    @property
    def reach(self) -> float:
        return max(REACH, self.slope)

    def stamp(self, layer: str, values: Table, distances: Table, samples: Samples) -> None:
        if layer == "ledge":
            super().stamp(layer, values, np.maximum(distances, -REACH), samples)
            return
        if self.slope:  # steepest at its foot, and levelling off like a parabola
            left = np.clip(1 + distances / np.float32(self.slope), 0, 1)
            share = 1 - left * left
        else:
            share = np.clip(0.5 - distances, 0, 1)
        speed = self._spread(values.shape, samples) if self.speeds else np.float32(self.speed)
        values += (speed - values) * share

    def sliders(self) -> list[Slider]:
        speed = Slider("speed", "Wave speed", self.speed, 0.3, 1, "{:.0%}")
        slope = Slider("slope", "Slope", self.slope, 0, 200, "{:.0f} cells", curve=2)
        return [slope] if self.speeds else [speed, slope]

    @cached_property
    def _table(self) -> Table:
        return np.array(self.speeds, np.float32)

    def _spread(self, shape: tuple[int, ...], samples: Samples) -> Table:
        """The table of speeds at these samples, filtered across and then down."""
        (corner, spacing), table = samples, self._table
        for axis in (0, 1):  # x, then y. Each round also transposes the table.
            low, high, entries = self.box[axis], self.box[axis + 2], table.shape[1]
            places = corner[axis] + spacing * np.arange(shape[1 - axis])
            entry = np.clip((places - low) / max(high - low, 1e-9) * entries - 0.5, 0, entries - 1)
            before = entry.astype(int)
            near, far = table[:, before], table[:, np.minimum(before + 1, entries - 1)]
            table = (near + (far - near) * (entry - before).astype(np.float32)).T
        return table
