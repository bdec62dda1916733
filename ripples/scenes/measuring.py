"""Reads periods, wavelengths and peaks off a row of samples, to a fraction of a sample."""

import numpy as np
from numpy.typing import NDArray

NOISE = 1e-4  # waves lower than this are not measured
UNEVEN = 0.15  # spacings that differ by more than this share belong to no one wave


def crossing_spacing(values: NDArray[np.floating]) -> float:
    """The samples to one wave, from where it crosses zero, or 0 if there is no steady wave."""
    rough = np.flatnonzero(np.abs(values) > max(0.1 * np.abs(values).max(), NOISE))
    if not rough.size:
        return 0.0
    wave = values[rough[0] : rough[-1] + 1]
    before = np.flatnonzero((wave[:-1] < 0) != (wave[1:] < 0))
    crossings = before + wave[before] / (wave[before] - wave[before + 1])
    waves = crossings[2:] - crossings[:-2]  # whole ones, so that a raised level does no harm
    if not waves.size or np.ptp(waves) > UNEVEN * waves.mean():
        return 0.0
    return float(waves.mean())


def peak_places(values: NDArray[np.floating]) -> list[float]:
    """The middles of the humps that stand clear of the dips on both sides of them."""
    inner = values[1:-1]
    tops = np.flatnonzero((inner > values[:-2]) & (inner >= values[2:])) + 1
    places: list[float] = []
    for top in tops[values[tops] > max(0.05 * values.max(), NOISE**2)]:
        low = np.flatnonzero(values < 0.7 * values[top])
        left, right = low[low < top], low[low > top]
        if left.size and right.size and top == left[-1] + values[left[-1] : right[0]].argmax():
            hump = np.arange(left[-1] + 1, right[0])
            places.append(float(np.average(hump, weights=values[hump] - 0.7 * values[top])))
    return places
