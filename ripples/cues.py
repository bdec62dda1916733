"""Things that happened in a scene and can be heard."""

from enum import Enum, auto
from typing import NamedTuple


class Noise(Enum):
    PLOP = auto()  # a stone; its size is its radius in cells, from 3 to 12
    PATTER = auto()  # one raindrop, of up to 1000 a second; its size is from 0 to 1
    QUACK = auto()  # a duck bumps something or arrives; its size is how hard, from 0 to 1
    CHEER = auto()  # a duck gets home; its size is its place in the combo, from 1
    GULP = auto()  # a drain takes a duck
    THUD = auto()  # a stone lands on something that is not water
    WIN = auto()  # its size is the number of stars, from 1 to 3
    LOSE = auto()


class Cue(NamedTuple):
    noise: Noise
    pan: float = 0.0  # from -1 at the left to 1 at the right
    size: float = 1.0
