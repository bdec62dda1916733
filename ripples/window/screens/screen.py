"""What every screen has."""

from typing import TYPE_CHECKING

from ripples.commands import Request
from ripples.hud import Hud

if TYPE_CHECKING:
    from ripples.window.app import App


class Screen:
    modal = False  # the scene waits, and takes no actions
    opaque = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def handle(self, request: Request) -> bool:
        """Carry out a request, or return False to leave it to the screens below."""
        return False

    def lay_out(self, hud: Hud) -> Request | None:
        """Add the screen's controls. Return the button to focus first, if arrows choose here."""
        return None

    def close(self) -> None:
        self.app.screens.remove(self)
