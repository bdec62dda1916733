"""How finely the pool is drawn. At every grade the floor has a texel for each pixel."""

from typing import NamedTuple

from ripples.render.pacing import Ladder


class Grade(NamedTuple):
    detail: float  # texels to a unit in the maps of the surface and of the caustics
    spots: float = 0  # of sunlight, that the GPU draws along a unit. With 0, Numba traces rays.
    full: bool = True  # whether light is worked out at each pixel, in colour and with bloom
    lean: bool = False  # whether the floor has 16 bits to a texel, and is read with no filter
    fine_rings: bool = True

    @property
    def fine(self) -> bool:
        """Whether it is sharp enough to show the flaws of the cheaper filters."""
        return self.detail >= 4


def ladder(high: list[Grade], medium: Grade, *lower: Grade) -> Ladder[Grade]:
    return Ladder((*high, medium, *lower), medium=medium, low=lower[-1])


# A GPU draws triangles faster than it hands a map back to the CPU. For software it is the reverse.
HARDWARE = ladder(
    [Grade(8, spots=3.5), Grade(6, spots=2.5)],
    Grade(4, spots=2),
    Grade(3, spots=1.5),
    Grade(3, spots=1.5, full=False),
    Grade(2, spots=1, full=False),
)
SOFTWARE = ladder(
    [Grade(8)],
    Grade(3),
    Grade(3, full=False, lean=True),
    Grade(2, full=False, lean=True),
    Grade(1.5, full=False, lean=True, fine_rings=False),
)
