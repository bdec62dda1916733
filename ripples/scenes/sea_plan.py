"""The tables of a scene file that describe the open sea."""

from typing import Annotated

from msgspec import Struct

from ripples.scenes.bounds import Share, between


class SeaPlan(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`[sea]`: the FFT ocean."""

    wind: Annotated[float, between(0, 20, "metres a second")] = 7.0
    swell: Share = 0.48


class SwellPlan(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`[swell]`: a few Gerstner waves."""
