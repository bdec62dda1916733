"""Sleeping swans. A high wave or a duck wakes one, and that loses a level."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ripples.events import Happened
from ripples.frame import Table
from ripples.scenes.kinds.bell import Height
from ripples.scenes.thing import Part, Thing
from ripples.scenes.tools import Tool
from ripples.ui_model import Slider
from ripples.water.shapes import Outline

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

HINT = "Click to add a swan. A wave or a duck that wakes it loses the level"
RADIUS = 7.0  # cells
TOUCH = RADIUS + 3.0  # cells from its middle to that of a duck that bumps it
STIRS = 0.55  # the share of its threshold at which it hisses
HISSING_STEPS = 90  # at least, between hisses
SETTLING = 1 / 360  # of its alarm, in a step
RISING_STEPS, WAKING_STEPS = 30, 900  # to lift its head, and for which it stays awake


class Swan(Thing, frozen=True):
    """A swan asleep at the middle of its shape. It does not drift, and waves pass it."""

    threshold: Height = 0.15  # of the lowest wave that wakes it

    order, elevation, drawn_as = 130, 95, "sprite"
    tools = (Tool("swan", "Swan", HINT, lambda stroke: Swan(at=stroke.end)),)

    @classmethod
    def start(cls, world: "World") -> Part:
        return Swans(world)

    @cached_property
    def outline(self) -> Outline:
        return Outline(np.array([self.centre], float), RADIUS)

    def sliders(self) -> list[Slider]:
        return [Slider("threshold", "Wakes at a wave of", self.threshold, 0.01, 0.5, curve=2)]


class Swans(Part):
    """Follows each swan's alarm, which is the highest wave of late as a share of its threshold."""

    waits_for_play = True

    def place(self, things: Sequence[Swan]) -> None:
        from ripples.water.sampling import sampler  # reading a plan needs no Numba

        self._swans = things
        self._places = np.array([swan.centre for swan in things], float).reshape(-1, 2)
        self._sample = sampler(self.world.grid, self._places)
        self._thresholds = np.array([swan.threshold for swan in things])
        self.alarms = np.zeros(len(things))
        self._awake = np.zeros(len(things), int)  # steps until each sleeps again
        self._raised = np.zeros(len(things))  # how far each has lifted its head, from 0 to 1
        self._hissed = -HISSING_STEPS  # the step

    @property
    def busy(self) -> bool:
        return bool((self.alarms > 0.01).any() or self._raised.any())

    def after_water(self) -> None:
        world, swans = self.world, self._swans
        waves = np.abs(self._sample(world.tank.heights)) / self._thresholds
        waves = np.maximum(np.minimum(waves, 1), self._bumped())
        for number in np.flatnonzero((waves > STIRS) & (self._awake == 0)):
            if waves[number] == 1:
                world.report(Happened.SWAN_WOKE, swans[number].centre, text="Honk!")
            elif waves[number] > self.alarms[number] and world.steps > self._hissed + HISSING_STEPS:
                self._hissed = world.steps
                world.report(Happened.SWAN_STIRRED, swans[number].centre, float(waves[number]))
        self.alarms = np.maximum(self.alarms - SETTLING, waves)
        self._awake = np.where(waves == 1, WAKING_STEPS, np.maximum(self._awake - 1, 0))
        rise = np.where(self._awake, 1, -1) / RISING_STEPS
        self._raised = np.minimum(np.maximum(self._raised + rise, 0), 1)

    def strokes(self, blend: float) -> dict[str, Table]:
        """After each swan's size come its alarm, and how far it has lifted its head."""
        sizes = np.full(len(self._swans), RADIUS)
        columns = self._places, self._places, sizes, self.alarms, self._raised
        return {"swan": np.column_stack(columns).astype(np.float32)}

    def _bumped(self) -> NDArray[np.bool_] | bool:
        """Which swans a duck is touching."""
        if not (flock := self.world.flock):
            return False
        across, down = (
            flock.afloat["x"] - self._places[:, :1],
            flock.afloat["y"] - self._places[:, 1:],
        )
        return np.asarray((across * across + down * down < TOUCH * TOUCH).any(axis=1))
