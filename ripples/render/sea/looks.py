"""The light at each time of day. Colours are linear, and already exposed as a camera would."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ripples.render.gl import Uniforms

Colour = tuple[float, float, float]


class Light(NamedTuple):
    """Each field is a uniform. By night the moon plays the sun's part."""

    sunlight: Colour
    skylight: Colour
    fill: Colour  # the glow of foam and rubber, as a share of noon's
    glint: float  # the strength of the glitter on the water
    aureole: Colour  # the glow of the air around the sun
    glare: Colour  # the glow that the lens adds to that
    disc: Colour  # the face of the sun, where it is dim enough to be seen
    cloud_shade: Colour
    cloud_light: tuple[Colour, Colour]  # away from the sun, and towards it
    zenith: Colour
    mid_sky: tuple[Colour, Colour]  # away from the sun, and towards it
    horizon: tuple[Colour, Colour]  # likewise


class Look(NamedTuple):
    bearing: float  # of the sun, in degrees from x towards z
    elevation: float  # degrees
    fair: Light
    gale: Light
    sky_parts: tuple[str, ...] = ()  # the optional parts of sea/sky.frag that it needs


BLACK = (0.0, 0.0, 0.0)
CLEAR_SKY = ("zenith", "mid_sky", "horizon")  # these stay fair for longer as the wind rises

NOON = Look(
    bearing=38.11,
    elevation=23,
    fair=Light(
        sunlight=(3.4, 3.05, 2.5),
        skylight=(0.36, 0.5, 0.72),
        fill=(1, 1, 1),
        glint=0.55,
        aureole=(1.87, 1.68, 1.38),
        glare=(3.4, 3.05, 2.5),
        disc=BLACK,
        cloud_shade=(0.36, 0.5, 0.72),
        cloud_light=((3.4, 3.05, 2.5), (3.4, 3.05, 2.5)),
        zenith=(0.012, 0.095, 0.39),
        mid_sky=((0.36, 0.62, 0.93), (0.36, 0.62, 0.93)),
        horizon=((0.66, 0.76, 0.86), (0.66, 0.76, 0.86)),
    ),
    gale=Light(
        sunlight=(0.72, 0.78, 0.8),
        skylight=(0.3, 0.42, 0.55),
        fill=(1, 1, 1),
        glint=0,
        aureole=(0.4, 0.43, 0.44),
        glare=BLACK,
        disc=BLACK,
        cloud_shade=(0.3, 0.42, 0.55),
        cloud_light=((0.72, 0.78, 0.8), (0.72, 0.78, 0.8)),
        zenith=(0.08, 0.12, 0.18),
        mid_sky=((0.24, 0.3, 0.36), (0.24, 0.3, 0.36)),
        horizon=((0.45, 0.54, 0.6), (0.45, 0.54, 0.6)),
    ),
)

SUNSET = Look(
    bearing=19,
    elevation=3.0,
    fair=Light(
        sunlight=(2.4, 0.8, 0.15),
        skylight=(0.15, 0.17, 0.26),
        fill=(0.34, 0.22, 0.22),
        glint=0.2,
        aureole=(1.7, 0.62, 0.06),
        glare=(1.6, 0.55, 0.08),
        disc=(30, 12, 2.5),
        cloud_shade=(0.07, 0.06, 0.1),
        cloud_light=((2.4, 0.7, 0.42), (3.0, 1.05, 0.2)),
        zenith=(0.004, 0.03, 0.12),
        mid_sky=((0.07, 0.2, 0.42), (0.22, 0.5, 0.66)),
        horizon=((0.36, 0.22, 0.24), (1.3, 0.26, 0.0)),
    ),
    gale=Light(
        sunlight=(1.2, 0.42, 0.1),
        skylight=(0.11, 0.15, 0.22),
        fill=(0.24, 0.2, 0.24),
        glint=0.13,
        aureole=(0.7, 0.21, 0.02),
        glare=(0.9, 0.28, 0.04),
        disc=(10, 3.5, 0.6),
        cloud_shade=(0.085, 0.135, 0.22),
        cloud_light=((0.03, 0.05, 0.07), (0.95, 0.27, 0.05)),
        zenith=(0.015, 0.03, 0.06),
        mid_sky=((0.04, 0.07, 0.12), (0.1, 0.13, 0.18)),
        horizon=((0.09, 0.1, 0.16), (0.7, 0.21, 0.04)),
    ),
    sky_parts=("DISC",),
)

MOONLIGHT = Look(
    bearing=19,
    elevation=9.5,
    fair=Light(
        sunlight=(0.19, 0.195, 0.19),
        skylight=(0.04, 0.065, 0.13),
        fill=(0.05, 0.06, 0.12),
        glint=0.36,
        aureole=(0.05, 0.075, 0.12),
        glare=(0.035, 0.04, 0.05),
        disc=(1.1, 1.0, 0.8),
        cloud_shade=(0.005, 0.01, 0.024),
        cloud_light=((0.07, 0.11, 0.19), (0.2, 0.24, 0.31)),
        zenith=(0.001, 0.004, 0.016),
        mid_sky=((0.006, 0.018, 0.056), (0.006, 0.02, 0.066)),
        horizon=((0.018, 0.036, 0.08), (0.022, 0.044, 0.092)),
    ),
    gale=Light(
        sunlight=(0.12, 0.14, 0.17),
        skylight=(0.04, 0.065, 0.12),
        fill=(0.05, 0.08, 0.14),
        glint=0.25,
        aureole=(0.06, 0.085, 0.125),
        glare=(0.05, 0.058, 0.07),
        disc=(1.6, 1.5, 1.3),
        cloud_shade=(0.02, 0.038, 0.08),
        cloud_light=((0.05, 0.08, 0.14), (0.26, 0.33, 0.44)),
        zenith=(0.004, 0.009, 0.022),
        mid_sky=((0.01, 0.02, 0.046), (0.016, 0.032, 0.068)),
        horizon=((0.016, 0.03, 0.06), (0.026, 0.046, 0.088)),
    ),
    sky_parts=("DISC", "NIGHT"),
)

LOOKS = {"noon": NOON, "sunset": SUNSET, "moonlight": MOONLIGHT}


@lru_cache(maxsize=1)
def light_uniforms(name: str, wind: float) -> Uniforms:
    """The light of a look, under the clouds that a wind of so many m/s brings."""
    look, gloom = LOOKS[name], float(np.interp(wind, (2, 7, 12, 19), (0, 0.16, 0.4, 1)))
    bearing, elevation = math.radians(look.bearing), math.radians(look.elevation)
    level = math.cos(elevation)
    to_sun = level * math.cos(bearing), math.sin(elevation), level * math.sin(bearing)
    values: dict[str, object] = {"gloom": gloom, "to_sun": to_sun}
    for field, fair, gale in zip(Light._fields, look.fair, look.gale, strict=True):
        share = gloom**2 if field in CLEAR_SKY else gloom
        values[field] = (1 - share) * np.array(fair) + share * np.array(gale)
    return values
