"""One moment of a pool's scenery, as plain data."""

from collections.abc import Mapping
from typing import NamedTuple

from ripples.frame import Table

FOLLOWED = 5  # stones whose rings are picked out


class SceneryFrame(NamedTuple):
    splashes: Table  # a row each: x, y, radius, and age from 0 to 1
    rings: Table  # a row for each train of fine rings: x, y, the drop's radius, and age from 0 to 1
    fronts: Table  # a row for each of those: x, y, its ring's radius, and a weight from 0 to 1
    bumps: Table  # a row for each of the ducks' bumps: x, y, how hard, and age from 0 to 1
    strokes: Mapping[str, Table]  # sunken stones, koi and confetti, as in `Frame.strokes`
    breeze: float  # from 0 to 1
    clock: float  # the breeze's own seconds, which slow down as the pool comes to rest
    shower: float  # from 0 to 1: how much of a storm's driving rain is in the air
    lightning: float  # from 0 to 1
