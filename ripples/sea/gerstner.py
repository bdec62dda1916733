"""Gerstner's waves: the water goes round in circles, so crests are sharp and troughs are broad."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ripples.sea import surface
from ripples.sea.dispersion import Floats, frequency, wrapped

BUDGET = 0.8  # of steepness, among all the waves. The surface could loop over itself at 1.
MOST_WAVES = 8


class Wave(NamedTuple):
    wavelength: float  # m
    direction: float  # that it runs towards, in degrees
    steepness: float  # S = k·A, at 1 of which a lone wave's crest is a cusp


class Gerstner:
    """A few waves in deep water, each with the phase θ = k·d·(x, z) − ωt + φ.

    Waves that ask for more steepness than the budget are all flattened alike.
    """

    def __init__(self, waves: Sequence[Wave], seed: int = 0) -> None:
        if not 1 <= len(waves) <= MOST_WAVES:
            raise ValueError(f"there must be from 1 to {MOST_WAVES} waves, not {len(waves)}")
        for wave in waves:
            if not (np.isfinite(wave).all() and wave.wavelength > 0 and wave.steepness >= 0):
                raise ValueError(f"a wave needs a length above 0 and a steepness from 0: {wave}")
        lengths, degrees, asked = np.array(waves, np.float64).T
        self.wavenumbers = math.tau / lengths
        self.headings = np.column_stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
        self.steepness = asked * BUDGET / max(asked.sum(), BUDGET)
        self._hertz = frequency(self.wavenumbers) / math.tau
        self._turns = self._start = np.random.default_rng(seed).random(len(waves))

    def update(self, seconds: float) -> None:
        self._turns = self._start - self._hertz * seconds

    def phases(self, berths: Floats) -> NDArray[np.float32]:
        """Each wave's θ at these berths: (..., 2) to (..., waves)."""
        return wrapped(berths @ self.headings.T * (self.wavenumbers / math.tau) + self._turns)

    def offsets(self, berths: Floats) -> Floats:
        """A·(−dx·sin θ, cos θ, −dz·sin θ) for each wave, where A = S/k: (..., waves, 3)."""
        theta, (dx, dz) = self.phases(berths), self.headings.T
        amplitude = self.steepness / self.wavenumbers
        back = -amplitude * np.sin(theta)
        return np.stack([back * dx, amplitude * np.cos(theta), back * dz], axis=-1)

    def tangents(self, berths: Floats) -> tuple[Floats, Floats]:
        """Tx = (1, 0, 0) − ΣS·dx·(dx·cos θ, sin θ, dz·cos θ), and Tz likewise."""
        theta, (dx, dz) = self.phases(berths), self.headings.T
        turning = np.stack([dx * np.cos(theta), np.sin(theta), dz * np.cos(theta)], axis=-1)
        x, _, z = np.eye(3)
        return x - (self.steepness * dx) @ turning, z - (self.steepness * dz) @ turning

    def normals(self, berths: Floats) -> Floats:
        """Tz × Tx, of length 1."""
        tx, tz = self.tangents(berths)
        normals = np.asarray(np.cross(tz, tx), np.float64)
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
        return normals

    def jacobian(self, berths: Floats) -> Floats:
        """J = Tx.x·Tz.z − Tx.z², the area that a bit of water covers. A crest pinches it."""
        tx, tz = self.tangents(berths)
        return tx[..., 0] * tz[..., 2] - tx[..., 2] ** 2

    def height_at(self, x: ArrayLike, z: ArrayLike) -> Floats:
        return surface.height_at(lambda berths: self.offsets(berths).sum(axis=-2), x, z)
