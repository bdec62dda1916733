"""Sources, which make a train of waves, a few pulses or a packet."""

from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Meta, structs

from ripples.scenes.bounds import Degrees, between
from ripples.scenes.kinds.stone import Period, period_slider
from ripples.scenes.thing import Pace, Part, Strength, Thing
from ripples.scenes.tools import Stroke, Tool
from ripples.ui_model import Slider

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World


def draw(stroke: Stroke) -> "Source":
    return Source(at=stroke.dot, line=stroke.line, wavelength=stroke.wavelength)


class Source(Thing, frozen=True):
    """A wave maker: a point, or the whole length of any other shape's outline."""

    wavelength: Annotated[float, between(4, 400, "cells")] = 12.0
    phase: Degrees = 0.0
    strength: Strength = 1.0
    velocity: Annotated[tuple[Pace, Pace], Meta(description="[x, y] cells a second")] = (0.0, 0.0)
    taper: Annotated[float, between(0, 0.5)] = 0.0  # of a line's length, over which each end fades
    pulses: Annotated[int, between(0, 1000, "a whole number")] = 0  # 0 makes a steady train
    packet: bool = False  # the pulses swell and fade, as one group of waves
    every: Period | None = None  # from one burst of pulses to the next

    order, elevation, drawn_as, lengths = 30, 80, "path", ("width", "wavelength", "every")
    tools = (Tool("source", "Waves", "Click for rings, or drag a line for straight waves", draw),)

    @classmethod
    def start(cls, world: "World") -> Part:
        from ripples.scenes.pool.sources import WaveMakers  # reading a plan needs no Numba

        return WaveMakers(world)

    @property
    def wanders(self) -> bool:
        return any(self.velocity)

    def sliders(self) -> list[Slider]:
        pulses = "{:.0f}" if self.pulses else "steady"
        sliders = [
            Slider("strength", "Strength", self.strength, 0, 5, "{:.1f}", curve=2),
            Slider("pulses", "Pulses", self.pulses, 0, 20, pulses, curve=2),
        ]
        if self.pulses:
            sliders.append(period_slider(self.every))
        if self.line:
            sliders.append(Slider("taper", "Soft ends", self.taper, 0, 0.5, "{:.0%}"))
        return [
            *sliders,
            Slider("phase", "Phase", self.phase, -180, 180, "{:.0f}°"),
            Slider("across", "Velocity across", self.velocity[0], -150, 150, "{:.0f}"),
            Slider("down", "Velocity down", self.velocity[1], -150, 150, "{:.0f}"),
        ]

    def switches(self) -> dict[str, str]:
        return {"packet": "Packet"} if self.pulses else {}

    def adjusted(self, name: str, value: float) -> Self:
        (across, down), pace = self.velocity, round(value / 5) * 5
        if name == "across":
            return structs.replace(self, velocity=(pace, down))
        if name == "down":
            return structs.replace(self, velocity=(across, pace))
        if name == "pulses":
            return structs.replace(self, pulses=round(value))
        if name == "every":
            return structs.replace(self, every=round(value, 1) or None)
        return super().adjusted(name, value)
