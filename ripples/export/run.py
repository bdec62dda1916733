"""Runs a scene with no window, and writes what the file's ending asks for."""

import math
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from ripples.clock import STEPS_PER_SECOND
from ripples.errors import UserError, quoted
from ripples.export.job import NUMBERS, SECONDS, Job
from ripples.export.playback import Playback, exactly
from ripples.scenes.checking import problems
from ripples.scenes.plan import Plan
from ripples.store.files import replacing

if TYPE_CHECKING:
    from PIL.Image import Image

COMPRESSION = 1  # the quickest level, as encoding is much of the time that a large picture takes
CURTAIN = Fraction(3, 2)  # seconds for which a recorded game runs on after its end
DISSOLVE = 1  # seconds at most, over which a loop's end turns into its start


def export(
    playback: Playback, path: Path, job: Job, inputs: Iterable[Path] = (), bar: bool = False
) -> None:
    """Write a file, unless it is one of the `inputs`. With `bar`, long work shows its progress."""
    for source in inputs:
        with suppress(OSError):  # the output need not exist yet
            if path.samefile(source):
                raise UserError(f"{quoted(path)} is also an input: write to another name")
    with replacing(path, keep_if_busy=True) as file:
        write(file, playback, job, bar)


def write(file: BinaryIO, playback: Playback, job: Job, bar: bool = False) -> None:
    """Run on from the playback's present time, and write what happens."""
    job.check()
    if job.kind in NUMBERS:
        check_measurable(playback.plan, job.kind)
    times, lead_in = frame_times(playback, job)
    with closing(passing(playback, times, bar)) as moments:
        if job.kind in NUMBERS:
            from ripples.export.numbers import write_heights, write_traces

            heights = ((seconds, playback.heights()) for seconds in moments)
            if job.kind == ".npy":
                write_heights(file, heights, len(times), playback.grid)
            else:
                write_traces(file, heights, playback.plan)
        else:
            if job.quality == "auto" and (job.kind == ".png" or playback.plan.at_sea):
                job = job._replace(quality="high")
            write_pictures(file, (playback.frame() for _ in moments), job, len(times), lead_in)


def write_pictures(
    file: BinaryIO, frames: Iterator[object], job: Job, count: int, lead_in: int
) -> None:
    from ripples.render.offscreen import Photographer

    photographer = Photographer(job.photo, job.quality)
    pictures: Iterator[Image] = (photographer.photograph(frame, job.pixels) for frame in frames)
    if job.caption:
        pictures = map(job.caption, pictures)
    if job.kind == ".png":
        (picture,) = pictures
        picture.save(file, "PNG", compress_level=COMPRESSION)
        return

    from ripples.export.clips import Shot, looped, write_clip

    if job.loop:
        pictures = looped(pictures, lead_in, count - lead_in)
    shots = (
        Shot(picture, Fraction(number, job.frame_rate), Fraction(number + 1, job.frame_rate))
        for number, picture in enumerate(pictures)
    )
    write_clip(file, job.kind, shots, job.max_mb)


def check_measurable(plan: Plan, kind: str) -> None:
    """A picture shows what is wrong with a scene, but numbers would only be wrong."""
    if kind == ".csv" and not plan.probe:
        raise UserError("traces come from probes, and this scene has no [[probe]]")
    if found := problems(plan):
        raise UserError(found[0])


def frame_times(playback: Playback, job: Job) -> tuple[list[Fraction], int]:
    """The time of each frame, and how many of those come before the clip, for a loop to end on."""
    now, fps = playback.seconds, job.frame_rate
    start = now + exactly(job.skip or 0)
    if job.seconds is None and playback.solution:
        rehearsal = Playback(playback.plan, solution=True)
        rehearsal.run_to_the_end()
        seconds = max(rehearsal.seconds + CURTAIN - start, Fraction(0))
    else:
        seconds = exactly(SECONDS if job.seconds is None else job.seconds)
    if job.kind == ".png":
        step = Fraction(round((start + seconds) * STEPS_PER_SECOND), STEPS_PER_SECOND)
        return [max(step, now)], 0
    frames = round(seconds * fps)
    if not frames:
        raise UserError(f"{float(seconds):g} seconds hold no frame at {fps} a second")
    lead_in = min(DISSOLVE * fps, frames // 3) if job.loop else 0
    if job.skip is None and not playback.solution:
        start += Fraction(lead_in, fps)  # so that the water is already moving in the lead-in
    return [max(start + Fraction(i + 1, fps), now) for i in range(-lead_in, frames)], lead_in


def passing(
    playback: Playback, times: list[Fraction], bar: bool
) -> Generator[Fraction, None, None]:
    """Yield each time once the playback has reached it."""
    from tqdm import tqdm

    with tqdm(
        total=math.ceil(times[-1] * STEPS_PER_SECOND) - playback.steps,
        bar_format="{percentage:3.0f}% {bar} {remaining} to go",
        delay=1,
        leave=False,
        disable=None if bar else True,  # None shows it only in a terminal
    ) as progress:
        for seconds in times:
            playback.run_to(seconds, progress.update)
            yield seconds
