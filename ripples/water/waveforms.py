"""How wave makers move: steadily, in a few pulses, or in a packet."""

import math

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel
from ripples.water.kernels import sin

WARM_UP = 2 * math.tau  # radians over which a steady maker swells, so that it starts with no jolt

MAKER = np.dtype([
    ("turn", np.float64),  # radians a step
    ("turned", np.float64),  # radians so far, shared by the steady makers of one wavelength
    ("age", np.float64),  # radians since it started, or since its last burst did
    ("steps", np.int64),  # likewise
    ("phase", np.float64),  # radians
    ("pulses", np.int64),  # in a burst; 0 for a steady train
    ("packet", np.bool_),
    ("every", np.int64),  # steps from one burst to the next; 0 for just one
])  # fmt: skip
Makers = NDArray[np.void]


@kernel()
def swing(makers: Makers, pouring: bool) -> NDArray[np.float64]:
    """Take a step, and return how hard each maker now pushes the water, or pours into it."""
    amounts = np.zeros(len(makers))
    for i, maker in enumerate(makers):
        length = math.tau * maker["pulses"]
        if 0 < maker["every"] <= maker["steps"] and maker["age"] >= length:
            maker["age"], maker["steps"] = 0.0, 0
        maker["turned"] += maker["turn"]
        maker["age"] += maker["turn"]
        maker["steps"] += 1
        age, phase = maker["age"], maker["phase"]
        angle = age - (-phase) % math.tau  # a phase can only delay a pulse
        if not length:
            swell = sin(min(age / WARM_UP, 1.0) * (math.pi / 2))
            amounts[i] = swell * swell * sin(maker["turned"] + phase)
        elif maker["packet"]:
            swell = sin(min(age / length, 1.0) * math.pi)
            amounts[i] = swell * swell * sin(age + phase) if age < length else 0.0
        elif 0 < angle < length:
            # The water follows what is poured, but the sum of the pushes. Both make upright humps.
            amounts[i] = 1 - sin(angle + math.pi / 2) if pouring else sin(angle)
    return amounts


def finished(makers: Makers) -> bool:
    """Whether none will move again."""
    spent = makers["age"] > math.tau * (makers["pulses"] + 1)
    return bool((spent & (makers["pulses"] > 0) & (makers["every"] == 0)).all())
