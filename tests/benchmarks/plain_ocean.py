"""The FFT ocean as anyone would first write it in NumPy."""

import numpy as np

from ripples.sea.fourier import SIDE
from ripples.sea.kernels import BROKEN
from ripples.sea.ocean import BREAKING, FOAM_DECAY, FOAM_GROWTH, TILES


class PlainOcean:
    """The same waves as `ocean`, in single precision: whole spectra, and four packed transforms."""

    def __init__(self, ocean):
        self.weather = ocean.weather
        self.h0 = np.zeros((len(TILES), SIDE, SIDE), np.complex64)
        for whole, cascade in zip(self.h0, ocean.cascades, strict=True):
            rows = len(cascade.h0)
            whole[np.fft.fftfreq(rows, 1 / rows).round().astype(int)] = cascade.h0
        self.opposite = np.roll(self.h0[:, ::-1, ::-1], 1, axis=(1, 2)).conj()
        bins = 2 * np.pi * np.fft.fftfreq(SIDE, 1 / SIDE) / TILES[:, None]
        kx, kz = bins[:, None, :], bins[:, :, None]
        k = np.maximum(np.hypot(kx, kz), 1e-6)
        self.omega = np.sqrt(9.81 * k * np.tanh(k * self.weather.depth))
        self.kx, self.kz, self.k = (part.astype(np.float32) for part in (kx, kz, k))
        self.foam, self.seconds = np.zeros(k.shape, np.float32), 0.0

    def spectra(self, seconds):
        """Of Dx, Dz, h, Dxz, hx, hz, Dxx and Dzz."""
        turn = np.exp(-1j * (self.omega * seconds % (2 * np.pi)).astype(np.float32))
        h = self.h0 * turn + self.opposite * turn.conj()
        kx, kz, chop = self.kx, self.kz, self.weather.choppiness * h / self.k
        return (
            1j * kx * chop, 1j * kz * chop, h, -kx * kz * chop,
            1j * kx * h, 1j * kz * h, -kx * kx * chop, -kz * kz * chop,
        )  # fmt: skip

    def update(self, seconds):
        spectra = self.spectra(seconds)
        packed = np.array([a + 1j * b for a, b in zip(spectra[::2], spectra[1::2], strict=True)])
        fields = np.fft.ifft2(packed, norm="ortho") * SIDE  # any other norm is done in double
        (dx, h, hx, dxx), (dz, dxz, hz, dzz) = fields.real, fields.imag

        whitecaps = self.weather.whitecaps
        broken = BREAKING - 0.1 * (1 - whitecaps) ** 2 - ((1 + dxx) * (1 + dzz) - dxz**2)
        kept = float(np.exp(-FOAM_DECAY * abs(seconds - self.seconds)))
        gain = FOAM_GROWTH / FOAM_DECAY * (1 - kept) * whitecaps**0.5
        self.foam, self.seconds = kept * self.foam + gain * np.clip(broken, 0, BROKEN), seconds
        self.displacement = np.stack([dx, h, dz, np.minimum(self.foam, 1)], -1)
        self.derivatives = np.stack([hx, hz, dxx, dzz], -1)
