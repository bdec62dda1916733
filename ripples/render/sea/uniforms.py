"""Turns a frame of the sea into the shaders' uniforms.

Shaders work in float32, which 100 km out is too coarse for a ripple. So they measure from an
*anchor* near the eye, and whatever depends on the true place or time is wrapped here in float64.
"""

import cmath
import math

import numpy as np

from ripples.frame import Size
from ripples.render.sea.grades import Grade
from ripples.render.sea.looks import light_uniforms
from ripples.scenes.sea.camera import HALF_VIEW
from ripples.scenes.sea.frame import VIEWS, SeaFrame
from ripples.scenes.sea.rings import MOST_PATCHES
from ripples.sea import sandbank
from ripples.sea.dispersion import GRAVITY, Floats
from ripples.sea.fourier import SIDE
from ripples.sea.gerstner import MOST_WAVES, Gerstner
from ripples.sea.ocean import TILES, Ocean

ANCHOR_SPACING = 64.0  # m; a power of two, so that neighbouring tiles share their edges exactly
# Metres to a repeat of the ripples, which add the sizes of wave that each kind of sea lacks.
RIPPLE_TILES = {Ocean: (0.83, 1, 1), Gerstner: (4.1, 27.0, 190.0)}
RIPPLE_WAVES = 12  # across that pattern, typically

Values = dict[str, object]  # by the uniform's name


def anchor_of(frame: SeaFrame) -> Floats:
    return np.round(frame.pose.berth[::2] / ANCHOR_SPACING) * ANCHOR_SPACING


def lens(pixels: Size) -> tuple[float, float]:
    """The tangents of half the picture's width and height."""
    return HALF_VIEW * pixels[0] / pixels[1], HALF_VIEW


def uniforms(frame: SeaFrame, pixels: Size, grade: Grade) -> Values:
    anchor = anchor_of(frame)
    fineness: Values = {
        "quads": grade.quads,
        "sharpen": 1 / grade.anisotropy,
        "pixel": 2 * HALF_VIEW / grade.size(pixels)[1],
    }
    return fineness | _camera(frame, anchor, pixels) | _air(frame, anchor) | _water(frame, anchor)


def _camera(frame: SeaFrame, anchor: Floats, pixels: Size) -> Values:
    pose, origin = frame.pose, np.array([anchor[0], 0, anchor[1]])
    return {
        "eye": pose.eye - origin,
        "eye_berth": pose.berth - origin,
        "axes": pose.axes,
        "lens": lens(pixels),
        "view": VIEWS.index(frame.view),
    }


def _air(frame: SeaFrame, anchor: Floats) -> Values:
    air, seconds = frame.air, frame.seconds

    def chart(tile: float, speed: float = 0, veer: float = 0) -> list[float]:
        """Lay a pattern along the wind, `tile` metres to a repeat, drifting at `speed` m/s."""
        turn = cmath.rect(1 / tile, -math.radians(air.direction + veer))
        shift = complex(*anchor) * turn - speed * seconds / tile
        return [turn.real, turn.imag, shift.real % 1, shift.imag % 1]

    charts, beats = [], []
    for tile, veer in zip(RIPPLE_TILES[type(frame.waves)], (0, -13, 11), strict=True):
        k = math.tau * RIPPLE_WAVES / tile
        omega = math.sqrt(GRAVITY * k)
        charts.append(chart(tile, omega / k / 2, veer))  # groups run at half their waves' speed
        beats.append((math.cos(omega * seconds / 2), math.sin(omega * seconds / 2)))
    return {
        "wind": air.wind * frame.vigour,
        **light_uniforms(frame.look, air.wind),
        "gale": air.whitecaps * float(np.interp(air.wind, (9, 20), (0, 0.55))),
        "whitecaps": air.whitecaps,
        "crest": air.crest,
        "cloud_drift": seconds / 1500 % 1,
        "gust_charts": [chart(1130, 3), chart(4870, 1, 30)],
        "foam_charts": [chart(12.7), chart(127, 0.5)],
        "light_charts": [chart(29, 0.3, 50), chart(43, 0.35, -110)],
        "ripple_charts": charts,
        "ripple_beats": beats,
    }


def _water(frame: SeaFrame, anchor: Floats) -> Values:
    rings = [(*(ring.centre - anchor), ring.width) for ring in frame.rings]
    waves, (x, z, heading) = frame.waves, frame.duck
    shared = {
        "vigour": frame.vigour,
        "sandbank": sandbank.CENTRE - anchor,
        "duck": (x - anchor[0], z - anchor[1], heading),
        "ring_count": len(rings),
        "ring_places": rings + [(0, 0, 0)] * (MOST_PATCHES - len(rings)),
    }
    if isinstance(waves, Ocean):
        shifts = (anchor / TILES[:, None] + 0.5 / SIDE) % 1
        return shared | {"shifts": shifts, "layer_widths": TILES, "wavenumbers": waves.wavenumbers}
    rows = np.zeros((5, MOST_WAVES))
    rows[0] = 1
    rows[:, : len(waves.steepness)] = [
        waves.wavenumbers, *waves.headings.T, waves.steepness, waves.phases(anchor)
    ]  # fmt: skip
    names = ("wavenumbers", "headings_x", "headings_z", "steepness", "phases")
    return shared | dict(zip(names, rows, strict=True))
