"""The shelves of scenes, on Tab."""

from typing import TYPE_CHECKING

from ripples.commands import Browse, Command, Request
from ripples.hud import Hud
from ripples.ui.menu import show_menu
from ripples.window.screens.screen import Screen
from ripples.window.shelves import OWN

if TYPE_CHECKING:
    from ripples.window.app import App


class MenuScreen(Screen):
    modal = opaque = True

    def __init__(self, app: "App", shelf: str | None, group: int | None = None) -> None:
        super().__init__(app)
        app.scoring.store(app.scoring.progress.refresh)
        app.shelves.browse(shelf or OWN, group)

    def handle(self, request: Request) -> bool:
        if isinstance(request, Browse):
            self.app.shelves.browse(request.shelf, request.group)
        elif request in (Command.MENU, Command.PANEL):
            self.close()
        return isinstance(request, Browse) or request in (Command.MENU, Command.STEP, Command.PAUSE)

    def lay_out(self, hud: Hud) -> Request | None:
        app = self.app
        first = show_menu(app.controls.form, app.shelves.menu(app.workspace.document.path))
        app.controls.show_message()
        return first
