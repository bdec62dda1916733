"""How the waves of one frequency share their energy among directions."""

import numpy as np

from ripples.sea.dispersion import Floats

# The fit below falls to 0 for short waves, which would then run every way alike and seem to boil
# on the spot. Real ones keep some of the wind's direction.
WIDEST = 3.5


def focus(ratio: Floats, age: float) -> Floats:
    """s = 6.97·r⁵ below the peak and 9.77·r^−2.5 above, plus 16·tanh(1/r)·ξ², where r = ω/ωp.

    The age ξ is 0 for a sea under its wind, and near 1 for a swell that has come a long way.
    """
    young = np.where(ratio < 1, 6.97 * ratio**5, 9.77 * ratio**-2.5)
    s: Floats = np.maximum(young + 16 * np.tanh(1 / ratio) * age**2, WIDEST)
    return s


def spreading(cosine: Floats, s: Floats) -> Floats:
    """Γ(s+1) / (2√π·Γ(s+½)) · |cos(θ/2)|^2s per radian, given cos θ of the angle off the wind."""
    gammas = np.sqrt(np.sqrt(s * s + s / 2 + 1 / 8))  # their ratio, within 0.1% from s = 1
    share: Floats = gammas / (2 * np.sqrt(np.pi)) * (np.maximum(1 + cosine, 1e-3) / 2) ** s
    return share
