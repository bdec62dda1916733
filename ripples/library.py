"""Any scene from Python: `ripples.load`, and the `Scene` that it returns."""

import datetime
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ripples.errors import UserError, quoted
from ripples.export import job as limits
from ripples.export.job import FPS, PIXELS, SECONDS, Job
from ripples.export.numbers import probe_names, probe_sampler
from ripples.export.playback import Playback, exactly
from ripples.export.run import check_measurable, export, frame_times
from ripples.frame import Size
from ripples.opening import find_scene, read_scene, revised
from ripples.render.pacing import QUALITIES, Quality
from ripples.scenes import catalog
from ripples.scenes.checking import problems
from ripples.scenes.thing import FAR

if TYPE_CHECKING:
    from PIL.Image import Image

    from ripples.render.offscreen import Photographer

FilePath = str | os.PathLike[str]


@contextmanager
def raising_value_errors() -> Iterator[None]:
    """What the command line prints as its one line, a caller gets as a ValueError."""
    try:
        yield
    except UserError as error:
        raise ValueError(str(error)) from None


def scene_names() -> list[str]:
    """The built-in scenes, any of which `load` takes."""
    return [*catalog.built_in(), catalog.DAILY]


@raising_value_errors()
def load(
    scene: FilePath = "pool",
    *,
    date: datetime.date | str | None = None,
    floor: FilePath | None = None,
    solution: bool = False,
    **keys: Any,
) -> "Scene":
    """Open a built-in scene by its name, or a scene file by its path.

    `keys` replace those of the file, such as `damping=0.999`, `wind=12` or
    `probe=[{"at": (60, 67)}]`. `walls` is an array of (rows, columns) or a picture, and `speed` an
    array. `floor` is a picture to put under the water. With `solution`, a level plays itself.
    `date` is the day of the "daily" level.
    """
    path = find_scene(str(as_path("scene", scene)))
    if date is not None:
        if scene != catalog.DAILY:
            raise ValueError(f"date is for the scene {catalog.DAILY!r}")
        path = catalog.daily(datetime.date.fromisoformat(str(date)))
    plan = revised(read_scene(path), **keys)
    photo = None
    if floor is not None:
        from ripples.render.pool.photo import load_photo

        if plan.at_sea:
            raise ValueError("floor is for pools, and this scene is at sea")
        photo = load_photo(as_path("floor", floor))
    for problem in problems(plan)[:1]:
        warnings.warn(problem, stacklevel=3)
    files = (
        file for file in (path, floor, keys.get("walls")) if isinstance(file, str | os.PathLike)
    )
    return Scene(Playback(plan, solution), photo, [Path(file).absolute() for file in files])


class Scene:
    """A running scene, from `ripples.load`. Time passes only in `run`, `trace` and `export`."""

    def __init__(self, playback: Playback, photo: "Image | None", inputs: list[Path]) -> None:
        self._playback, self._photo, self._inputs = playback, photo, inputs
        self._photographer: Photographer | None = None

    @property
    def seconds(self) -> float:
        """How long the scene has run."""
        return float(self._playback.seconds)

    @property
    def heights(self) -> NDArray[np.float32]:
        """A new array of (rows, columns): what `-o FILE.npy` holds at this time."""
        return self._playback.heights()

    @property
    def probes(self) -> dict[str, float]:
        """The height at each probe now, by its name."""
        plan = self._playback.plan
        return dict(zip(probe_names(plan), probe_sampler(plan)(self.heights).tolist(), strict=True))

    def drop(self, x: float, y: float) -> None:
        """Click there: in cells, or at sea in half heights of the picture from its middle."""
        self._playback.drop(number("x", x, -FAR, FAR), number("y", y, -FAR, FAR))

    def run(self, seconds: float) -> None:
        """Let that much time pass."""
        seconds = number("seconds", seconds, *limits.DURATIONS)
        self._playback.run_to(self._playback.seconds + exactly(seconds))

    @raising_value_errors()
    def trace(self, seconds: float = SECONDS, fps: int = 120) -> dict[str, NDArray[np.float64]]:
        """Run on, and return what `-o FILE.csv` holds: "seconds", and an array for each probe."""
        playback, plan = self._playback, self._playback.plan
        check_measurable(plan, ".csv")
        job = checked(Job(".csv", seconds=seconds, fps=fps))
        sample, rows = probe_sampler(plan), []
        for time in frame_times(playback, job)[0]:
            playback.run_to(time)
            rows.append([float(time) * plan.units.second, *sample(playback.heights())])
        return dict(zip(["seconds", *probe_names(plan)], np.array(rows).T, strict=True))

    @raising_value_errors()
    def picture(self, size: Size = PIXELS) -> "Image":
        """The scene as it is now, as a Pillow image of (width, height)."""
        from ripples.render.offscreen import Photographer

        size = picture_size(size)
        self._photographer = self._photographer or Photographer(self._photo)
        return self._photographer.photograph(self._playback.frame(), size)

    @raising_value_errors()
    def export(
        self,
        path: FilePath,
        seconds: float | None = None,
        *,
        size: Size = PIXELS,
        fps: int | None = None,
        skip: float | None = None,
        loop: bool = False,
        max_mb: float | None = None,
        quality: Quality = "auto",
    ) -> Path:
        """Run on, and write any kind of file that `-o` does, with the same options."""
        path = as_path("path", path)
        if (kind := path.suffix.lower()) not in FPS:
            raise ValueError(f"{quoted(path)} must end in one of {' '.join(FPS)}")
        job = Job(kind, size, seconds, fps, skip, bool(loop), max_mb, quality, self._photo)
        export(self._playback, path, checked(job), self._inputs)
        return path

    def __repr__(self) -> str:
        return f"<ripples.Scene {self._playback.plan.title or 'untitled'!r} at {self.seconds:g} s>"

    def _repr_png_(self) -> bytes | None:
        """The picture that a notebook shows. Where there is no OpenGL, it shows the repr."""
        try:
            self.picture().save(file := BytesIO(), "PNG")
        except ValueError:
            return None
        return file.getvalue()


def checked(job: Job) -> Job:
    """A job whose options are what the command line would accept."""
    spans = {"seconds": limits.DURATIONS, "skip": limits.DURATIONS, "max_mb": limits.MEGABYTES}
    for name, span in spans.items():
        if (value := getattr(job, name)) is not None:
            number(name, value, *span)
    if job.quality not in QUALITIES:
        raise ValueError(f"quality must be one of {', '.join(QUALITIES)}, not {job.quality!r}")
    fps = None if job.fps is None else whole_number("fps", job.fps, *limits.FRAME_RATES)
    return job._replace(pixels=picture_size(job.pixels), fps=fps)


def number(name: str, value: object, low: float, high: float) -> float:
    if not (isinstance(value, Real) and low <= float(value) <= high):
        raise ValueError(f"{name} must be a number from {low:g} to {high:g}, not {value!r}")
    return float(value)


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if not (isinstance(value, Integral) and low <= int(value) <= high):
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}")
    return int(value)


def picture_size(size: object) -> Size:
    if not (isinstance(size, Sequence) and len(size) == 2):
        raise ValueError(f"size must be (width, height), not {size!r}")
    width, height = (whole_number("each side of size", n, *limits.PICTURE_SIDES) for n in size)
    return width, height


def as_path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise ValueError(f"{name} must be text or a path, not {type(value).__name__}")
    return Path(value)
