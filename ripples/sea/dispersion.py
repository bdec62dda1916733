"""How fast a wave of each length runs."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

GRAVITY = 9.81  # m/s²
DEEP = 20.0  # a k·H past which the bottom makes no difference


def frequency(k: Floats, depth: float = np.inf) -> Floats:
    """ω = √(g·k·tanh kH) in rad/s, for k above 0 in rad/m and a depth H in metres."""
    omega: Floats = np.sqrt(GRAVITY * k * np.tanh(np.minimum(k * depth, DEEP)))
    return omega


def group_speed(k: Floats, depth: float = np.inf) -> Floats:
    """dω/dk = g·(tanh kH + kH·sech² kH) / 2ω, in m/s."""
    kh = np.minimum(k * depth, DEEP)
    speed: Floats = GRAVITY * (np.tanh(kh) + kh / np.cosh(kh) ** 2) / (2 * frequency(k, depth))
    return speed


def wrapped(turns: Floats) -> NDArray[np.float32]:
    """Radians from −π to π. Whole turns go in float64: after a day, float32 steps by 0.25 rad."""
    return np.asarray(turns - np.rint(turns), np.float32) * np.float32(2 * np.pi)
