"""How finely to draw the sea, so that a slow GPU still answers the controls at once."""

from statistics import median
from typing import NamedTuple

from ripples.frame import Size

COARSEST, FINEST = 225, 2880  # pixels a side, that scaling down and scaling up stop at


class Grade(NamedTuple):
    scale: float  # of the picture's width and height
    quads: int  # along a tile of the mesh; a power of two
    trilinear: bool = False
    anisotropy: int = 1

    def size(self, pixels: Size) -> Size:
        """What to draw a picture of these pixels at."""
        scale = min(max(self.scale, min(COARSEST / min(pixels), 1)), max(FINEST / max(pixels), 1))
        return max(round(scale * pixels[0]), 1), max(round(scale * pixels[1]), 1)


PLAIN = (
    Grade(1, 8),
    *(Grade(scale, 4) for scale in (1, 0.86, 0.75, 0.66, 0.58, 0.5, 0.42, 0.34, 0.25)),
)
HARDWARE = (Grade(1.5, 32, True, 16), Grade(1, 32, True, 8), Grade(1, 16, True, 4), *PLAIN)
# Mesa's software anisotropy takes minutes over a horizon. Drawing twice as fine stands in for it.
SOFTWARE = (Grade(2, 16, True), *PLAIN)
FIRST = {False: Grade(1, 16, True, 4), True: Grade(0.5, 4)}  # by whether it is software

SLOW = 1 / 56  # s: a frame that waits for a 60 Hz screen is not slow
LOOK = 0.25  # s of frames, and at least three, to judge a grade by; a near miss gets four looks
PATIENCE = 1.0  # s before trying a better grade. Each failure triples it.


class Pacer:
    """Drops a grade when frames are slow, and now and then tries the one above.

    It has to try, as a frame's time includes the wait for the screen and so hides any to spare.
    A `live` one starts with care and climbs. Any other keeps the finest grade.
    """

    def __init__(self, software: bool, live: bool = True) -> None:
        self._software, self._grades = software, SOFTWARE if software else HARDWARE
        self._level = self._grades.index(FIRST[software]) if live else 0
        self._times: list[float] = []
        self._steady, self._patience, self._trying = 0.0, PATIENCE, True

    @property
    def grade(self) -> Grade:
        return self._grades[self._level]

    def hear(self, seconds: float) -> None:
        best = int(self._software)  # its finest grade is only for exports
        self._times.append(seconds)
        if len(self._times) < 3 or sum(self._times) < LOOK:
            return
        typical, spent = median(self._times), sum(self._times)
        overrun = typical / SLOW
        if 1 < overrun < 1.2 and spent < 4 * LOOK:
            return
        self._times.clear()
        self._steady += spent
        tried, self._trying = self._trying, False
        if overrun > 1:
            drop = 2 if overrun > 1.6 and not tried else 1
            self._level = min(self._level + drop, len(self._grades) - 1)
            self._steady, self._patience = 0, min(3 * self._patience, 60) if tried else PATIENCE
        elif self._level > best and (tried or self._steady > self._patience):
            self._level -= 1
            self._steady, self._trying = 0, True
