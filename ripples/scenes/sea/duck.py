"""The duck at sea. This is its berth: the vertex shader floats it on whatever water is drawn."""

import math

from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Point
from ripples.scenes.sea.rings import Rings

MOORING = 12.5 - 2.5j  # x + iz in metres, in view of the deck
RADIUS = 0.8  # m
SHOVE = 1.6  # m/s gained in a step, for each unit of a ring's energy flux
DRAG = 0.99  # the share of its speed that a step keeps
HOMING = 0.12  # of the way back to its mooring, a second


class Duck:
    def __init__(self) -> None:
        self._at, self._velocity, self._spin = MOORING, 0j, 0.0

    @property
    def berth(self) -> Point:
        return self._at.real, self._at.imag

    def heading(self, seconds: float) -> float:
        """In radians. It looks idly about, mostly past the deck."""
        return 2.1 + 0.45 * math.sin(seconds / 3.1) + 0.25 * math.sin(seconds / 1.3) + self._spin

    def step(self, rings: Rings) -> None:
        push = sum(patch.push(self.berth) for patch in rings.patches)
        self._velocity = DRAG * self._velocity + SHOVE * push / (1 + 30 * abs(push))
        self._at += (self._velocity + HOMING * (MOORING - self._at)) / STEPS_PER_SECOND
        self._spin += (abs(self._velocity) - HOMING * self._spin) / STEPS_PER_SECOND
