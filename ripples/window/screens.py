"""The screens, which stand on a stack with play at its foot. Esc closes the one on top.

A command goes down the stack until a screen takes it. Drawing goes up from the last opaque one.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ripples import actions
from ripples.commands import Browse, Command, Open, Request, Tune, Type
from ripples.hud import Hud
from ripples.scenes import catalog
from ripples.store import drafts
from ripples.ui.menu import show_menu
from ripples.ui.prompt import show_prompt
from ripples.ui.results import show_results
from ripples.ui_model import Button, Control, Section, Slider
from ripples.window.capture import Recording, picture_taker

if TYPE_CHECKING:
    from PIL.Image import Image

    from ripples.window.app import App

SPEEDS = (0.1, 4.0)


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


class PlayScreen(Screen):
    """The water and its chips. It takes every command that no other screen wants."""

    offer: Path | None = None  # unsaved work from an earlier run

    def handle(self, request: Request) -> bool:
        app, workspace = self.app, self.app.workspace
        match request:
            case Command.PAUSE:
                app.paused = not app.paused
            case Command.STEP:
                app.paused = True
                app.tick([actions.Assist()], steps=1)
            case Tune("speed", speed):
                app.clock.speed = round(speed, 1)
            case Tune("photo", strength):
                app.renderers.photo_strength = strength
            case Command.PANEL:
                app.screens.insert(1, EditScreen(app))
            case Command.MENU:
                app.screens.append(MenuScreen(app))
            case Open(path) if catalog.is_scene_file(path):
                workspace.open(path)
            case Open(path):
                app.tasks.start(partial(load_photo, path), self._lay, label=f"Opening {path.name}")
            case Command.REMOVE_PHOTO:
                app.renderers.photo = None
            case Command.NEXT_LEVEL if workspace.next_level:
                workspace.open(workspace.next_level)
            case Command.SAVE:
                workspace.save()
            case Command.SAVE_AS:
                app.screens.append(PromptScreen(app, "Save as", "", self._save_as))
            case Command.DISCARD if self.offer:
                drafts.discard(self.offer)
                self.offer = None
            case Command.PICTURE:
                save = picture_taker(app.display, app.renderers, app.frame(), app.view)
                app.tasks.start(save, label="Saving a picture", saves=True)
            case Command.CLIP if app.recording:
                app.stop_recording()
            case Command.CLIP:
                app.recording = Recording(app.display, app.view, app.tasks)
                app.recording.film(app.frame(), app.renderers, 0)
            case Command.MUTE:
                app.speakers.muted = muted = not app.speakers.muted
                app.scoring.store(partial(app.scoring.progress.mute, muted))
                app.controls.say("Sound is off" if muted else "Sound is on")
            case Command.FULLSCREEN:
                app.display.toggle_fullscreen()
            case Command.BACK if workspace.away:
                workspace.go_home()
            case Command.BACK if app.display.fullscreen:
                app.display.toggle_fullscreen()
            case Command.BACK | Command.QUIT:
                workspace.leave(app.stop)
        return True

    def lay_out(self, hud: Hud) -> None:
        app = self.app
        if not app.screen(ResultsScreen):
            more = Button("More", Command.PANEL, bool(app.screen(EditScreen)))
            app.controls.show_bar([*app.scene.bar(), Button("Scenes", Command.MENU), more])
            if self.offer and not app.controls.is_framed:
                choices = [
                    Button("Open it", Open(self.offer), True),
                    Button("Discard", Command.DISCARD),
                ]
                app.controls.show_offer("You left a scene unsaved", choices)
        if app.recording:
            hud = hud._replace(status=f"{hud.status}    {app.recording.status}".strip())
        app.controls.show_hud(hud, app.paused, app.layout, quiet=bool(app.screen(ResultsScreen)))

    def _lay(self, photo: "Image") -> None:
        self.app.renderers.photo = photo
        self.app.controls.say("That is now the floor of every pool. H has the water's strength")

    def _save_as(self, name: str) -> None:
        self.app.tick([actions.Describe(title=name)], steps=0)
        self.app.workspace.save(name)


class EditScreen(Screen):
    """The panel of tools and sliders. It stands beside the water, which goes on."""

    def handle(self, request: Request) -> bool:
        if request is Command.PANEL:
            self.close()
        return request is Command.PANEL

    def lay_out(self, hud: Hud) -> None:
        app = self.app
        controls: list[Control] = [
            Slider("speed", "Speed", app.clock.speed, *SPEEDS, "{:.1f} times", 2, sends=Tune),
            Button("Pause", Command.PAUSE, app.paused),
            Button("One step", Command.STEP),
            Button("Restart", actions.Restart()),
            Button("Save", Command.SAVE),
            Button("Save as", Command.SAVE_AS),
            Button("Picture", Command.PICTURE),
            Button("Clip", Command.CLIP, bool(app.recording)),
            Button("Mute", Command.MUTE, app.speakers.muted),
            Button("Full screen", Command.FULLSCREEN),
            Button("Close", Command.BACK),
        ]
        sections = [*app.scene.panel(), Section("Window", controls)]
        if app.renderers.photo:
            strength = Slider(
                "photo", "Water", app.renderers.photo_strength, 0, 1, "{:.0%}", sends=Tune
            )
            sections.insert(0, Section("Photo", [strength, Button("Remove", Command.REMOVE_PHOTO)]))
        app.controls.show_panel(sections)

    def close(self) -> None:
        super().close()
        self.app.tick([actions.Play()], steps=0)


class MenuScreen(Screen):
    """The shelves of scenes, on Tab."""

    modal = opaque = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.scoring.store(app.scoring.progress.refresh)
        app.shelves.browse(catalog.shelf_of(app.workspace.document.path) or "own")

    def handle(self, request: Request) -> bool:
        if isinstance(request, Browse):
            self.app.shelves.browse(request.shelf)
        elif request in (Command.MENU, Command.PANEL):
            self.close()
        return isinstance(request, Browse) or request in (Command.MENU, Command.STEP, Command.PAUSE)

    def lay_out(self, hud: Hud) -> Request | None:
        app = self.app
        first = show_menu(app.controls.form, app.shelves.menu(app.workspace.document.path))
        app.controls.show_message()
        return first


class ResultsScreen(Screen):
    """How a game ended, and what to do next."""

    def lay_out(self, hud: Hud) -> Request | None:
        app, outcome = self.app, hud.outcome
        if not outcome:
            return None
        if outcome.stars and app.workspace.level and not app.scene.earning:
            outcome = outcome._replace(detail="A changed or slowed level earns nothing")
        again = "Play again" if outcome.stars else "Try again" if outcome.stars == 0 else "Play"
        buttons = [Button(again, actions.Restart()), Button("Levels", Command.MENU)]
        if outcome.stars and app.workspace.next_level:
            buttons.insert(0, Button("Next level", Command.NEXT_LEVEL))
        show_results(app.controls.form, app.scoring.remark_on(outcome), buttons, app.view)
        return buttons[0].request


class PromptScreen(Screen):
    """One line of text to type. Only while it is open does the system's input method listen."""

    modal = True

    def __init__(self, app: "App", question: str, text: str, answer: Callable[[str], None]) -> None:
        super().__init__(app)
        self._question, self.text, self._answer = question, text, answer
        app.display.typing = True

    def handle(self, request: Request) -> bool:
        if isinstance(request, Type):
            for letter in request.text:
                self.text = self.text[:-1] if letter == "\b" else (self.text + letter)[:200]
        elif request is Command.CONFIRM and self.text.strip():
            self.close()
            self._answer(self.text.strip())
        return request is not Command.QUIT

    def lay_out(self, hud: Hud) -> Request:
        show_prompt(self.app.controls.form, self._question, self.text)
        return Command.CONFIRM

    def close(self) -> None:
        super().close()
        self.app.display.typing = False


def load_photo(path: Path) -> "Image":
    """Pillow and its plug-ins are slow to import, so that too is for another thread."""
    from ripples.render.pool import photo

    return photo.load_photo(path)
