"""The water and its chips. This screen takes every command that no other wants."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ripples import actions
from ripples.commands import AskNumber, AskText, Command, Open, Request, Tune
from ripples.frame import Frame
from ripples.hud import Hud
from ripples.scenes import catalog
from ripples.scenes.plan import LONGEST_TITLE
from ripples.scenes.pool.scene import Pool
from ripples.scenes.writing import format_plan
from ripples.store import drafts
from ripples.ui_model import Button
from ripples.window.capture import Recording, picture_taker, save_handout, save_traces
from ripples.window.screens.edit import EditScreen
from ripples.window.screens.menu import MenuScreen
from ripples.window.screens.prompt import PromptScreen
from ripples.window.screens.results import ResultsScreen
from ripples.window.screens.screen import Screen

if TYPE_CHECKING:
    from PIL.Image import Image


class PlayScreen(Screen):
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
            case Command.NEW:
                workspace.start_afresh()
            case Command.SAVE:
                workspace.save()
            case Command.SAVE_AS:
                app.screens.append(PromptScreen(app, "Save as", "", self._save_as))
            case Command.DISCARD if drafts.is_draft(workspace.document.path):
                drafts.discard(workspace.document.path)
                workspace.start_afresh()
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
        if not 0 < len(name) <= LONGEST_TITLE:
            raise ValueError(f"It needs a name, of up to {LONGEST_TITLE} letters")
        self.app.tick([actions.Describe("title", name)], steps=0)
        self.app.workspace.save(name)

    def _copy(self, text: str) -> None:
        self.app.display.clipboard = text
        self.app.controls.say("Copied as text. Ctrl+V in any Ripples window opens it")


def load_photo(path: Path) -> "Image":
    """Pillow and its plug-ins are slow to import, so that too is for another thread."""
    from ripples.render.pool import photo

    return photo.load_photo(path)
