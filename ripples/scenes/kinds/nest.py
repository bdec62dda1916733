"""Nests, to which ducks are brought. A scene with a nest and a duck is a level of the game."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ripples.events import Happened
from ripples.frame import Table
from ripples.scenes.colours import COLOURS, Colour, colour_slider
from ripples.scenes.thing import REACH, Length, Part, Thing
from ripples.scenes.tools import Tool
from ripples.ui_model import Slider

if TYPE_CHECKING:
    from ripples.scenes.pool.flock import Flock
    from ripples.scenes.pool.world import World

HINT = "A nest and a duck make a level. Pick Stone to play it"
SEAT_RADIUS, SEAT_TURN = 4.6, 2.3  # cells from the middle; radians from one seat to the next
BADGE = 5.0  # cells of radius


class Nest(Thing, frozen=True):
    width: Length = 22.0
    colour: Colour = "yellow"  # it takes only ducks of this colour

    order, elevation = 80, 40
    tools = (Tool("nest", "Nest", HINT, lambda stroke: Nest.as_disc(stroke)),)

    @classmethod
    def start(cls, world: "World") -> Part:
        return Nests(world)

    @classmethod
    def layers(cls) -> dict[str, float]:
        """One layer has all the nests, and each of the others has those of one colour."""
        return {"nest": REACH} | {f"{colour} nest": REACH for colour in COLOURS}

    def pieces(self, layer: str) -> tuple[Thing, ...]:
        return (self,) if layer in ("nest", f"{self.colour} nest") else ()

    def sliders(self) -> list[Slider]:
        return [colour_slider(self.colour)]


class Nests(Part):
    """Seats each duck that floats into a nest of its colour."""

    waits_for_play = True

    def place(self, things: Sequence[Nest]) -> None:
        self._nests = {c: own for c in COLOURS if (own := [n for n in things if n.colour == c])}
        badges = [
            (*nest.centre, *nest.centre, BADGE, COLOURS.index(nest.colour))
            for nest in things
            if nest.colour != "yellow"
        ]
        self._badges = {"badge": np.array(badges, np.float32)} if badges else {}

    def strokes(self, blend: float) -> dict[str, Table]:
        """A nest for any but the usual ducks wears their colour and their mark."""
        return self._badges

    def after_water(self) -> None:
        if flock := self.world.flock:
            for colour, nests in self._nests.items():
                for duck in flock.within(f"{colour} nest"):
                    if flock.colour_of(duck) == colour:
                        self._seat(flock, duck, nests)

    def _seat(self, flock: "Flock", duck: int, nests: Sequence[Nest]) -> None:
        x, y = flock.bound_for(duck, nests)
        turn = SEAT_TURN * sum(math.dist(other.end, (x, y)) < 9 for other in flock.leavers)
        out = 0.0 if len(self.world.plan.duck) == 1 else SEAT_RADIUS
        flock.send(duck, (x + out * math.cos(turn), y + out * math.sin(turn)), sinks=False)
        self.world.report(Happened.DUCK_HOME, (x, y), text="Home!", duck=duck)
