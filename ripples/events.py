"""What a scene reports from a tick. Sound, messages and saved progress are all made from these."""

from enum import Enum, auto
from typing import NamedTuple

from ripples.frame import Point


class Happened(Enum):
    """The comments say what an event's `size` is."""

    STARTED = auto()  # the scene is at time 0 again
    STONE_LANDED = auto()  # the stone's radius in cells, from 3 to 12
    STONE_MISSED = auto()
    RAINDROP_LANDED = auto()  # from 0 to 1; there are up to 1000 a second
    WIND_BLEW = auto()  # metres a second, once a second at sea
    SURF_BROKE = auto()  # how hard, from 0 to 1, likewise
    DUCK_HATCHED = auto()
    DUCK_BUMPED = auto()  # how hard, from 0 to 1
    DUCK_HOME = auto()  # its place in the combo, from 1
    DUCK_SANK = auto()
    BELL_RANG = auto()  # how hard, from 0 to 1
    GATE_MOVED = auto()
    SWAN_STIRRED = auto()  # how near it is to waking, from 0 to 1
    SWAN_WOKE = auto()
    BALL_BOUNCED = auto()  # how hard, from 0 to 1
    GOAL_SCORED = auto()
    COUNTED_DOWN = auto()  # 3, 2, 1, and then 0 for the start
    SQUALL_COMING = auto()
    TAKEN_BACK = auto()  # the game is as it was before the last stone
    SCORED = auto()  # the whole score so far
    GAME_WON = auto()  # the number of stars, from 1 to 3
    GAME_LOST = auto()
    RESULTS_READY = auto()  # the last duck has had time to settle
    REFUSED = auto()  # the scene has no use for an action, and `text` says why


class Event(NamedTuple):
    what: Happened
    pan: float = 0.0  # where it happened, from -1 at the left to 1 at the right
    size: float = 1.0
    text: str = ""  # with `at`, it floats up from there
    at: Point | None = None
    duck: int | None = None  # its number
    stones: int | None = None  # that a game took
