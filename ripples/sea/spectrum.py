"""How a sea shares its energy among frequencies."""

import math
from typing import NamedTuple, Self

import numpy as np

from ripples.sea.dispersion import GRAVITY, Floats

DEVELOPED = 17_000.0  # the dimensionless fetch past which a sea grows no more
AREA = 0.305  # under the JONSWAP curve, in units of alpha·g²/ωp⁴


class Spectrum(NamedTuple):
    alpha: float  # the level of the curve's tail
    peak: float  # ωp, rad/s
    direction: float  # that the waves run towards, in degrees
    age: float = 0.0  # see spreading.focus

    @classmethod
    def of_wind(cls, wind: float, fetch: float, direction: float) -> Self:
        """alpha = 0.076·χ^−0.22 and ωp = 22·(g/U)·χ^−⅓, where χ = g·F/U².

        The wind U is in m/s at 10 m up, and has blown over a fetch of F metres.
        """
        chi = min(GRAVITY * fetch / wind**2, DEVELOPED)
        return cls(0.076 * chi**-0.22, 22 * GRAVITY / wind * chi ** (-1 / 3), direction)

    @classmethod
    def of_swell(cls, height: float, period: float, direction: float) -> Self:
        """The same curve, given its significant height in metres and its period in seconds."""
        peak = 2 * math.pi / period
        return cls((height / 4) ** 2 * peak**4 / (AREA * GRAVITY**2), peak, direction, age=0.9)

    def density(self, omega: Floats, depth: float = np.inf) -> Floats:
        """JONSWAP: S = alpha·g²·ω⁻⁵·exp(−1.25·(ωp/ω)⁴)·3.3^r in m²·s, times the depth factor.

        r = exp(−½·((ω − ωp) / (width·ωp))²), the width being 0.07 up to the peak and 0.09 above.
        """
        ratio = omega / self.peak
        r = np.exp(-0.5 * ((ratio - 1) / np.where(ratio <= 1, 0.07, 0.09)) ** 2)
        deep = self.alpha * GRAVITY**2 / omega**5 * np.exp(-1.25 / ratio**4) * 3.3**r
        density: Floats = deep * depth_factor(omega, depth)
        return density


def depth_factor(omega: Floats, depth: float) -> Floats:
    """TMA: w²/2 up to w = 1, then 1 − (2 − w)²/2 up to 2, then 1, where w = ω·√(H/g)."""
    w = np.minimum(omega * math.sqrt(depth / GRAVITY), 2)
    return np.where(w < 1, w**2 / 2, 1 - (2 - w) ** 2 / 2)
