"""Tessendorf's ocean: a spectrum of waves, summed by FFT over four tiles of unrelated sizes."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ripples.parallel import cores, in_parallel
from ripples.sea import kernels, surface
from ripples.sea.cascade import Cascade
from ripples.sea.dispersion import Floats
from ripples.sea.fourier import SIDE
from ripples.sea.weather import Weather

TILES = np.array([733.0, 157.0, 33.3, 7.1])  # m
BANDS = (0.0, *(12 * math.pi / TILES[1:]), math.inf)  # rad/m: a tile takes over at six waves across
FOAM_DECAY = 0.35  # a second
FOAM_GROWTH = 36.0  # a second, for each unit that the Jacobian is under its threshold
BREAKING = 0.86  # that threshold, with the most whitecaps


class Ocean:
    """An endless sea, which needs no GPU. Further keywords are the rest of `Weather`'s fields.

    Texel [layer, row, column] is the water berthed at x = column·tile/256, z = row·tile/256.
    The surface is the sum of the four layers.
    """

    __slots__ = ("_fields", "_foam", "_seconds", "_unread", "_weather", "cascades", "textures")

    wavenumbers = np.array([0.03, 0.4, 2.0, 10.0])  # rad/m, typical of each cascade

    def __init__(
        self,
        wind: float = Weather.wind,
        fetch_km: float = Weather.fetch_km,
        swell: float = Weather.swell,
        choppiness: float = Weather.choppiness,
        seed: int = 0,
        **more: float,
    ) -> None:
        weather = Weather(wind, fetch_km, swell, choppiness, **more)
        if not isinstance(seed, int | np.integer) or seed < 0:
            raise ValueError(f"seed must be a whole number from 0, not {seed!r}")
        random = np.random.default_rng(seed)
        self.cascades = [
            Cascade(tile, *band, random) for tile, band in zip(TILES, pairwise(BANDS), strict=True)
        ]
        # The displacement and the derivatives, ready to upload. Each update overwrites them.
        self.textures = np.zeros((2, len(TILES), SIDE, SIDE, 4), np.float16)
        threads = min(cores(), len(TILES))
        self._fields = np.zeros((threads, 4, SIDE, SIDE), np.complex64)
        self._foam = np.zeros((len(TILES), SIDE * SIDE), np.float32)
        self._seconds = 0.0
        self._unread: dict[int, NDArray[np.float32]] = {}
        self.weather = weather

    @property
    def weather(self) -> Weather:
        """Set it to change the waves at once. They keep their places and their foam."""
        return self._weather

    @weather.setter
    def weather(self, weather: Weather) -> None:
        self._weather = weather
        for cascade in self.cascades:
            cascade.tune(weather)
        self.update(self._seconds)

    @property
    def displacement(self) -> NDArray[np.float32]:
        """(4, 256, 256, 4): Dx, Dy and Dz in metres, choppiness included, and foam from 0 to 1."""
        return self._read(0)

    @property
    def derivatives(self) -> NDArray[np.float32]:
        """(4, 256, 256, 4): ∂Dy/∂x, ∂Dy/∂z, ∂Dx/∂x and ∂Dz/∂z."""
        return self._read(1)

    def update(self, seconds: float) -> None:
        """Go to any time. The waves depend on it alone, and the foam on the times before it."""
        if not math.isfinite(seconds):
            raise ValueError(f"the time must be a finite number of seconds, not {seconds}")
        rates = self._foam_rates(abs(float(seconds) - self._seconds))
        self._seconds = seconds = float(seconds)
        self._unread.clear()
        texels = self.textures.view(np.uint16).reshape(2, len(TILES), -1)

        def transform_share(thread: int) -> None:
            fields = self._fields[thread]
            parts = fields.view(np.float32).reshape(4, -1)
            for layer in range(thread, len(TILES), len(self._fields)):
                self.cascades[layer].transform(seconds, fields)
                kernels.pack(parts, self._foam[layer], *rates, *texels[:, layer])

        in_parallel(transform_share, range(len(self._fields)))

    def offsets(self, berths: Floats) -> Floats:
        """How far each cascade moves the water of these berths: (..., 2) to (..., 4, 3)."""
        points = np.ascontiguousarray(berths, np.float64).reshape(-1, 2)  # one kernel serves all
        found = kernels.sample(self.textures[0].view(np.uint16), TILES, points)
        return np.reshape(found, (*berths.shape[:-1], len(TILES), 3))

    def height_at(self, x: ArrayLike, z: ArrayLike) -> Floats:
        """Metres above the mean level, at places given in metres as numbers or arrays."""
        return surface.height_at(lambda berths: np.einsum("plc->pc", self.offsets(berths)), x, z)

    def _read(self, texture: int) -> NDArray[np.float32]:
        """A float32 copy of one of the two textures, which the caller may keep or change.

        Both are converted at once, and the other waits for its reader. The allocator reuses one
        large block, but returns two smaller ones to the system and has to fault them in again.
        """
        if texture not in self._unread:
            singles = np.empty(self.textures.shape, np.float32)
            kernels.widen(self.textures.view(np.uint16).ravel(), singles.ravel())
            self._unread = dict(enumerate(singles))
        return self._unread.pop(texture)

    def _foam_rates(self, passed: float) -> NDArray[np.float32]:
        """Solve d(foam)/dt = growth·(breaking − J) − decay·foam over the time that passed.

        The solution is exact while J holds still, so foam keeps its pace at any frame rate.
        """
        kept = math.exp(-FOAM_DECAY * passed)
        whitecaps = self._weather.whitecaps
        gain = FOAM_GROWTH / FOAM_DECAY * (1 - kept) * math.sqrt(whitecaps)
        return np.array([BREAKING - 0.1 * (1 - whitecaps) ** 2, kept, gain], np.float32)
