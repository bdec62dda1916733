"""The screens, which stand on a stack with play at its foot. Esc closes the one on top.

A command goes down the stack until a screen takes it. Drawing goes up from the last opaque one.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ripples import actions
from ripples.commands import AskNumber, AskText, Browse, Command, Open, Request, Tune, Type
from ripples.frame import Frame
from ripples.hud import Hud
from ripples.scenes import catalog
from ripples.scenes.pool.scene import Pool
from ripples.scenes.writing import format_plan
from ripples.store import drafts
from ripples.store.saving import save_as
from ripples.ui.menu import show_menu
from ripples.ui.prompt import show_prompt
from ripples.ui.results import show_results
from ripples.ui_model import Button, Control, Section, Slider
from ripples.window.capture import Recording, picture_taker, save_handout, save_traces
from ripples.window.render_worker import in_worker, share
from ripples.window.shelves import OWN

if TYPE_CHECKING:
    from PIL.Image import Image

    from ripples.window.app import App

SPEEDS = (0.1, 4.0)
LONGEST_TEXT = 200  # letters in a prompt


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
                path = workspace.document.path
                app.screens.append(MenuScreen(app, catalog.shelf_of(path), catalog.group_of(path)))
            case Command.GAMES:
                app.screens.append(MenuScreen(app, "games"))
            case AskText(key, question, text):
                app.screens.append(
                    PromptScreen(app, question, text, partial(actions.Describe, key))
                )
            case AskNumber(slider):
                question = f"{slider.text}: now {slider.reading}"
                answer = lambda text: slider.sends(slider.name, slider.typed(text))  # noqa: E731
                app.screens.append(PromptScreen(app, question, "", answer))
            case Command.COPY:
                app.tasks.start(partial(format_plan, app.scene.plan), self._copy)
            case Command.PASTE:
                workspace.paste(app.display.clipboard)
            case Command.HANDOUT if isinstance(frame := app.frame(), Frame):
                save = partial(save_handout, app.scene.plan.title, frame, app.scene.hud())
                app.tasks.start(save, label="Saving a handout", saves=True)
            case Command.TRACES if isinstance(pool := app.scene, Pool):
                save = partial(save_traces, pool.plan, *pool.world.part("probe").table())
                app.tasks.start(save, label="Saving", saves=True)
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
                taker = picture_taker(app.display, app.renderers, app.frame(), app.view)
                app.tasks.start(taker, label="Saving a picture", saves=True)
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
            play = [Button("Play", Command.GAMES)] if app.in_plain_pool else []
            app.controls.show_bar([*app.scene.bar(), *play, Button("Scenes", Command.MENU), more])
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
        if not name:
            raise ValueError("It needs a name")
        self.app.tick([actions.Describe("title", name)], steps=0)
        self.app.workspace.save(name)

    def _copy(self, text: str) -> None:
        self.app.display.clipboard = text
        self.app.controls.say("Copied as text. Ctrl+V in any Ripples window opens it")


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
            Button("Copy", Command.COPY),
            Button("Paste", Command.PASTE),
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


class ResultsScreen(Screen):
    """How a game ended, and what to do next."""

    def handle(self, request: Request) -> bool:
        app = self.app
        if request is Command.SHARE and isinstance(pool := app.scene, Pool):
            game = pool.recording
            name = f"{game.title or 'my'} game"
            app.tasks.start(lambda: f"Saved {save_as(game, name)}. Making the clip...", saves=True)
            app.tasks.start(in_worker(app.display.spare_context, share, game))
        return request is Command.SHARE

    def lay_out(self, hud: Hud) -> Request | None:
        app, outcome, workspace = self.app, hud.outcome, self.app.workspace
        if not outcome:
            return None
        if outcome.stars and workspace.level and not app.scene.earning:
            outcome = outcome._replace(detail="A changed or slowed level earns nothing")
        buttons = [Button("Try again" if outcome.stars == 0 else "Play again", actions.Restart())]
        if outcome.stars and workspace.next_level:
            buttons.insert(0, Button("Next level", Command.NEXT_LEVEL))
        buttons += outcome.choices
        buttons.append(Button("Scenes", Command.MENU))
        show_results(app.controls.form, app.scoring.remark_on(outcome), buttons, app.view)
        return buttons[0].request


class PromptScreen(Screen):
    """One line of text to type. Only while it is open does the system's input method listen."""

    modal = True

    def __init__(
        self, app: "App", question: str, text: str, answer: Callable[[str], Request | None]
    ) -> None:
        """`answer` may turn the text into a request, or refuse it with a ValueError."""
        super().__init__(app)
        self._question, self.text, self._answer = question, text, answer
        app.display.typing = True

    def handle(self, request: Request) -> bool:
        if request is Command.PASTE:
            request = Type(" ".join(self.app.display.clipboard[:LONGEST_TEXT].split()))
        if isinstance(request, Type):
            for letter in request.text:
                self.text = (
                    self.text[:-1] if letter == "\b" else (self.text + letter)[:LONGEST_TEXT]
                )
        elif request is Command.CONFIRM:
            try:
                answer = self._answer(self.text.strip())
            except ValueError as error:
                self._question = str(error)
            else:
                self.close()
                self.app.requests.extendleft([answer] if answer else [])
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
