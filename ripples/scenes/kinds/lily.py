"""Lily pads, which waves and ducks pass, and on which no stone can land."""

from ripples.scenes.thing import Length, Thing
from ripples.scenes.tools import Tool

HINT = "Click, or drag for their spread. No stone can land on them"


class Lily(Thing, frozen=True):
    width: Length = 20.0

    order, elevation, blocks_stones, underlay = 100, 10, True, True
    tools = (Tool("lily", "Lilies", HINT, lambda stroke: Lily.as_disc(stroke)),)
