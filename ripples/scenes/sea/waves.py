"""The two kinds of sea, behind one face: how each makes its waves, and what its panel offers."""

import math
from functools import cache

import numpy as np
from msgspec import structs

from ripples.scenes.catalog import built_in
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.scenes.sea.frame import Air
from ripples.scenes.sea_plan import SeaPlan, SwellPlan
from ripples.sea.gerstner import Gerstner, Wave
from ripples.sea.limits import LIMITS
from ripples.sea.ocean import FOAM_DECAY, Ocean
from ripples.sea.weather import Weather
from ripples.ui_model import Slider

PRESETS = {"Calm": "calm", "Breezy": "sea", "Choppy": "choppy", "Storm": "stormy"}  # their scenes
FOAM_MEMORY = 2.5 / FOAM_DECAY  # s
FOAM_STRIDE = 0.3  # s: in any longer, a crest would leave dots and not a trail
SHORTEST_SWELL, LONGEST_RIPPLE = 30.0, 3.0  # m; wind waves lie between


@cache
def preset(name: str) -> Plan:
    return read_plan(built_in()[PRESETS[name]])


def _shared_sliders(table: SeaPlan | SwellPlan) -> list[Slider]:
    return [
        Slider("direction", "Direction", table.direction % 360, 0, 360, "{:.0f}°"),
        Slider("whitecaps", "Whitecaps", table.whitecaps, 0, 1, "{:.0%}"),
    ]


class Spectral:
    """`[sea]`."""

    key = "sea"
    presets = tuple(PRESETS)

    def __init__(self, table: SeaPlan, seed: int) -> None:
        self.table = self._tuned = table
        self.waves = Ocean(seed=seed, **self._weather())
        self._seconds = -math.inf

    def update(self, seconds: float) -> None:
        """After a leap, pass through the last few seconds too, for the foam that they leave."""
        if self.table != self._tuned:  # once a frame, however often a slider moves
            self.waves.weather, self._tuned = Weather(**self._weather()), self.table
        leap = min(abs(seconds - self._seconds), FOAM_MEMORY)
        for strides in reversed(range(math.ceil(leap / FOAM_STRIDE))):
            self.waves.update(seconds - strides * FOAM_STRIDE)
        self._seconds = seconds

    @property
    def air(self) -> Air:
        crest = 2 * math.sqrt(sum(cascade.variance for cascade in self.waves.cascades))
        return Air(self.table.wind, self.table.direction, self.table.whitecaps, crest)

    def sliders(self) -> list[Slider]:
        sea = self.table
        return [
            Slider("wind", "Wind", sea.wind, *LIMITS["wind"], "{:.1f} m/s"),
            Slider("fetch_km", "Fetch", sea.fetch_km, *LIMITS["fetch_km"], "{:.0f} km", curve=3),
            Slider("choppiness", "Choppiness", sea.choppiness, *LIMITS["choppiness"]),
            Slider("swell", "Swell", sea.swell, *LIMITS["swell"], "{:.0%}"),
            *_shared_sliders(sea),
        ]

    def _weather(self) -> dict[str, float]:
        return {name: value for name, value in structs.asdict(self.table).items() if name in LIMITS}


class Authored:
    """`[swell]`."""

    key = "swell"
    presets = ()

    def __init__(self, table: SwellPlan, seed: int) -> None:
        self.table, self._seed = table, seed
        self._tune()

    def update(self, seconds: float) -> None:
        if self.table != self._tuned:
            self._tune()
        self.waves.update(seconds)

    @property
    def air(self) -> Air:
        crest = math.sqrt(2 * np.square(self.waves.steepness / self.waves.wavenumbers).sum())
        return Air(2 + 3.5 * self.table.ripples, self.table.direction, self.table.whitecaps, crest)

    def sliders(self) -> list[Slider]:
        bands = {"swell": "Swell", "wind_waves": "Wind waves", "ripples": "Ripples"}
        return [
            *(
                Slider(name, bands[name], getattr(self.table, name), 0, 2, "{:.0%}")
                for name in bands
            ),
            *_shared_sliders(self.table),
        ]

    def _tune(self) -> None:
        self._tuned = table = self.table
        gains = (table.ripples, table.wind_waves, table.swell)
        waves = []
        for wave in table.wave:
            band = (wave.wavelength > LONGEST_RIPPLE) + (wave.wavelength >= SHORTEST_SWELL)
            direction = table.direction + wave.direction
            waves.append(Wave(wave.wavelength, direction, gains[band] * wave.steepness))
        self.waves = Gerstner(waves, self._seed)
