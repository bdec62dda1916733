"""Everything that a player can ask for, whatever device they ask with. Positions are in cells."""

from dataclasses import dataclass
from enum import Enum, auto

DAMPINGS = {"Short": 0.97, "Medium": 0.99, "Long": 0.999}  # keys 1, 2 and 3


@dataclass(frozen=True)
class Press:
    """A mouse button or a finger comes down. `pointer` tells the fingers apart."""

    x: float
    y: float
    pointer: int = 0


@dataclass(frozen=True)
class Drag:
    x: float
    y: float
    pointer: int = 0


@dataclass(frozen=True)
class Lift:
    pointer: int = 0


@dataclass(frozen=True)
class SetDamping:
    damping: float


@dataclass(frozen=True)
class ResizeStone:
    notches: float  # of the wheel; positive is bigger


@dataclass(frozen=True)
class ToggleRain:
    pass


@dataclass(frozen=True)
class Calm:
    pass


Action = Press | Drag | Lift | SetDamping | ResizeStone | ToggleRain | Calm


class Command(Enum):
    """A request to the window rather than to the scene in it."""

    PAUSE = auto()
    STEP = auto()
    RESTART = auto()
    PANEL = auto()
    PICTURE = auto()
    FULLSCREEN = auto()
    BACK = auto()
    QUIT = auto()


Request = Action | Command
