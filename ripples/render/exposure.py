"""Keeps rough water legible, as a camera's exposure keeps a bright day legible.

The shortest waves are also the fastest to flicker. In a downpour they would break the caustics
into static, so the rougher the whole pool is, the more it is blurred and flattened for drawing.
"""

import numpy as np
from numpy.typing import NDArray

CALM_BLUR, ROUGH_BLUR = 0.8, 2.4  # standard deviations, in cells
ROUGH = 0.02  # the curvature at which the blur is halfway between them
ROUGHEST = 0.05  # the curvature that rougher water is scaled down to
TAPS = np.arange(6)  # as in blur.frag


def blur_weights(heights: NDArray[np.float32]) -> tuple[list[float], list[float]]:
    """Weights for blur.frag, across and then down."""
    rows = heights[:: max(len(heights) // 64, 1)]
    curvature = float(np.abs(rows[:, 2:] + rows[:, :-2] - 2 * rows[:, 1:-1]).mean())
    sigma = CALM_BLUR + (ROUGH_BLUR - CALM_BLUR) * curvature**2 / (curvature**2 + ROUGH**2)
    weights = np.exp(-0.5 * (TAPS / sigma) ** 2)
    weights /= 2 * weights.sum() - weights[0]
    gain = (1 + (curvature / ROUGHEST) ** 2) ** -0.5
    return weights.tolist(), (gain * weights).tolist()
