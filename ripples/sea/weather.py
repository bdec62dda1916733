"""The few numbers that make one sea differ from another."""

import math
from dataclasses import dataclass
from numbers import Real

from ripples.sea.limits import LIMITS
from ripples.sea.spectrum import Spectrum

BREATH = 0.05  # m/s: less wind raises nothing as long as the finest texel
SWELL_HEIGHT = 1.8  # m, significant, at swell = 1
SWELL_PERIOD = 12.0  # s


@dataclass(frozen=True)
class Weather:
    wind: float = 7.0  # m/s, 10 m above the water
    fetch_km: float = 120.0  # how far it has blown
    swell: float = 0.48  # the share of a full swell's energy
    choppiness: float = 0.9  # how far water moves towards the crests: 1 is true to theory
    whitecaps: float = 0.5  # how readily a crest breaks
    direction: float = 0.0  # that the wind blows towards, in degrees
    swell_direction: float = -40.0
    depth: float = math.inf  # m

    def __post_init__(self) -> None:
        for name, (low, high) in LIMITS.items():
            value = getattr(self, name)
            if not (isinstance(value, Real) and low <= float(value) <= high):
                raise ValueError(f"{name} must be from {low:g} to {high:g}, not {value!r}")

    @property
    def spectra(self) -> list[Spectrum]:
        """The swell from some distant storm, and the sea that this wind raises."""
        height = SWELL_HEIGHT * math.sqrt(self.swell)
        spectra = [Spectrum.of_swell(height, SWELL_PERIOD, self.swell_direction)]
        if self.wind > BREATH:
            spectra.append(Spectrum.of_wind(self.wind, 1000 * self.fetch_km, self.direction))
        return spectra
