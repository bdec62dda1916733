"""Everything that a player can ask for, whatever device they ask with.

Positions are in the scene's own units, which its renderer's `point_at` gives: cells in the pool.
"""

import math
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

DAMPINGS = {"Short": 0.97, "Medium": 0.99, "Long": 0.999}  # keys 1, 2 and 3
NOTCH = 1.15  # growth of the stone for a notch of the wheel


class Press(Struct, frozen=True):
    """A mouse button or a finger comes down. `pointer` tells the fingers apart."""

    x: float
    y: float
    pointer: int = 0


class Drag(Struct, frozen=True):
    x: float
    y: float
    pointer: int = 0


class Lift(Struct, frozen=True):
    pointer: int = 0


class SetDamping(Struct, frozen=True):
    damping: float


class ResizeStone(Struct, frozen=True):
    notches: float  # of the wheel; positive is bigger

    def applied_to(self, size: float, least: float, most: float) -> float:
        return min(max(size * math.pow(NOTCH, min(max(self.notches, -20), 20)), least), most)


class ToggleRain(Struct, frozen=True):
    pass


class Calm(Struct, frozen=True):
    pass


class NextView(Struct, frozen=True):
    pass


class ToggleCamera(Struct, frozen=True):
    pass


class Steer(Struct, frozen=True):
    """Arrow keys or a stick, as seconds held at full tilt. It comes every frame, paused or not."""

    right: float
    forward: float
    up: float = 0.0


class Adjust(Struct, frozen=True):
    """A slider moves."""

    name: str
    value: float


class Choose(Struct, frozen=True):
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


class Open(Struct, frozen=True):
    """Show another scene, or put a picture under the water."""

    path: Path


class Browse(Struct, frozen=True):
    """Turn the menu to a shelf of scenes."""

    shelf: str


Request = Action | Command | Open | Browse
