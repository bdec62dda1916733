"""The weather of each look, and how it dies away when nobody is playing."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ripples.clock import STEPS_PER_SECOND


class Climate(NamedTuple):
    """What moves in a look. Its light and its materials are in shaders/pool/looks/."""

    breeze: float  # from 0 to 1, unless the scene sets its own
    koi: int = 0
    storm: bool = False  # brings driving rain and lightning


CLIMATES = {
    "sunny": Climate(breeze=0.68),
    "night": Climate(breeze=0.25),
    "pond": Climate(breeze=0.2, koi=12),
    "stormy": Climate(breeze=0.6, storm=True),
}
SHELTER = 0.2  # the share of the breeze that is left among wave makers, whose waves must be read
LULL_STARTS, LULL_ENDS = 14.0, 24.0  # seconds after the last input or raindrop
WAKING = 1.0  # seconds for the breeze to come back
AT_REST = 0.6  # the share of the breeze's ripples that stays when it stops, so that water looks wet
RIPPLES, WAVELENGTH, SPREAD = 32, 9.0, 1.1  # of the breeze; the last is their range of ln k
GRAVITY = 7.0  # units a second squared: far less than the real one, so that the net drifts gently
FLASH_EVERY, FLASH_LASTS = 13.0, 2.4  # seconds


def breeze_of(look: str, breeze: float | None, has_sources: bool) -> float:
    """The scene's own breeze, or else the one that suits it."""
    if breeze is not None:
        return breeze
    return CLIMATES[look].breeze * (SHELTER if has_sources else 1.0)


def breeze_ripples(period: float) -> Iterator[tuple[float, ...]]:
    """Waves of all directions, which all come back to where they were after `period` seconds.

    Each is its turns for a unit of x, for a unit of y and for a period, and then its height.
    """
    for number in range(RIPPLES):
        k = math.tau / WAVELENGTH * math.exp(SPREAD * ((number + 0.5) / RIPPLES - 0.5))
        omega, angle = math.sqrt(GRAVITY * k), 2.39996 * number  # golden angles spread evenly
        height = math.sqrt(2 / RIPPLES) / k**2  # so that all add as much to a curvature of 1
        turns = k * math.cos(angle), k * math.sin(angle)
        ripple = *(each / math.tau for each in turns), -round(omega * period / math.tau), height
        yield tuple(round(value, 5) for value in ripple)


class Weather:
    """The breeze's clock. It slows to a stop after a while with no input and no rain."""

    def __init__(self) -> None:
        self.liveliness = 1.0  # the clock's speed, from 1 down to 0
        self._seconds = 0.0
        self._idle_steps = 0

    @property
    def busy(self) -> bool:
        return self.liveliness > 0 or self._idle_steps == 0

    @property
    def gustiness(self) -> float:
        """The share of the breeze's ripples that is on the water."""
        return AT_REST + (1 - AT_REST) * self.liveliness

    def wake(self) -> None:
        self._idle_steps = 0

    def step(self) -> None:
        self._idle_steps += 1
        left = (LULL_ENDS - self._idle_steps / STEPS_PER_SECOND) / (LULL_ENDS - LULL_STARTS)
        woken = self.liveliness + 1 / (WAKING * STEPS_PER_SECOND)
        self.liveliness = max(min(left, woken, 1.0), 0.0)
        self._seconds += self.liveliness / STEPS_PER_SECOND

    def clock(self, blend: float) -> float:
        return self._seconds + (blend - 1) * self.liveliness / STEPS_PER_SECOND

    def lightning(self) -> float:
        """One slow swell of light at uneven times. It never flickers, as that can cause fits."""
        uneven = self._seconds + 4 * math.sin(0.13 * self._seconds)
        progress = min((uneven - 6) % FLASH_EVERY / FLASH_LASTS, 1.0)
        return self.liveliness * 6.75 * progress * (1 - progress) ** 2
