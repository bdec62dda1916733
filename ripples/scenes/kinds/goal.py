"""Goals, into which balls are driven. Each player keeps those in their own half of the pool."""

from ripples.scenes.thing import Length, Thing
from ripples.scenes.tools import Stroke, Tool
from ripples.ui_model import Slider

HINT = "Drag along the goal's mouth, or click for a round one. Put one in each half"


def draw(stroke: Stroke) -> "Goal":
    return Goal(line=stroke.line) if stroke.line else Goal(at=stroke.start, width=26.0)


class Goal(Thing, frozen=True):
    width: Length = 14.0

    order, elevation = 120, 40
    tools = (Tool("goal", "Goal", HINT, draw),)

    def sliders(self) -> list[Slider]:
        if not (self.at or self.line):
            return []
        return [Slider("width", "Width", self.width, 8, 60, "{:.0f} cells")]
