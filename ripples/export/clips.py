"""Makes clips that fit a number of megabytes, and clips whose end meets their start."""

import math
import os
from collections.abc import Iterator
from contextlib import closing
from fractions import Fraction
from io import BytesIO
from itertools import islice
from typing import BinaryIO

from PIL import Image

from ripples.errors import UserError
from ripples.export.encoders import WRITERS, Shot, mp4_works, write_gif
from ripples.store.files import nameless_file

__all__ = ["Shot", "looped", "mp4_works", "write_clip", "write_gif"]

MEGABYTE = 10**6
AIM = 0.95  # of the limit, as a clip's size can only be estimated
SMOOTH, SLOWEST = 24, 12  # frames a second
ROOMY, SMALLEST = 480, 32  # pixels on the longer side


class Reel:
    """Pictures that wait on the disk, to be seen again. They lose too little in JPEG to notice."""

    def __init__(self) -> None:
        self._file = nameless_file()
        self._places: list[tuple[int, int]] = []  # the offset and the length of each

    def append(self, picture: Image.Image) -> None:
        picture.save(packed := BytesIO(), "JPEG", quality=97, subsampling=0)
        self._places.append((self._file.seek(0, os.SEEK_END), self._file.write(packed.getvalue())))

    def __getitem__(self, number: int) -> Image.Image:
        offset, length = self._places[number]
        self._file.seek(offset)
        return Image.open(BytesIO(self._file.read(length)))

    def close(self) -> None:
        self._file.close()


def write_clip(
    file: BinaryIO, kind: str, shots: Iterator[Shot], max_mb: float | None = None
) -> None:
    """Encode shots as they come. A clip over `max_mb` is made again, with fewer frames and pixels.

    `kind` is ".gif", ".webp" or ".mp4". The file must be empty, and open for reading too.
    """
    if max_mb is None:
        WRITERS[kind](file, shots)
        return
    spans: list[tuple[Fraction, Fraction]] = []

    def kept() -> Iterator[Shot]:
        for shot in shots:
            reel.append(shot.picture)
            spans.append((shot.start, shot.end))
            yield shot

    with closing(Reel()) as reel:
        WRITERS[kind](file, kept())
        fps = float(len(spans) / (spans[-1][1] - spans[0][0]))
        share, longer = 1.0, max(reel[0].size)  # the share of all the pixels that is kept
        while (size := file.seek(0, os.SEEK_END)) > max_mb * MEGABYTE:
            share *= AIM * max_mb * MEGABYTE / size
            every, scale = economy(share, fps, longer)
            if scale * longer < min(SMALLEST, longer / 2):
                raise UserError(f"this clip cannot fit {max_mb:g} MB: allow more, or shorten it")
            file.seek(0)
            file.truncate()
            WRITERS[kind](file, thinned(reel, spans, every, scale))


def economy(share: float, fps: float, longer: int) -> tuple[int, float]:
    """How to keep only a share of a clip's pixels: one frame in so many, and a scale for those.

    Frames go first while the clip stays smooth, then size while it stays roomy, then frames again.
    """
    every = 1
    while share * (every + 1) <= 1:
        cramped = math.sqrt(share * every) * longer < ROOMY
        if fps / (every + 1) < (SLOWEST if cramped else SMOOTH):
            break
        every += 1
    return every, math.sqrt(share * every)


def thinned(
    reel: Reel, spans: list[tuple[Fraction, Fraction]], every: int, scale: float
) -> Iterator[Shot]:
    """One picture in `every`, shrunk, and each shown for as long as those that it stands for."""
    width, height = (max(round(side * scale), 1) for side in reel[0].size)
    for first in range(0, len(spans), every):
        group = spans[first : first + every]
        picture = reel[first].resize((width, height), Image.Resampling.HAMMING)
        yield Shot(picture, group[0][0], group[-1][1])


def looped(pictures: Iterator[Image.Image], lead_in: int, frames: int) -> Iterator[Image.Image]:
    """The `frames` pictures that follow the first `lead_in`, into which their end dissolves."""
    with closing(Reel()) as reel:
        for picture in islice(pictures, lead_in):
            reel.append(picture)
        yield from islice(pictures, frames - lead_in)
        for number, picture in enumerate(pictures):
            share = (number + 1) / lead_in
            yield Image.blend(picture, reel[number], share * share * (3 - 2 * share))
