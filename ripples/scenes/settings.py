"""What a pool is built from, and the limits within which the toy offers it."""

from dataclasses import dataclass

from ripples.frame import Size

LIGHT_RAIN = 4.0  # drops a second
MAX_RAIN = 1000.0
GRID_SIDES = (8, 4096)


@dataclass(frozen=True)
class Settings:
    grid: Size = (240, 135)
    damping: float = 0.99
    stencil: str = "round"
    rain: float = LIGHT_RAIN
    seed: int = 0
