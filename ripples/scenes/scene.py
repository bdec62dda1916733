"""What the window, the exporter, the library and the tests may ask of any scene."""

from collections.abc import Iterable
from typing import Any, Protocol

from ripples.actions import Action
from ripples.events import Event
from ripples.hud import Hud
from ripples.scenes.plan import Plan
from ripples.ui_model import Button, Section


class Scene(Protocol):
    """A scene knows no pixels and no clock. Only `tick` changes it, and the rest only look."""

    def tick(self, actions: Iterable[Action] = (), steps: int = 1) -> list[Event]:
        """Apply the actions, let that many steps of 1/120 s pass, and return what happened."""

    @property
    def plan(self) -> Plan:
        """The scene as it now stands: what Ctrl+S writes."""

    @property
    def resting(self) -> bool:
        """Whether nothing will change before the next action."""

    @property
    def contested(self) -> bool:
        """Whether a game is being played and is not yet decided."""

    @property
    def earning(self) -> bool:
        """Whether that game counts: it is no replay, and had no edits and no slow motion."""

    def frame(self, blend: float = 1.0) -> Any:
        """Plain data for the scene's renderer, from before the last step (0) to after it (1)."""

    def hud(self) -> Hud:
        """What to show over the picture."""

    def bar(self) -> list[Button]:
        """The few chips at the foot of the window."""

    def panel(self) -> list[Section]:
        """What H shows."""


def build(plan: Plan) -> Scene:
    """Make the scene that a plan describes. Each kind of water is imported only when wanted."""
    if plan.at_sea:
        from ripples.scenes.sea.scene import Sea

        return Sea(plan)
    from ripples.scenes.pool.scene import Pool

    return Pool(plan)
