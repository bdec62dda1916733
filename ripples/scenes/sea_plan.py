"""The tables of a scene file that describe the open sea. Angles turn from x towards z."""

from typing import Annotated

from msgspec import Meta, Struct

from ripples.scenes.bounds import Degrees, Share, between
from ripples.sea.limits import LIMITS

FURTHEST = 1e6  # metres from the origin
HEIGHTS = (0.8, 700.0)
STEEPEST_PITCH = 90.0

Place = Annotated[float, between(-FURTHEST, FURTHEST, "metres")]
Gain = Annotated[float, between(0, 2)]


class Viewpoint(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`[sea.camera]` or `[swell.camera]`. The defaults are the view from the deck."""

    x: Place = 0.0
    z: Place = 0.0
    height: Annotated[float, between(*HEIGHTS, "metres")] = 4.5
    heading: Degrees = 0.0
    pitch: Annotated[float, between(-STEEPEST_PITCH, STEEPEST_PITCH, "degrees")] = -10.0


class SeaPlan(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`[sea]`: the FFT ocean. All but the camera are the fields of `sea.weather.Weather`."""

    wind: Annotated[float, between(*LIMITS["wind"], "metres a second")] = 7.0
    fetch_km: Annotated[float, between(*LIMITS["fetch_km"], "kilometres")] = 120.0
    swell: Share = 0.48
    choppiness: Annotated[float, between(*LIMITS["choppiness"])] = 0.9
    whitecaps: Share = 0.5
    direction: Degrees = 200.0
    swell_direction: Degrees = 160.0
    depth: Annotated[float, between(1, 10_000, "metres")] = 4000.0
    camera: Viewpoint = Viewpoint()


class WavePlan(Struct, frozen=True, forbid_unknown_fields=True):
    """`[[swell.wave]]`."""

    wavelength: Annotated[float, between(0.2, 300, "metres")]
    direction: Degrees  # off the wind
    steepness: Share


class SwellPlan(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`[swell]`: a few Gerstner waves, and a gain on the steepness of each of their three bands."""

    swell: Gain = 1.0
    wind_waves: Gain = 1.0
    ripples: Gain = 1.0
    whitecaps: Share = 0.5
    direction: Degrees = 195.0
    wave: Annotated[
        tuple[WavePlan, ...], Meta(min_length=4, max_length=8, description="from 4 to 8 waves")
    ] = (
        WavePlan(71.0, -14.0, 0.085),
        WavePlan(43.0, 11.0, 0.085),
        WavePlan(19.3, -33.0, 0.09),
        WavePlan(12.1, 27.0, 0.09),
        WavePlan(7.4, -6.0, 0.09),
        WavePlan(4.3, 48.0, 0.07),
        WavePlan(2.6, -41.0, 0.06),
        WavePlan(1.5, 17.0, 0.05),
    )
    camera: Viewpoint = Viewpoint()
