"""P and G: pictures and clips of the scene, without the controls."""

from typing import TYPE_CHECKING

import moderngl

from ripples.frame import Frame, Size
from ripples.render.renderers import Renderers
from ripples.window.chores import Chores
from ripples.window.darkroom import Darkroom

if TYPE_CHECKING:
    from PIL.Image import Image

    from ripples.window.recording import Recording


class Camera:
    """Pillow is imported only when a key is pressed."""

    def __init__(self, gl: moderngl.Context, chores: Chores, darkroom: Darkroom) -> None:
        self._gl, self._chores, self._darkroom = gl, chores, darkroom
        self.recording: Recording | None = None

    @property
    def status(self) -> str:
        return f"Recording {self.recording.seconds:.0f} s. G stops" if self.recording else ""

    def take_picture(self, frame: object, pixels: Size, photo: "Image | None") -> None:
        self._chores.start(self._develop(frame, pixels, photo), "Saving a picture", "Not saved: ")

    def start_clip(self, frame: object, pixels: Size, photo: "Image | None") -> None:
        from ripples.window.recording import Recording

        self.recording = Recording(self._gl, pixels, self._chores)
        self.film(frame, photo, 0)

    def film(self, frame: object, photo: "Image | None", nanoseconds: int) -> None:
        if recording := self.recording:
            recording.advance(nanoseconds)
            recording.offer(frame, photo)
            if recording.over:
                self.stop_clip()

    def stop_clip(self) -> None:
        if self.recording:
            self.recording.stop()
            self.recording = None

    async def _develop(self, frame: object, pixels: Size, photo: "Image | None") -> str:
        """The sea is drawn far more finely than a window can afford, so the darkroom does that."""
        from ripples.window.prints import photograph

        if isinstance(frame, Frame):
            picture = Renderers(self._gl, photo).photograph(frame, pixels)
        else:
            picture = await self._darkroom.ask(photograph, frame, pixels)
        return await self._chores.aside(save_picture, picture)


def save_picture(picture: "Image") -> str:
    from ripples.store.files import creating
    from ripples.store.folders import picture_path

    with creating(picture_path(".png")) as (file, path):
        picture.save(file, "PNG")
    return f"Saved {path}"
