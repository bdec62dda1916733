"""Shallows, over which waves run more slowly."""

from typing import Annotated

import numpy as np

from ripples.frame import Table
from ripples.scenes.bounds import between
from ripples.scenes.thing import REACH, Thing
from ripples.scenes.tools import Stroke, Tool, tidied
from ripples.ui_model import Slider


def draw(stroke: Stroke) -> "Shallow":
    corners = tidied(stroke.path)
    if len(corners) > 2:
        return Shallow(polygon=corners)
    return Shallow(circle=stroke.circle(5 * stroke.size))


class Shallow(Thing, frozen=True):
    speed: Annotated[float, between(0.2, 1)] = 0.6  # of the speed in deep water

    order, elevation, underlay = 20, 0, True
    tools = (
        Tool("shallow", "Shallow", "Draw round water that should be shallow", draw, freehand=True),
    )

    @classmethod
    def layers(cls) -> dict[str, float]:
        """One layer holds the speeds, and the other the distances from the shallows' edges."""
        return {"shallow": 1.0, "ledge": REACH}

    def stamp(self, layer: str, values: Table, distances: Table) -> None:
        if layer == "ledge":
            super().stamp(layer, values, distances)
        else:
            values += (np.float32(self.speed) - values) * np.clip(0.5 - distances, 0, 1)

    def sliders(self) -> list[Slider]:
        return [Slider("speed", "Wave speed", self.speed, 0.3, 1, "{:.0%}")]
