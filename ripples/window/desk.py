"""Carries out requests: the window's own here, and the rest by handing them to the scene."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ripples.actions import Adjust, Browse, Choose, Command, Open, Request
from ripples.clock import Clock
from ripples.frame import Point, Size
from ripples.hud import Hud
from ripples.render.renderers import Renderers
from ripples.scenes import catalog
from ripples.scenes.scene import Scene
from ripples.scenes.warmup import warm_tools
from ripples.ui.controls import Controls
from ripples.ui_model import Button, Section, Slider
from ripples.window.camera import Camera
from ripples.window.chores import Chores
from ripples.window.darkroom import Darkroom
from ripples.window.display import Display
from ripples.window.memory import give_back_memory
from ripples.window.navigator import Launch, Navigator

if TYPE_CHECKING:
    from PIL.Image import Image

    from ripples.store.progress import Progress
    from ripples.window.awards import Awards
    from ripples.window.gallery import Gallery
    from ripples.window.speakers import Speakers

SPEEDS = (0.1, 4.0)


class Desk:
    """Progress, sound and the menu are each loaded when first needed, after the first picture."""

    def __init__(self, display: Display, controls: Controls, launch: Launch) -> None:
        self._display, self._controls, self._launch = display, controls, launch
        self.chores, self.clock = Chores(), Clock()
        self.darkroom = Darkroom(display.spare_context)
        self.camera = Camera(display.gl, self.chores, self.darkroom)
        self._navigator = Navigator(launch, self.chores, self.darkroom, self._arrived)
        self.stage = self._navigator.stage
        self.renderers = Renderers(display.gl, launch.photo, launch.quality)
        self.view: Size = (1, 1)  # the pixels that the scene is drawn in
        self.running, self.paused, self.menu_open = True, False, False

    @cached_property
    def progress(self) -> "Progress":
        from ripples.store.progress import Progress

        return Progress()

    @cached_property
    def _awards(self) -> "Awards":
        from ripples.window.awards import Awards

        return Awards(self.progress)

    @cached_property
    def speakers(self) -> "Speakers":
        from ripples.window.speakers import Speakers

        speakers = Speakers()
        speakers.muted = self._launch.mute or self.progress.muted
        return speakers

    @cached_property
    def gallery(self) -> "Gallery":
        from ripples.window.gallery import Gallery

        return Gallery(self._display.gl, self.progress, self.chores, self.darkroom)

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    def frame(self) -> Any:
        return self.scene.frame(1.0 if self.paused or self.menu_open else self.clock.blend)

    def catch_up(self) -> bool:
        """Move the chores on, and pass on sounds and messages. Returns whether anything changed."""
        self.speakers.play(self.scene.cues)
        self.scene.cues.clear()
        moved = self.chores.catch_up()
        if not (self.menu_open or self._navigator.changing):
            self.darkroom.dismiss()
        if not self.running:  # what is left to say goes to the terminal
            return False
        news = " ".join(dict.fromkeys([*self.chores.news(), *self.progress.news()]))
        self._controls.say(news)
        self._controls.wait_for(self.chores.waiting)
        return moved or bool(news)

    def notes(self, pointer: Point | None) -> Hud:
        notes = self.scene.notes(pointer)
        if self.stage.level:
            notes = notes._replace(earned=notes.earned and self.stage.as_made)
            notes = self._awards.judge(self.stage.level, notes)
        status = "    ".join(filter(None, [notes.status, self.camera.status]))
        return notes._replace(status=status)

    def panel(self) -> list[Section]:
        offers: list[Button | Slider] = [
            Slider("time", "Speed", self.clock.speed, *SPEEDS, "{:.1f} times", curve=2),
            Button("Pause", Command.PAUSE, self.paused),
            Button("One step", Command.STEP),
            Button("Restart", Command.RESTART),
            Button("Save", Command.SAVE),
            Button("Picture", Command.PICTURE),
            Button("Clip", Command.CLIP, bool(self.camera.recording)),
            Button("Mute", Command.MUTE, self.speakers.muted),
            Button("Full screen", Command.FULLSCREEN),
            Button("Close", Command.BACK),
            *[Button("Put the tiles back", Command.TILES)] * bool(self.renderers.photo),
        ]
        return [*self.scene.panel(), Section("Window", offers)]

    def close(self) -> None:
        """Finish what is being saved. The window is going, so messages go to the terminal."""
        self.camera.stop_clip()
        self._close_menu()
        self._navigator.stop()
        try:
            self.chores.start(self.stage.keep_work(insist=True))  # first, in case of another Ctrl+C
            self.chores.close()
        finally:
            self.darkroom.close()
            for line in self.chores.news():
                print(line)

    def obey(self, request: Request) -> None:
        controls, display, navigator = self._controls, self._display, self._navigator
        match request:
            case Command.PAUSE:
                self.paused = not self.paused
            case Command.STEP:
                self.paused = True
                self.scene.step()
            case Adjust("time", speed):
                self.clock.speed = round(speed, 1)
            case Command.RESTART:
                self.scene.restart()
                self.paused = False
            case Command.BACK | Command.CLOSE if navigator.call_off():
                controls.say("Not opened")
            case Command.MENU | Command.BACK | Command.CLOSE if self.menu_open:
                self._close_menu()
            case Command.MENU:
                self.menu_open = True
                self.gallery.browse(catalog.shelf_of(self.stage.document.path) or "pools")
            case Browse(shelf):
                self.gallery.browse(shelf)
            case Command.PANEL | Command.BACK | Command.CLOSE if controls.panel_open:
                controls.panel_open = False
                self.stage.apply(Choose("stone"))
            case Command.PANEL:
                controls.panel_open = True
                self._close_menu()
                self.stage.warm_up(warm_tools)
            case Open(path) if catalog.is_scene_file(path):
                navigator.open(path)
            case Open(path):
                self.chores.start(self._lay_floor(path), f"Opening {path.name}")
            case Command.TILES:
                self.renderers.photo = None
            case Command.NEXT if self.stage.next_level:
                navigator.open(self.stage.next_level)
            case Command.SAVE:
                self.chores.start(self.stage.save(), "Saving")
            case Command.PICTURE:
                self.camera.take_picture(self.frame(), self.view, self.renderers.photo)
            case Command.CLIP if self.camera.recording:
                self.camera.stop_clip()
            case Command.CLIP:
                self.camera.start_clip(self.frame(), self.view, self.renderers.photo)
            case Command.MUTE:
                self.speakers.muted = not self.speakers.muted
                self.progress.mute(self.speakers.muted)
                controls.say("Sound is off" if self.speakers.muted else "Sound is on")
            case Command.BACK if navigator.away:
                navigator.go_home()
            case Command.FULLSCREEN | Command.BACK if (
                display.fullscreen or request is Command.FULLSCREEN
            ):
                display.toggle_fullscreen()
            case Command.BACK | Command.QUIT:
                navigator.stop()
                self.chores.start(self._quit(), "Saving")
            case Command():
                pass
            case _:
                self.stage.apply(request)

    def _arrived(self) -> None:
        self.paused, self.clock.speed = False, 1.0
        self._close_menu()
        self._controls.wake()
        self.chores.submit(give_back_memory)

    async def _quit(self) -> None:
        await self.stage.keep_work()
        self.running = False

    def _close_menu(self) -> None:
        if self.menu_open:
            self.menu_open = False
            self.gallery.pause()

    async def _lay_floor(self, path: Path) -> str:
        self.renderers.photo = await self.chores.aside(load_photo, path)
        return f"{path.name} is now the floor of every pool"


def load_photo(path: Path) -> "Image":
    """Pillow and its plug-ins are slow to import, so that too is for another thread."""
    from ripples.render.pool import photo

    return photo.load_photo(path)
