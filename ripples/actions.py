"""Everything that a player can ask of a scene, whatever device they ask with.

Positions are in the scene's own units, which its renderer's `point_at` gives: cells in the pool.
"""

import math

from msgspec import Struct

from ripples.frame import Point, Size

DAMPINGS = {"Short": 0.97, "Medium": 0.99, "Long": 0.999}  # keys 1, 2 and 3
NOTCH = 1.15  # growth of the stone for a notch of the wheel


class Action(Struct, frozen=True, kw_only=True):
    player: int = 0


class Press(Action, frozen=True):
    """A button or a finger comes down. `pointer` tells one player's fingers apart."""

    x: float
    y: float
    pointer: int = 0


class Drag(Action, frozen=True):
    """A pointer that is down moves."""

    x: float
    y: float
    pointer: int = 0


class Lift(Action, frozen=True):
    pointer: int = 0


class Hover(Action, frozen=True):
    """The player's pointer is now here, or with None, has left the picture."""

    at: Point | None


class Throw(Action, frozen=True):
    """One stone in a game. Presses and drags become these, and a recorded game is made of them."""

    x: float
    y: float


class SetDamping(Action, frozen=True):
    damping: float


class ResizeStone(Action, frozen=True):
    notches: float  # of the wheel; positive is bigger

    def applied_to(self, size: float, least: float, most: float) -> float:
        return min(max(size * math.pow(NOTCH, min(max(self.notches, -20), 20)), least), most)


class Steer(Action, frozen=True):
    """Arrow keys or a stick fly the camera. Each amount is in seconds held at full tilt."""

    right: float
    forward: float
    up: float = 0.0


class Adjust(Action, frozen=True):
    """A slider moves."""

    name: str
    value: float


class Choose(Action, frozen=True):
    """One of several named things is picked: a tool, which starts editing, or a sea's preset."""

    name: str


class Play(Action, frozen=True):
    """Put the tool down, and pick up the stone."""


class Watch(Action, frozen=True):
    """Replay the scene's recorded solution, or with `own`, the game that was just played."""

    own: bool = False


class Restart(Action, frozen=True):
    """Go back to time 0, keeping any edits."""


class SetOpponent(Action, frozen=True):
    """Start a match again, against a friend or against the computer at some strength."""

    name: str


class Assist(Action, frozen=True):
    """The player has slowed time down, so the game in hand earns nothing."""


class Fit(Action, frozen=True):
    """The picture has a new shape, which a pool with nothing in it takes."""

    pixels: Size


class Describe(Action, frozen=True):
    """Change some text: the scene's `title`, `about` or `hint`, or the chosen thing's `name`."""

    key: str
    text: str


class InviteDuck(Action, frozen=True):
    """Let a duck swim into an empty pool. It is only a guest, and no part of the plan."""


class Duplicate(Action, frozen=True):
    """Put a copy of the chosen thing beside it."""


class ToggleRain(Action, frozen=True):
    """Start or stop the rain."""


class Calm(Action, frozen=True):
    """Flatten the water."""


class NextView(Action, frozen=True):
    """Show the water in the next way, such as by its height."""


class NextLook(Action, frozen=True):
    """Show the water in the next light, such as at night."""


class ToggleCamera(Action, frozen=True):
    """Free the camera at sea, or fix it."""


class ToggleEdges(Action, frozen=True):
    """Make the pool's edges swallow waves, or reflect them."""


class ToggleModel(Action, frozen=True):
    """Make the water real shallow water, or let it follow the pool's own rule."""


class Undo(Action, frozen=True):
    """Take back the last edit."""


class Redo(Action, frozen=True):
    """Make the edit again that was last taken back."""


class Delete(Action, frozen=True):
    """Remove the chosen thing."""
