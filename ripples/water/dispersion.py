"""How often water must be shaken to make waves of a given length on the grid."""

import math
from functools import lru_cache

from ripples.water import exact

COURANT2 = 0.5  # the square of the cells that a long wave runs in a step
LEAST_DAMPING = 0.5  # below this no wave gets a wavelength from its source, however it is tuned


@lru_cache
def turn_per_step(wavelength: float, damping: float = 1.0) -> float:
    """The angular frequency ω, in radians a step, whose waves are so many cells long.

    With no damping, sin(ω/2) = c·sin(k/2). The card's damping is also a spring, and waves that fade
    by κ a cell then obey

        (1/damping + 1)·cos ω − 1 = cos k·cosh κ
        (1/damping − 1)·sin ω     = sin k·sinh κ

    As cosh² − sinh² = 1, that is a quadratic in cos ω.
    """
    k, gain = math.tau / wavelength, 1 / max(damping, LEAST_DAMPING)
    sin, cos = exact.sin(k), exact.cos(k)
    spring, friction = (gain + 1) * sin, (gain - 1) * cos
    square = spring * spring + friction * friction
    constant = sin * sin * sin * sin - friction * friction
    half_linear = spring * sin
    root = math.sqrt(max(half_linear * half_linear - square * constant, 0.0))
    cos_turn = (half_linear + root) / square
    return 2 * exact.asin(math.sqrt(max(1 - cos_turn, 0.0) / 2))
