"""The sea's fixed patterns, which repeat without seams. Most are noise shaped by an FFT."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ripples.sea.dispersion import Floats

Texels = NDArray[np.uint8]  # (side, side, 4). The wind blows along a row.


@cache
def painted() -> dict[str, Texels]:
    """All of them, by the names of their uniforms."""
    return {paint.__name__: paint() for paint in (ripples, patterns, clouds)}


def ripples(side: int = 256) -> Texels:
    """The slopes along x and z of small wind waves, then the same a quarter of a period later.

    Mixed by cos ωt and sin ωt, the two pairs make waves that travel, from a single fetch.
    """
    kx, kz, k = _wavenumbers(side)
    heights = _phasors(side, 0) * np.exp(-((7 / k) ** 4) - (k / 45) ** 2) / k**2
    heights *= ((1 + kx / k) / 2) ** 2
    slopes = np.fft.ifft2([1j * kx * heights, 1j * kz * heights])
    parts = np.concatenate([slopes.real, slopes.imag])
    return _texels(*(0.5 + parts / (8 * parts.std())))


def patterns(side: int = 512) -> Texels:
    """Foam's lace, foam's streaks, gusts, and the net of light on a sandy bottom."""
    warp = [side / 160 * _noise(side, seed, 1.9, 6) for seed in (1, 2)]
    walls = [_cell_walls(side, cells, warp) for cells in (13, 31, 74)]
    lace = 0.17 * _noise(side, 3, 0.8, 5) - sum(np.sqrt(wall) for wall in walls)
    streaks = _noise(side, 4, 1.15, 5, stretch=7)
    gusts = _noise(side, 5, 1.6, 4, stretch=2)
    return _texels(_even(lace), _even(streaks), 0.5 + gusts / 6, np.exp(-9 * walls[1]))


def clouds(side: int = 512) -> Texels:
    """A cloud's thickness, the same a little nearer the sun, wisps for its edges, and cirrus."""
    thickness = 0.5 + _noise(side, 6, 1.85, 4) / 7
    sunward = np.roll(thickness, (-3, -4), axis=(0, 1))
    cirrus = _noise(side, 8, 1.55, 3, stretch=3)
    return _texels(thickness, sunward, 0.5 + _noise(side, 7, 1.5, 8) / 7, 0.5 + cirrus / 7)


def _wavenumbers(side: int, stretch: float = 1) -> tuple[Floats, Floats, Floats]:
    """In waves to the texture's width: along x, along z, and in all."""
    bins = np.asarray(np.fft.fftfreq(side, 1 / side), np.float64)
    return bins[None], bins[:, None], np.maximum(np.hypot(stretch * bins, bins[:, None]), 0.1)


def _phasors(side: int, seed: int) -> NDArray[np.complex64]:
    normal = np.random.default_rng(seed).standard_normal((side, 2 * side), np.float32)
    return normal.view(np.complex64)


def _noise(side: int, seed: int, falloff: float, lowest: float, stretch: float = 1) -> Floats:
    """Noise of deviation 1, whose waves weaken as k^−falloff from the `lowest` k up."""
    k = _wavenumbers(side, stretch)[2]
    spectrum = _phasors(side, seed) * np.exp(-((lowest / k) ** 2)) / k**falloff
    noise: Floats = np.fft.ifft2(spectrum, norm="ortho").real
    return noise / float(noise.std())


def _cell_walls(side: int, cells: int, warp: list[Floats]) -> Floats:
    """Worley's F2 − F1, which is 0 on the walls between bubbles, `cells` to the width."""
    seeds = np.random.default_rng(cells).random((cells + 2, cells + 2, 2), np.float32)
    seeds = np.pad(seeds.view(np.complex64)[1:-1, 1:-1, 0], 1, mode="wrap")
    x, z = ((np.indices((side, side), np.float32) + warp) * (cells / side)) % cells
    column, row = x.astype(int), z.astype(int)
    within = (x % 1 + 1j * (z % 1)).astype(np.complex64)
    first = second = np.full((side, side), 9, np.float32)
    for j, i in np.ndindex(3, 3):
        distance = abs(seeds[row % cells + j, column % cells + i] + complex(i - 1, j - 1) - within)
        first, second = np.minimum(first, distance), np.clip(distance, first, second)
    return np.asarray(second - first)


def _even(values: Floats) -> Floats:
    """Ranks from 0 to 1, so that a threshold of 1 − c covers a share c of the pattern."""
    ranks = np.empty(values.size)
    ranks[values.argsort(axis=None)] = np.linspace(0, 1, values.size)
    return ranks.reshape(values.shape)


def _texels(*channels: Floats) -> Texels:
    return np.rint(255 * np.clip(np.stack(channels, axis=-1), 0, 1)).astype(np.uint8)
