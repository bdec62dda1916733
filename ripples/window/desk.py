"""Carries out requests: the window's own here, and the rest by handing them to the scene."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ripples.actions import Adjust, Browse, Choose, Command, Open, Request
from ripples.clock import Clock
from ripples.errors import UserError
from ripples.frame import Point, Size
from ripples.notes import Notes
from ripples.offers import Button, Section, Slider
from ripples.render.studio import Studio
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.scene import Scene
from ripples.ui.controls import Controls
from ripples.window.chores import Chores
from ripples.window.display import Display
from ripples.window.stage import Stage

if TYPE_CHECKING:
    from PIL.Image import Image

    from ripples.store.progress import Progress
    from ripples.window.awards import Awards
    from ripples.window.camera import Recording
    from ripples.window.gallery import Gallery
    from ripples.window.speakers import Speakers

SPEEDS = (0.1, 4.0)


class Desk:
    """Progress, sound and the menu are each loaded when first needed, after the first picture."""

    def __init__(
        self, display: Display, controls: Controls, plan: Plan, path: Path,
        photo: "Image | None", mute: bool,
    ) -> None:  # fmt: skip
        self._display, self._controls, self._start_muted = display, controls, mute
        self.stage, self.studio, self.clock = Stage(plan, path), Studio(display.gl, photo), Clock()
        self.view: Size = (1, 1)  # the pixels that the scene is drawn in
        self.running, self.paused, self.menu_open = True, False, False
        self._home = catalog.built_in()["pool"] if plan.is_level else path  # where Esc goes back to
        self._away = path != self._home
        self._chores = Chores()
        self._recording: Recording | None = None
        self._warm = False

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
        speakers.muted = self._start_muted or self.progress.muted
        return speakers

    @cached_property
    def gallery(self) -> "Gallery":
        from ripples.window.gallery import Gallery

        return Gallery(self._display.gl, self.progress)

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    @property
    def busy(self) -> bool:
        """Whether frames are wanted even though the scene rests."""
        return bool(self._recording) or (self.menu_open and self.gallery.busy)

    def frame(self) -> Any:
        return self.scene.frame(1.0 if self.paused or self.menu_open else self.clock.blend)

    def obey(self, request: Request) -> None:
        try:
            self._controls.say(self._carry_out(request) or "")
        except UserError as error:
            self._controls.say(str(error))

    def catch_up(self) -> bool:
        """Pass on sounds and messages. Returns whether there was a message."""
        self.speakers.play(self.scene.cues)
        self.scene.cues.clear()
        if not self.running:  # what is left to say goes to the terminal
            return False
        news = [line for line in (*self._chores.news(), *self.progress.news()) if line]
        self._controls.say(" ".join(news))
        return bool(news)

    def film(self, frame: object, nanoseconds: int) -> None:
        if recording := self._recording:
            recording.advance(nanoseconds)
            recording.offer(frame, self.studio.photo)
            if recording.over:
                self._toggle_clip()

    def notes(self, pointer: Point | None) -> Notes:
        notes = self.scene.notes(pointer)
        if self.stage.level:
            notes = self._awards.judge(self.stage.level, notes)
        recording = f"Recording {self._recording.seconds:.0f} s. G stops" if self._recording else ""
        status = "    ".join(filter(None, [notes.status, recording]))
        return notes._replace(status=status)

    def panel(self) -> list[Section]:
        offers: list[Button | Slider] = [
            Slider("time", "Speed", self.clock.speed, *SPEEDS, "{:.1f} times", curve=2),
            Button("Pause", Command.PAUSE, self.paused),
            Button("One step", Command.STEP),
            Button("Restart", Command.RESTART),
            Button("Save", Command.SAVE),
            Button("Picture", Command.PICTURE),
            Button("Clip", Command.CLIP, bool(self._recording)),
            Button("Mute", Command.MUTE, self.speakers.muted),
            Button("Full screen", Command.FULLSCREEN),
            Button("Close", Command.BACK),
            *[Button("Put the tiles back", Command.TILES)] * bool(self.studio.photo),
        ]
        return [*self.scene.panel(), Section("Window", offers)]

    def close(self) -> None:
        """Finish what is being saved. The window is going, so messages go to the terminal."""
        if self._recording:
            self._toggle_clip()
        if "gallery" in vars(self):
            self.gallery.close()
        for line in (self.stage.leave(insist=True), *self._chores.news(wait=True)):
            if line:
                print(line)

    def _carry_out(self, request: Request) -> str | None:
        """Returns anything that there is to say."""
        controls, display = self._controls, self._display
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
            case Command.MENU | Command.BACK | Command.CLOSE if self.menu_open:
                self.menu_open = False
            case Command.MENU:
                self.menu_open = True
                self.gallery.browse(catalog.shelf_of(self.stage.path) or "pools")
            case Browse(shelf):
                self.gallery.browse(shelf)
            case Command.PANEL | Command.BACK | Command.CLOSE if controls.panel_open:
                controls.panel_open = False
                self.scene.apply(Choose("stone"))
            case Command.PANEL:
                controls.panel_open, self.menu_open = True, False
                self._warm_up()
            case Open(path) if catalog.is_scene_file(path):
                return self._open(path)
            case Open(path):
                self._chores.add(partial(self._lay_floor, path))
            case Command.TILES:
                self.studio.photo = None
            case Command.NEXT if self.stage.next_level:
                return self._open(self.stage.next_level)
            case Command.SAVE:
                return self.stage.save()
            case Command.PICTURE:
                from ripples.window.camera import save_picture

                studio = Studio(display.gl, self.studio.photo)  # which no slow frame has coarsened
                picture = studio.photograph(self.frame(), self.view)
                self._chores.add(partial(save_picture, picture), "Not saved: ")
            case Command.CLIP:
                self._toggle_clip()
            case Command.MUTE:
                self.speakers.muted = not self.speakers.muted
                self.progress.mute(self.speakers.muted)
                return "Sound is off" if self.speakers.muted else "Sound is on"
            case Command.BACK if self._away:
                self._away = False  # even if that fails, so that a lost file traps nobody
                return self._open(self._home)
            case Command.FULLSCREEN | Command.BACK if (
                display.fullscreen or request is Command.FULLSCREEN
            ):
                display.toggle_fullscreen()
            case Command.BACK | Command.QUIT:
                message, self.running = self.stage.leave(), False
                self._chores.add(lambda: message)
            case Command():
                pass
            case _:
                self.scene.apply(request)
        return None

    def _open(self, path: Path) -> str:
        message, self._away = self.stage.open(path), path != self._home
        self.menu_open, self.paused, self.clock.speed = False, False, 1.0
        self._controls.wake()
        return message

    def _lay_floor(self, path: Path) -> str:
        from ripples.render.pool.photo import load_photo

        self.studio.photo = load_photo(path)
        return f"{path.name} is now the floor of every pool"

    def _toggle_clip(self) -> None:
        from ripples.window.camera import Recording

        if self._recording:
            self._recording.stop()
            self._recording = None
        else:
            self._recording = Recording(self._display.gl, self.view, self._chores)
            self._recording.offer(self.frame(), self.studio.photo)

    def _warm_up(self) -> None:
        """The tools are in sight, so have their kernels ready before one is used."""
        if not self._warm and not self.scene.plan.at_sea:
            self._warm = True
            self._chores.add(catalog.warm_up)
