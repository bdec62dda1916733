"""What an export is asked for, and the limits on that."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ripples.errors import UserError
from ripples.frame import Size
from ripples.render.pacing import Quality

if TYPE_CHECKING:
    from PIL.Image import Image

FPS = {".png": 1, ".gif": 25, ".webp": 30, ".mp4": 60, ".npy": 30, ".csv": 120}  # the defaults
CLIPS, NUMBERS = (".gif", ".webp", ".mp4"), (".npy", ".csv")
FASTEST = {".gif": 50, ".webp": 90}  # browsers slow down frames of 10 ms or less
PIXELS, SECONDS = (960, 540), 2.0  # the defaults
PICTURE_SIDES, FRAME_RATES, DURATIONS, MEGABYTES = (1, 8192), (1, 120), (0, 3600), (0.01, 4000)


class Job(NamedTuple):
    """The options of one export. A None is left to the kind of file and to the scene."""

    kind: str  # the file's ending, in lower case
    pixels: Size = PIXELS
    seconds: float | None = None
    fps: int | None = None
    skip: float | None = None  # seconds to run before the first frame
    loop: bool = False
    max_mb: float | None = None
    quality: Quality = "auto"
    photo: "Image | None" = None
    caption: "Callable[[Image], Image] | None" = None  # draws on each picture as it is taken

    @property
    def frame_rate(self) -> int:
        return self.fps or FPS[self.kind]

    def check(self) -> None:
        """Refuse options that do not suit the kind of file."""
        if self.fps and self.fps > FASTEST.get(self.kind, self.fps):
            raise UserError(
                f"a {self.kind} plays at true speed only up to {FASTEST[self.kind]} fps"
            )
        if (self.loop or self.max_mb) and self.kind not in CLIPS:
            wish = "loop" if self.loop else "be fitted to a size"
            raise UserError(f"only a clip can {wish}: write one of {' '.join(CLIPS)}")
