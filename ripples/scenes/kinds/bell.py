"""Bell buoys, which ring when a wave strikes them, and work the gates of their colour."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

import numpy as np

from ripples.events import Happened
from ripples.frame import Table
from ripples.scenes.bounds import between
from ripples.scenes.colours import COLOURS, Colour, colour_slider
from ripples.scenes.thing import Part, Thing
from ripples.scenes.tools import Tool
from ripples.ui_model import Slider
from ripples.water.shapes import Outline

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

HINT = "Click to moor a bell. It works the gates of its colour"
RADIUS = 5.0  # cells
RINGING_STEPS = 48  # for which a stroke counts, and before which there is no other
FADING = 0.985  # the share of its swing that a step keeps

Height = Annotated[float, between(0.005, 2, "a wave's height")]


class Bell(Thing, frozen=True):
    """A buoy at the middle of its shape. Waves and ducks pass it."""

    colour: Colour = "yellow"
    threshold: Height = 0.15  # of the lowest wave that rings it

    order, elevation, drawn_as = 110, 85, "sprite"
    tools = (Tool("bell", "Bell", HINT, lambda stroke: Bell(at=stroke.end)),)

    @classmethod
    def start(cls, world: "World") -> Part:
        return Bells(world)

    @cached_property
    def outline(self) -> Outline:
        return Outline(np.array([self.centre], float), RADIUS)

    def sliders(self) -> list[Slider]:
        threshold = Slider("threshold", "Rings at a wave of", self.threshold, 0.01, 0.5, curve=2)
        return [colour_slider(self.colour), threshold]


class Bells(Part):
    """Rings each bell under which the water stands high or low enough."""

    waits_for_play = True

    def place(self, things: Sequence[Bell]) -> None:
        from ripples.water.sampling import sampler  # reading a plan needs no Numba

        self._bells = things
        self._places = np.array([bell.centre for bell in things], float).reshape(-1, 2)
        self._sample = sampler(self.world.grid, self._places)
        self._thresholds = np.array([bell.threshold for bell in things])
        self._colours = np.array([COLOURS.index(bell.colour) for bell in things], int)
        self._swings = np.zeros(len(things))  # the highest wave of late, in thresholds
        self._ages = np.full(len(things), 1000)  # steps since each rang

    @property
    def busy(self) -> bool:
        return bool((self._swings > 0.01).any())

    def after_water(self) -> None:
        waves = np.abs(self._sample(self.world.tank.heights)) / self._thresholds
        self._swings = np.maximum(FADING * self._swings, np.minimum(waves, 1))
        self._ages += 1
        struck = np.flatnonzero((waves >= 1) & (self._ages >= RINGING_STEPS))
        self._ages[struck] = 0
        for number in struck:
            force = min(float(waves[number]) / 2, 1)
            self.world.report(Happened.BELL_RANG, self._bells[number].centre, force)
        gates = self.world.parts.get("gate")
        for colour in sorted(set(self._colours[struck].tolist())):
            if gates and (self._ages[self._colours == colour] < RINGING_STEPS).all():
                gates.work(COLOURS[colour])

    def strokes(self, blend: float) -> dict[str, Table]:
        """After each bell's size come its colour, its swing, and its age in strokes' lengths."""
        sizes = np.full(len(self._bells), RADIUS)
        ages = (self._ages + blend) / RINGING_STEPS
        columns = self._places, self._places, sizes, self._colours, self._swings, ages
        return {"bell": np.column_stack(columns).astype(np.float32)}
