"""What the window, the exporter and the tests may ask of any scene."""

from collections import deque
from collections.abc import Iterable
from typing import Any, Protocol

from ripples.actions import Action
from ripples.events import Event
from ripples.frame import Point
from ripples.hud import Hud
from ripples.scenes.plan import Plan
from ripples.ui_model import Button, Section


class Scene(Protocol):
    """Built from a plan and driven by `apply` and `step` alone. It knows no pixels and no clock."""

    cues: deque[Event]  # bounded, as only a window with sound empties it

    @property
    def plan(self) -> Plan:
        """The scene as it now stands: what Ctrl+S writes."""

    @property
    def resting(self) -> bool:
        """Whether nothing will change before the next action."""

    def tick(self, actions: Iterable[Action] = (), steps: int = 1) -> list[Event]:
        """Apply the actions, let that many steps of 1/120 s pass, and return what happened."""

    def apply(self, action: Action) -> str | None:
        """Returns a line for the player, if they pressed a key that this scene has no use for."""

    def restart(self) -> None:
        """Go back to time 0, keeping any edits."""

    def step(self) -> None:
        """Let 1/120 of a second pass."""

    def frame(self, blend: float = 1.0) -> Any:
        """Plain data for the scene's renderer, from before the last step (0) to after it (1)."""

    def bar(self) -> list[Button]:
        """The few chips at the foot of the window."""

    def panel(self) -> list[Section]:
        """What H shows."""

    def notes(self, pointer: Point | None) -> Hud:
        """What the controls should show over the picture, with the pointer there."""
