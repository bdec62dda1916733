"""The grades that the sea can be drawn at, for the pacer to choose among."""

from typing import NamedTuple

from ripples.frame import Size
from ripples.render.pacing import Ladder, Quality

FEWEST_PIXELS = 225  # along the shorter side, at which scaling down stops
MOST_PIXELS = 2880  # along the longer side, at which supersampling stops


class Grade(NamedTuple):
    scale: float  # of the picture's width and height
    quads: int  # along a tile of the mesh; a power of two
    trilinear: bool = False
    anisotropy: int = 1

    def size(self, pixels: Size) -> Size:
        """The size at which to draw a picture that will be shown at these pixels."""
        least, most = min(FEWEST_PIXELS / min(pixels), 1), max(MOST_PIXELS / max(pixels), 1)
        scale = min(max(self.scale, least), most)
        return max(round(scale * pixels[0]), 1), max(round(scale * pixels[1]), 1)


FULL_SIZE, HALF_SIZE = Grade(1, 8), Grade(0.5, 4)
PLAIN = (
    FULL_SIZE,
    *(Grade(scale, 4) for scale in (1, 0.86, 0.75, 0.66, 0.58, 0.5, 0.42, 0.34, 0.25)),
)
FILTERED = (Grade(1.5, 32, True, 16), Grade(1, 32, True, 8), Grade(1, 16, True, 4))
# Mesa's software anisotropy takes minutes over a horizon. Drawing twice as fine stands in for it.
SUPERSAMPLED = Grade(2, 16, True)


def ladder(quality: Quality, software: bool) -> Ladder[Grade]:
    if not software:
        return Ladder((*FILTERED, *PLAIN), medium=FILTERED[-1], low=HALF_SIZE, half_rate=HALF_SIZE)
    grades = PLAIN if quality == "auto" else (SUPERSAMPLED, *PLAIN)  # even trying it would stutter
    return Ladder(grades, medium=FULL_SIZE, low=HALF_SIZE, half_rate=HALF_SIZE)
