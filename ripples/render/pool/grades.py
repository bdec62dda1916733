"""How finely the pool is drawn. At every grade the floor has a texel for each pixel."""

from typing import NamedTuple

from ripples.render.pacing import Ladder


class Grade(NamedTuple):
    detail: float  # texels to a unit in the maps of the surface and of the caustics
    mesh: float  # quads to a unit in the mesh that makes the caustics. With 0, Numba traces rays.
    full: bool = True  # whether light is worked out at each pixel, in colour and with bloom
    lean: bool = False  # whether the floor has 16 bits to a texel, and is read with no filter
    fine_rings: bool = True


HIGH = Grade(8, mesh=4)
# A GPU draws triangles faster than it hands a map back to the CPU. For software it is the reverse.
HARDWARE = Ladder(
    (HIGH, Grade(6, 3), Grade(4, 2), Grade(3, 1.5), Grade(3, 1.5, full=False), Grade(2, 1, False)),
    medium=Grade(4, 2),
    low=Grade(2, 1, full=False),
)
QUICK = Grade(3, mesh=0, full=False, lean=True)
LOWEST = QUICK._replace(detail=1.5, fine_rings=False)
SOFTWARE = Ladder(
    (HIGH, Grade(3, 0), QUICK, QUICK._replace(detail=2), LOWEST), medium=Grade(3, 0), low=LOWEST
)
