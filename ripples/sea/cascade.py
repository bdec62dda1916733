"""One tile of the FFT ocean, holding one band of wavelengths."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ripples.sea import kernels
from ripples.sea.dispersion import Floats, frequency, group_speed, wrapped
from ripples.sea.fourier import SIDE, sum_columns
from ripples.sea.spectrum import Spectrum
from ripples.sea.spreading import focus, spreading
from ripples.sea.weather import Weather

NOTHING = 1e-24  # m²: fainter waves would slow the transforms with subnormal floats

Fields = NDArray[Any]  # complex64 (4, SIDE, SIDE), each holding two real fields


class Cascade:
    """The waves from `low` up to `high` rad/m that fit a square of `tile` metres.

    Arrays hold only the rows of the spectrum that the band reaches. A row runs along x.
    """

    def __init__(self, tile: float, low: float, high: float, random: np.random.Generator) -> None:
        self._spacing = 2 * math.pi / tile  # Δk
        low, high = max(low, self._spacing / 2), min(high, self._spacing * SIDE / 2)
        self._band = np.geomspace(low, high, 400)
        reach = min(int(high / self._spacing), SIDE // 2 - 1)
        bins = np.fft.fftfreq(SIDE, 1 / SIDE)
        kx, kz = np.meshgrid(bins * self._spacing, bins[abs(bins) <= reach] * self._spacing)
        k = np.maximum(np.hypot(kx, kz), self._spacing / 4)  # k = 0 is in no band
        self.k = np.array([kx, kz, 1 / k], np.float32)
        self._owned = (low <= k) & (k < high)
        self._heading = (np.array([kx, kz]) / k)[:, self._owned]
        # Most of the spectrum's work depends on |k| alone, which takes far fewer values.
        self._radii, self._ring = np.unique(k[self._owned], return_inverse=True)
        self._phasors = np.exp(2j * np.pi * random.random(len(self._ring))).astype(np.complex64)
        self._spectra = np.zeros((4, *k.shape), np.complex64)

    def tune(self, weather: Weather) -> None:
        """Set each wave's height, h0 = √(V/2)·e^iφ. Its phase is kept, so the waves do not jump."""
        variance = sum(self._variance(spectrum, weather.depth) for spectrum in weather.spectra)
        self.variance = float(np.sum(variance))  # of the height, in m²
        self.h0 = np.zeros(self._owned.shape, np.complex64)
        heights = np.sqrt(variance / 2 * (variance > NOTHING))
        self.h0[self._owned] = heights.astype(np.float32) * self._phasors
        self.hertz = np.zeros(self._owned.shape)
        self.hertz[self._owned] = (frequency(self._radii, weather.depth) / math.tau)[self._ring]
        # h = h0(k)·e^−iωt + conj(h0(−k))·e^+iωt = P·cos ωt + Q·sin ωt. The factor √SIDE undoes the
        # scaling of the "ortho" transform, the only kind that NumPy does in single precision.
        opposite = np.roll(self.h0[::-1, ::-1], 1, axis=(0, 1)).conj()
        p, q = SIDE**0.5 * (self.h0 + opposite), SIDE**0.5 * 1j * (opposite - self.h0)
        self._waves = np.array([p.real, p.imag, q.real, q.imag]).reshape(4, -1)
        self._choppiness = np.float32(weather.choppiness)

    def transform(self, seconds: float, into: Fields) -> None:
        """Write the eight fields at that time, paired as in `kernels.evolve`."""
        phase = wrapped(self.hertz.ravel() * seconds)
        k, parts = self.k.reshape(3, -1), self._spectra.view(np.float32).reshape(4, -1)
        kernels.evolve(self._waves, np.cos(phase), np.sin(phase), k, self._choppiness, parts)
        np.fft.ifft(self._spectra, norm="ortho", out=self._spectra)  # along the rows
        for spectrum, field in zip(self._spectra, into, strict=True):
            sum_columns(spectrum, field)

    def _variance(self, spectrum: Spectrum, depth: float) -> Floats:
        """V = S(ω)·spreading·(dω/dk)/k·Δk² in m², for each bin of the band.

        Coarse bins misjudge a sharp peak, so they are scaled to sum to the band's true ∫S dω.
        """
        k, angle = self._radii, math.radians(spectrum.direction)
        omega, fine = frequency(k, depth), frequency(self._band, depth)
        radial = spectrum.density(omega, depth) * group_speed(k, depth) / k * self._spacing**2
        cosine = math.cos(angle) * self._heading[0] + math.sin(angle) * self._heading[1]
        s = focus(omega / spectrum.peak, spectrum.age)
        variance: Floats = radial[self._ring] * spreading(cosine, s[self._ring])
        true = np.trapezoid(spectrum.density(fine, depth), fine)
        return variance * float(true / max(variance.sum(), 1e-30))
