"""The one shallow place in the sea, and what it does to waves. sea/sandbank.glsl mirrors it."""

import numpy as np

from ripples.sea.dispersion import Floats

CENTRE = np.array([150.0, -95.0])  # x and z, m
REACH = np.array([168.0, 84.0])  # the radii of an ellipse, outside which the bottom is hidden


def depth_at(berths: Floats) -> Floats:
    """Metres of water: a winding bank with bars across it, which falls away into the deep."""
    x, z = np.moveaxis(berths - CENTRE, -1, 0)
    out = np.minimum((x / 110) ** 2 + ((z + 13 * np.sin(x / 37)) / 46) ** 2, 20)
    depth: Floats = 1.8 + 5 * out + 5 * out**3 + 0.5 * np.sin(x / 9 + 2 * np.sin(z / 13))
    return depth


def survival(k: Floats, depth: Floats) -> Floats:
    """The share of a wave's height that is left at a depth: like tanh kH, but 1 from kH = 2."""
    felt: Floats = np.minimum(k * depth / 2, 1)
    return felt * (2 - felt)
