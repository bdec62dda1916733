"""One moment of a pool's scenery, as plain data."""

from typing import NamedTuple

from ripples.frame import Table


class SceneryFrame(NamedTuple):
    splashes: Table  # a row each: x, y, radius, and age from 0 to 1
