"""Chooses how finely to draw, so that a slow machine still answers the controls at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Generic, Literal, TypeVar, get_args

Grade = TypeVar("Grade")  # whatever a renderer needs to know to draw more or less finely
Quality = Literal["auto", "low", "medium", "high"]
QUALITIES: tuple[Quality, ...] = get_args(Quality)

FULL_RATE, HALF_RATE = 60, 30  # frames a second
LEEWAY = 60 / 56  # a frame is slow only when it takes this many times as long as it should
TRIAL = 0.25  # seconds of frames, and at least three frames, that a grade is judged by
NEAR_MISS = 1.2  # a grade that overruns by less than this gets four times as long a trial
FAR_MISS = 1.6  # and one that overruns by more falls two grades
PATIENCE, MOST_PATIENCE = 1.0, 60.0  # seconds before trying a finer grade; a failure triples it


@dataclass(frozen=True)
class Ladder(Generic[Grade]):
    """A renderer's grades, the finest first. That one is the "high" quality."""

    grades: Sequence[Grade]
    medium: Grade
    low: Grade
    half_rate: Grade | None = None  # from this grade down, 30 frames a second are enough


class Pacer(Generic[Grade]):
    """Holds the grade of a quality. For "auto" it finds the finest grade that is fast enough.

    It steps down when frames are slow, and now and then tries the grade above. It has to try,
    because a frame's time includes the wait for the screen, which hides any time to spare.
    """

    def __init__(self, ladder: Ladder[Grade], quality: Quality, software: bool) -> None:
        self._grades, self._adapts = ladder.grades, quality == "auto"
        named = {"high": ladder.grades[0], "medium": ladder.medium, "low": ladder.low}
        named["auto"] = named["low" if software else "high"]
        self._level = ladder.grades.index(named[quality])
        self._half_rate_level = len(ladder.grades)
        if ladder.half_rate is not None:
            self._half_rate_level = ladder.grades.index(ladder.half_rate)
        self._times: list[float] = []
        self._steady, self._patience = 0.0, PATIENCE  # seconds at this grade, and to wait there
        self._climbing = True

    @property
    def grade(self) -> Grade:
        return self._grades[self._level]

    def hear(self, seconds: float, refresh_rate: float = FULL_RATE) -> None:
        """Take in how long a frame took, on a screen of that many hertz (0 if it is unknown)."""
        if not self._adapts:
            return
        self._times.append(seconds)
        spent = sum(self._times)
        if len(self._times) < 3 or spent < TRIAL:
            return
        typical, hertz = median(self._times), refresh_rate or FULL_RATE
        overrun = typical / self._allowance(self._level, hertz)
        if 1 < overrun < NEAR_MISS and spent < 4 * TRIAL:
            return
        self._times.clear()
        self._steady += spent
        climbed, self._climbing = self._climbing, False
        if overrun > 1:
            self._step_down(overrun, climbed)
        elif self._level > 0 and (climbed or self._steady > self._patience):
            # A finer grade will be no faster, so it is worth a try only if this time would pass.
            self._climbing = typical <= self._allowance(self._level - 1, hertz)
            if self._climbing:
                self._level, self._steady = self._level - 1, 0.0

    def _step_down(self, overrun: float, climbed: bool) -> None:
        may_skip = not climbed and self._level + 1 < self._half_rate_level
        steps = 2 if may_skip and overrun > FAR_MISS else 1
        self._level = min(self._level + steps, len(self._grades) - 1)
        self._steady = 0.0
        self._patience = min(3 * self._patience, MOST_PATIENCE) if climbed else PATIENCE

    def _allowance(self, level: int, hertz: float) -> float:
        """The seconds that a frame may take. Waiting for a slow screen is not slowness."""
        if level < self._half_rate_level:
            return LEEWAY / min(hertz, FULL_RATE)
        refreshes = max(round(hertz / HALF_RATE), 1)
        return LEEWAY / min(hertz / refreshes, HALF_RATE)
