"""Mathematics and random numbers that give the same bits on every machine.

IEEE 754 fixes the result of + − × ÷ and √, and of nothing else. `math.sin`, `math.hypot`, `**` on
floats, `np.interp` and `sum` of floats differ in their last bit between systems or releases, and a
game multiplies that bit until a duck misses its nest. So whatever decides a game uses this module,
and kernels without `fastmath`.
"""

import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Real = TypeVar("Real", float, NDArray[np.float64])

ROUNDER = 1.5 * 2**52  # adding this and taking it away again rounds to a whole number
PI_HEAD, PI_TAIL = 3.1415926218032837, 3.178650954705639e-08  # multiples of the head are exact
LN2 = 0.6931471805599453


def sin(angle: Real) -> Real:
    """The sine of a number or an array, to about 10⁻¹⁵. Numba can compile it as it stands."""
    half_turns = angle / math.pi + ROUNDER - ROUNDER
    odd = abs(half_turns - 2 * (half_turns / 2 + ROUNDER - ROUNDER))
    rest = angle - half_turns * PI_HEAD - half_turns * PI_TAIL
    square = rest * rest
    series = 1 - square / (22 * 23)
    for power in range(20, 0, -2):
        series = 1 - square / (power * (power + 1)) * series
    return rest * series * (1 - 2 * odd)


def cos(angle: Real) -> Real:
    """The cosine of a number or an array."""
    return sin(angle + math.pi / 2)


def asin(sine: float) -> float:
    """The angle from −π/2 to π/2 that has this sine."""
    tangent = sine / (1 + math.sqrt(1 - sine * sine))  # of half the angle
    for _ in range(3):  # each round halves the angle again
        tangent /= 1 + math.sqrt(1 + tangent * tangent)
    series = 0.0
    for power in range(17, 0, -2):
        series = 1 / power - tangent * tangent * series
    return 16 * tangent * series


def exp(power: float) -> float:
    """e to this power."""
    doublings = round(power / LN2)
    rest, series = power - doublings * LN2, 1.0
    for term in range(14, 0, -1):
        series = 1 + rest / term * series
    return math.ldexp(series, doublings)


def hypot(x: Real, y: Real) -> Real:
    """The length of a vector, or of each in two arrays."""
    square = x * x + y * y
    return np.sqrt(square) if isinstance(square, np.ndarray) else math.sqrt(square)


def dist(a: Sequence[float], b: Sequence[float]) -> float:
    """The distance between two points."""
    return hypot(a[0] - b[0], a[1] - b[1])


class Dice:
    """Seeded random numbers, which are those that NumPy 2's `default_rng(seed)` gives.

    NumPy promises to keep the raw bits of PCG64, but not what its distributions make of them.
    """

    def __init__(self, seed: int) -> None:
        self._bits = np.random.PCG64(seed)
        self._spare_words: list[int] = []

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        """A number from `low` up to `high`."""
        return low + (high - low) * ((int(self._bits.random_raw()) >> 11) / 2**53)

    def below(self, count: int) -> int:
        """A whole number from 0 to `count` − 1, by Lemire's method. `count` is under 2³²."""
        while count > 1:
            number, remainder = divmod(self._word() * count, 2**32)
            if remainder >= 2**32 % count:
                return number
        return 0

    def poisson(self, mean: float) -> int:
        """How many independent events happen in a time that holds `mean` of them on average."""
        if not mean:
            return 0
        count, product, least = 0, self.uniform(), exp(-mean)
        while product > least:
            count, product = count + 1, product * self.uniform()
        return count

    def _word(self) -> int:
        """32 bits: the low half of a raw number, and next time its high half."""
        if not self._spare_words:
            self._spare_words += divmod(int(self._bits.random_raw()), 2**32)
        return self._spare_words.pop()
