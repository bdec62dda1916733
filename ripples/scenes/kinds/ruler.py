"""Rulers, which show their own length."""

from ripples.scenes.thing import Thing
from ripples.scenes.tools import Stroke, Tool


def draw(stroke: Stroke) -> "Ruler | None":
    return Ruler(line=stroke.line) if stroke.line else None


class Ruler(Thing, frozen=True):
    order, elevation, drawn_as = 60, 70, "path"
    tools = (Tool("ruler", "Ruler", "Drag across what you want to measure", draw),)

    @property
    def label(self) -> str:
        return f"{self.path.length:.1f} cells"
