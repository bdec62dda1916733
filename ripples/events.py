"""What a scene reports from a tick. Sound, messages and saved progress are all made from these."""

from enum import Enum, auto
from typing import NamedTuple


class Happened(Enum):
    """The comments say what an event's `size` is."""

    STONE_LANDED = auto()  # the stone's radius in cells, from 3 to 12
    STONE_MISSED = auto()
    RAINDROP_LANDED = auto()  # from 0 to 1; there are up to 1000 a second
    DUCK_BUMPED = auto()  # how hard, from 0 to 1
    DUCK_HOME = auto()  # its place in the combo, from 1
    DUCK_SANK = auto()
    SCORED = auto()  # the whole score so far
    GAME_WON = auto()  # the number of stars, from 1 to 3
    GAME_LOST = auto()
    REFUSED = auto()  # the scene has no use for an action, and `text` says why


class Event(NamedTuple):
    what: Happened
    pan: float = 0.0  # where it happened, from -1 at the left to 1 at the right
    size: float = 1.0
    text: str = ""
