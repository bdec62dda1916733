"""Everything that a player can ask for, whatever device they ask with.

Positions are in the scene's own units, which its renderer's `point_at` gives: cells in the pool.
"""

import math
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

DAMPINGS = {"Short": 0.97, "Medium": 0.99, "Long": 0.999}  # keys 1, 2 and 3
NOTCH = 1.15  # growth of the stone for a notch of the wheel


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

    def applied_to(self, size: float, least: float, most: float) -> float:
        return min(max(size * math.pow(NOTCH, min(max(self.notches, -20), 20)), least), most)


@dataclass(frozen=True)
class ToggleRain:
    pass


@dataclass(frozen=True)
class Calm:
    pass


@dataclass(frozen=True)
class NextView:
    pass


@dataclass(frozen=True)
class ToggleCamera:
    pass


@dataclass(frozen=True)
class Steer:
    """Arrow keys or a stick, as seconds held at full tilt. It comes every frame, paused or not."""

    right: float
    forward: float
    up: float = 0.0


@dataclass(frozen=True)
class Adjust:
    """A slider moves."""

    name: str
    value: float


@dataclass(frozen=True)
class Choose:
    """One of several named things is picked, such as a tool or a preset."""

    name: str


class Edit(Enum):
    UNDO = auto()
    REDO = auto()
    DELETE = auto()
    EDGES = auto()


Action = (
    Press | Drag | Lift | Steer | ResizeStone | SetDamping | ToggleRain | Calm
    | NextView | ToggleCamera | Adjust | Choose | Edit
)  # fmt: skip


class Command(Enum):
    """A request to the window rather than to the scene in it."""

    PAUSE = auto()
    STEP = auto()
    RESTART = auto()
    PANEL = auto()
    MENU = auto()
    NEXT = auto()
    PICTURE = auto()
    CLIP = auto()
    SAVE = auto()
    MUTE = auto()
    TILES = auto()
    FULLSCREEN = auto()
    CLOSE = auto()  # the menu or the panel
    BACK = auto()  # that, or at last the window
    QUIT = auto()


@dataclass(frozen=True)
class Open:
    """Show another scene, or put a picture under the water."""

    path: Path


@dataclass(frozen=True)
class Browse:
    """Turn the menu to a shelf of scenes."""

    shelf: str


Request = Action | Command | Open | Browse
