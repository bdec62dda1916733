"""A straight wall with a row of slits in it."""

from functools import cached_property
from typing import Annotated, Self

from msgspec import structs

from ripples.frame import Point
from ripples.scenes.bounds import between
from ripples.scenes.kinds.wall import THINNEST, Wall
from ripples.scenes.thing import Length, Thing
from ripples.scenes.tools import Stroke, Tool
from ripples.ui_model import Slider
from ripples.water import exact
from ripples.water.shapes import Outline

MOST_SLITS = 100
NUDGE = 0.01  # cells; a slit whose two edges both fell on cells would lose them both
LONG = 2000  # cells each way from a click, which crosses most pools


def draw(stroke: Stroke) -> "Slits":
    x, y = stroke.start
    return Slits(line=stroke.line or ((x, y - LONG), (x, y + LONG)))


class Slits(Thing, frozen=True):
    """The slits are evenly spaced about the middle of a line, and `width` is its thickness."""

    width: Length = 2.0
    number: Annotated[int, between(1, MOST_SLITS, "a whole number")] = 2
    spacing: Length = 32.0  # from the middle of one slit to that of the next
    gap: Length = 7.0  # the width of each
    fixed: bool = False  # as for a wall

    order, elevation, blocks_stones, drawn_as = 15, 50, True, "walls"
    lengths = ("width", "spacing", "gap")
    tools = (Tool("slits", "Slits", "Click for an upright wall with slits, or drag a line", draw),)

    @classmethod
    def layers(cls) -> dict[str, float]:
        return Wall.layers()

    @cached_property
    def outline(self) -> Outline:
        """Of any other shape, only the first and last points count."""
        whole = super().outline
        return Outline(whole.points[[0, -1]], self.width / 2)

    @cached_property
    def walls(self) -> list[Wall]:
        """What is left standing between the slits, and beyond them."""
        start, end = self.outline.points.tolist()
        length = exact.dist(start, end)

        def place(along: float) -> Point:
            x, y = (a + (b - a) * along / (length or 1) for a, b in zip(start, end, strict=True))
            return x, y

        cap = max(self.width / 2, THINNEST)  # a wall's round end reaches this far past its line
        first = (length - (self.number - 1) * self.spacing) / 2 + NUDGE
        middles = [first + slit * self.spacing for slit in range(self.number)]
        starts = [0, *(middle + self.gap / 2 + cap for middle in middles)]
        stops = [*(middle - self.gap / 2 - cap for middle in middles), length]
        spans = ((max(a, 0), min(b, length)) for a, b in zip(starts, stops, strict=True))
        return [
            Wall(line=(place(a), place(b)), width=self.width, fixed=self.fixed)
            for a, b in spans
            if a <= b
        ]

    def pieces(self, layer: str) -> list[Thing]:
        return [piece for wall in self.walls for piece in wall.pieces(layer)]

    def sliders(self) -> list[Slider]:
        return [
            Slider("number", "Slits", self.number, 1, 20, "{:.0f}", curve=2),
            Slider("spacing", "Spacing", self.spacing, 4, 100, "{:.0f} cells"),
            Slider("gap", "Slit width", self.gap, 1, 60, "{:.0f} cells", curve=2),
            Slider("width", "Thickness", self.width, 1, 30, "{:.0f} cells", curve=2),
        ]

    def switches(self) -> dict[str, str]:
        return {"fixed": "Fixed"}

    def adjusted(self, name: str, value: float) -> Self:
        """The grid holds whole cells, so with whole numbers the slits are just as they say."""
        if name == "fixed":
            return super().adjusted(name, value)
        return structs.replace(self, **{name: round(value)})
