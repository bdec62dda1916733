"""Runs a scene with no window, and writes what the file's ending asks for."""

import math
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from ripples.actions import Choose
from ripples.clock import STEPS_PER_SECOND
from ripples.errors import UserError
from ripples.frame import Size
from ripples.scenes.catalog import build
from ripples.scenes.plan import Plan
from ripples.store.files import replacing

if TYPE_CHECKING:
    from PIL.Image import Image

COMPRESSION = 1  # the quickest level, as encoding is much of the time that a large picture takes


class Job(NamedTuple):
    plan: Plan
    path: Path
    pixels: Size
    seconds: float
    fps: int
    skip: float = 0.0  # seconds to run before the first frame
    solution: bool = False  # whether a level plays its recorded one
    photo: "Image | None" = None


def export(job: Job) -> None:
    kind = job.path.suffix.lower()
    if kind in (".npy", ".csv") and job.plan.at_sea:
        raise UserError(f"{kind} is for pools: write the sea as a picture or a clip")
    if kind == ".csv" and not job.plan.probe:
        raise UserError(".csv holds the probes' traces, and this scene has no [[probe]]")
    if kind == ".csv" and any(probe.misses(job.plan.water.grid) for probe in job.plan.probe):
        raise UserError("a probe lies outside the pool's {}×{} cells".format(*job.plan.water.grid))
    skip, seconds = (Fraction(str(amount)) for amount in (job.skip, job.seconds))
    if kind == ".png":
        times = [Fraction(round((skip + seconds) * STEPS_PER_SECOND), STEPS_PER_SECOND)]
    else:
        times = [skip + Fraction(i + 1, job.fps) for i in range(round(seconds * job.fps))]
    if not times:
        raise UserError(f"{job.seconds:g} seconds hold no frame at {job.fps} a second")
    with replacing(job.path) as file:
        if kind in (".npy", ".csv"):
            write_numbers(file, job, times)
        else:
            write_pictures(file, job, times)


def write_numbers(file: BinaryIO, job: Job, times: list[Fraction]) -> None:
    from ripples.export.numbers import write_heights, write_traces

    if job.path.suffix.lower() == ".npy":
        write_heights(file, moments(job, times), len(times), job.plan.water.grid)
    else:
        write_traces(file, moments(job, times), job.plan.probe, job.plan.water.grid)


def write_pictures(file: BinaryIO, job: Job, times: list[Fraction]) -> None:
    from ripples.render.offscreen import open_context
    from ripples.render.renderers import Renderers

    renderers = Renderers(open_context(), job.photo)
    pictures = (renderers.photograph(frame, job.pixels) for _, frame in moments(job, times))
    if (kind := job.path.suffix.lower()) == ".png":
        (picture,) = pictures
        picture.save(file, "PNG", compress_level=COMPRESSION)
    else:
        from ripples.export.clips import WRITERS, Shot

        shots = (
            Shot(picture, Fraction(number, job.fps), Fraction(number + 1, job.fps))
            for number, picture in enumerate(pictures)
        )
        WRITERS[kind](file, shots)


def moments(job: Job, times: list[Fraction]) -> Iterator[tuple[Fraction, Any]]:
    """The scene's frame at each time, which may fall between two steps."""
    from tqdm import tqdm

    scene, taken = build(job.plan), 0
    if job.solution:
        scene.apply(Choose("solution"))
    bar = "{percentage:3.0f}% {bar} {remaining} to go"
    total = math.ceil(times[-1] * STEPS_PER_SECOND)
    with tqdm(total=total, bar_format=bar, delay=1, leave=False, disable=None) as progress:
        for seconds in times:
            while taken < seconds * STEPS_PER_SECOND:
                scene.step()
                taken += 1
                progress.update()
            yield seconds, scene.frame(float(1 - taken + seconds * STEPS_PER_SECOND))
