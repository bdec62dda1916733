"""What a scene's cells and steps stand for in a real tank."""

import math
from typing import Annotated

from msgspec import Struct

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.bounds import between

WAVE_SPEED = math.sqrt(0.5) * STEPS_PER_SECOND  # cells a second, in deep water


class Units(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`[units]` changes how lengths and times read, and never how the water moves."""

    cell_cm: Annotated[float, between(0.001, 10_000, "centimetres")] | None = None
    speed_cm_s: Annotated[float, between(0.01, 1e6, "centimetres a second")] | None = None

    @property
    def name(self) -> str:
        """The unit that lengths read in."""
        return "cm" if self.cell_cm else "cells"

    @property
    def cell(self) -> float:
        """A cell, in that unit."""
        return self.cell_cm or 1.0

    @property
    def speed(self) -> float:
        """The speed of waves in deep water, in that unit a second."""
        return self.speed_cm_s if self.cell_cm and self.speed_cm_s else WAVE_SPEED * self.cell

    @property
    def second(self) -> float:
        """The seconds that pass in the real tank while one passes on the screen."""
        return WAVE_SPEED * self.cell / self.speed

    def length(self, cells: float) -> str:
        return f"{cells * self.cell:.4g} {self.name}"
