"""How finely to draw the sea, so that a slow GPU still answers the controls at once."""

from statistics import median
from typing import NamedTuple


class Grade(NamedTuple):
    scale: float  # of the picture's width and height
    quads: int  # along a tile of the mesh
    anisotropy: int = 1
    samples: int = 0


GRADES = (
    Grade(1, 32, anisotropy=16, samples=4),
    Grade(1, 16, anisotropy=4),
    Grade(1, 8),
    *(Grade(scale, 8) for scale in (0.85, 0.72, 0.6)),
    *(Grade(scale, 4) for scale in (0.5, 0.42, 0.35, 0.25)),
)
PLAIN = 2  # the best grade for a software renderer, where anisotropy costs ten frames
SLOW = 1 / 55  # s: a frame that waits for a 60 Hz screen is not slow
LOOK = 0.3  # s of frames, and at least three, to judge a grade by
PATIENCE = 2.0  # s before trying a better grade. Each failure triples it.


class Pacer:
    """Drops a grade when frames are slow, and now and then tries the one above.

    It has to try, as a frame's time includes the wait for the screen and so hides any to spare.
    """

    def __init__(self, software: bool) -> None:
        self._best = PLAIN if software else 0
        self._level = 0
        self._times: list[float] = []
        self._steady, self._patience, self._trying = 0.0, PATIENCE, False

    @property
    def grade(self) -> Grade:
        return GRADES[self._level]

    def hear(self, seconds: float) -> None:
        self._level = max(self._level, self._best)
        self._times.append(seconds)
        if len(self._times) < 3 or sum(self._times) < LOOK:
            return
        typical, self._steady = median(self._times), self._steady + sum(self._times)
        self._times.clear()
        tried, self._trying = self._trying, False
        if typical > SLOW:
            self._level = min(self._level + (2 if typical > 2 * SLOW else 1), len(GRADES) - 1)
            self._steady, self._patience = 0, min(3 * self._patience, 60) if tried else PATIENCE
        elif self._level > self._best and (tried or self._steady > self._patience):
            self._level -= 1
            self._steady, self._trying = 0, True
