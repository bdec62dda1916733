"""Ducks, which ride the waves."""

from typing import TYPE_CHECKING

from ripples.scenes.colours import Colour, colour_slider
from ripples.scenes.thing import Part, Thing
from ripples.scenes.tools import Tool
from ripples.ui_model import Slider

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

HINT = "Click to add a duck. With a nest, it makes a level"


class Duck(Thing, frozen=True):
    colour: Colour = "yellow"  # it takes only a nest of this colour

    order, elevation, drawn_as, grip = 70, 100, "sprite", 2.0
    tools = (Tool("duck", "Duck", HINT, lambda stroke: Duck(at=stroke.end)),)

    @classmethod
    def start(cls, world: "World") -> Part:
        from ripples.scenes.pool.flock import Flock  # reading a plan needs no Numba

        return Flock(world)

    @property
    def wanders(self) -> bool:
        return True

    def sliders(self) -> list[Slider]:
        return [colour_slider(self.colour)]
