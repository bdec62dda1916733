"""What makes a game lively to watch: confetti, and ducks that squash when they bump."""

import numpy as np

from ripples.frame import Table

SCRAPS = 3.0  # of confetti, for each unit of a burst's radius
BUMP_REACH = 10.0  # cells from a bump within which a duck was part of it


def confetti(bursts: Table, unit: float) -> Table:
    """Strokes for kinds/confetti.frag, from rows of x, y, radius, and age from 0 to 1."""
    tables = []
    for x, y, radius, age in bursts.tolist():
        number = np.arange(round(SCRAPS * radius / unit))
        # Golden angles spread the scraps evenly, and the air soon stops them.
        out = radius * np.sqrt(number * 0.2929 % 1) * (1 - np.exp(-6 * age))
        at = complex(x, y) + out * np.exp(2.39996j * number)
        at += 2 * unit * age * np.exp(1j * (number + 7 * age))
        size = unit * (0.8 + 3 * age * (1 - age) ** 2) * min(5 * (1 - age), 12 * age, 1)
        columns = np.broadcast_arrays(at.real, at.imag, at.real, at.imag, size, number, age)
        tables.append(np.column_stack(columns))
    return np.concatenate(tables, dtype=np.float32)


def duck_strokes(ducks: Table, bumps: Table) -> Table:
    """Strokes for kinds/duck.frag, from `Frame.ducks` and `SceneryFrame.bumps`."""
    strokes = np.zeros((len(ducks), 10), np.float32)
    columns = [0, 1, 0, 1, 3, 2, 4, 5, *range(6, min(ducks.shape[1], 7))]
    strokes[:, : len(columns)] = ducks[:, columns]
    if len(bumps):
        x, y, hardness, age = bumps.T
        near = np.hypot(ducks[:, :1] - x, ducks[:, 1:2] - y) < BUMP_REACH
        wobble = np.sqrt(hardness) * 1.5 * np.sin(3 * np.pi * age) * (1 - age) ** 2
        strokes[:, 9] = np.clip((near * wobble).sum(axis=1), -1, 1)
    return strokes
