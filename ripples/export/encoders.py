"""Encodes GIF, WebP and MP4 a picture at a time, so that memory does not grow with a clip's length.

Pillow encodes each frame. Its own writers of animations keep every frame until the last, so the
containers are put together here. Delays are differences of rounded times, and so never drift.
"""

import struct
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from functools import partial
from importlib.util import find_spec
from io import BytesIO
from itertools import chain, pairwise, takewhile
from typing import BinaryIO, NamedTuple, TypeVar

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops

from ripples.errors import UserError

ENCODERS = 3  # threads
CLEAR = 255  # the transparent one of a GIF's 256 colours
BLOCK = 8  # pixels a side, in which a GIF's frames are compared
WEBP_QUALITY = 75
H264 = {"preset": "veryfast", "crf": "20"}  # a little finer than the default of 23
MP4_TICKS = 90_000  # a second, in the times of its frames

T = TypeVar("T")


class Shot(NamedTuple):
    picture: Image.Image
    start: Fraction  # seconds
    end: Fraction

    def delay(self, per_second: int) -> int:
        return round(self.end * per_second) - round(self.start * per_second)


def encoded(encode: Callable[[T], bytes], shots: Iterable[T]) -> Iterator[bytes]:
    """Encode a few shots at once, while the next is being drawn."""
    with ThreadPoolExecutor(ENCODERS) as threads:
        pending: deque[Future[bytes]] = deque()
        for shot in shots:
            pending.append(threads.submit(encode, shot))
            if len(pending) > ENCODERS:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def write_gif(file: BinaryIO, shots: Iterator[Shot]) -> None:
    def encode(pair: tuple[Shot, Shot]) -> bytes:
        last, shot = pair
        sample = shot.picture.resize((128, 72), Image.Resampling.NEAREST)
        colours = sample.quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1)
        frame = shot.picture.quantize(palette=colours, dither=Image.Dither.NONE)
        palette = bytes(frame.getpalette() or [])
        frame.putpalette(palette.ljust(768, b"\0"))  # a tiny one is left out
        if last is not shot:  # what is unchanged shows through, which saves bytes and flicker
            frame.paste(CLEAR, mask=unchanged(last.picture, shot.picture))
        parts = GifImagePlugin.getdata(
            frame,
            duration=10 * shot.delay(100),
            include_color_table=True,
            transparency=CLEAR,
            disposal=1,  # the frame stays, under the next
        )
        data = b"".join(parts)
        parts.clear()  # a class holds that list until the garbage is next collected
        return data

    first = next(shots)
    file.write(b"GIF89a" + struct.pack("<HHBBB", *first.picture.size, 0x70, 0, 0))
    file.write(b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00")  # loop for ever
    # Each shot comes with the one before it, and the first with itself.
    file.writelines(encoded(encode, pairwise(chain([first, first], shots))))
    file.write(b";")


def unchanged(last: Image.Image, picture: Image.Image) -> Image.Image:
    """A mask of the blocks that are the same in both. Scattered pixels would save no bytes."""
    changes = ImageChops.difference(last, picture).point(lambda change: 255 * (change > 0))
    same = ~np.asarray(changes.reduce(BLOCK)).any(axis=2)
    pixels = same.repeat(BLOCK, axis=0).repeat(BLOCK, axis=1)
    return Image.fromarray(pixels[: picture.height, : picture.width])


def write_webp(file: BinaryIO, shots: Iterator[Shot]) -> None:
    def chunk(name: bytes, *numbers: int, head: bytes = b"", tail: bytes = b"") -> bytes:
        body = head + b"".join(number.to_bytes(3, "little") for number in numbers) + tail
        return name + struct.pack("<I", len(body)) + body

    def encode(shot: Shot) -> bytes:
        still = BytesIO()
        shot.picture.save(still, "WEBP", quality=WEBP_QUALITY, method=1)
        return chunk(
            b"ANMF", 0, 0, *last_pixel, shot.delay(1000), tail=b"\2" + still.getvalue()[12:]
        )

    first = next(shots)
    last_pixel = [side - 1 for side in first.picture.size]
    file.write(b"RIFF....WEBP" + chunk(b"VP8X", *last_pixel, head=b"\2\0\0\0"))
    file.write(chunk(b"ANIM", head=bytes(6)))  # no background; loop for ever
    for frame in encoded(encode, chain([first], shots)):
        if file.tell() + len(frame) >= 2**32:
            raise UserError("a .webp file stops at 4 GB: ask for less, or write .mp4")
        file.write(frame)
    length = file.tell() - 8
    file.seek(4)
    file.write(struct.pack("<I", length))


def mp4_works() -> bool:
    """Whether the optional package that encodes MP4 is installed."""
    return find_spec("av") is not None


def write_mp4(file: BinaryIO, shots: Iterator[Shot]) -> None:
    if not mp4_works():
        # This Python's own path reaches it however it was installed. uv's have no pip in them.
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        how = (
            f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
        )
        raise UserError(f".mp4 needs the av package. Write .webp or .gif, or run: {how} av")
    import av

    first = next(shots)
    options = {"movflags": "faststart"}  # puts the index first, so that it plays as it downloads
    failures: list[OSError] = []
    cursor = partial(Cursor, file, failures)
    movie = av.open(cursor(), "w", "mp4", container_options=options, io_open=lambda *_: cursor())
    stream = movie.add_stream("h264", 1 / (first.end - first.start), H264)
    # Players want even sides, and take untagged colours differently by the picture's size.
    codec = stream.codec_context
    width, height = codec.width, codec.height = [n + n % 2 for n in first.picture.size]
    codec.colorspace = codec.color_primaries = codec.color_range = 1  # BT.709, studio range
    codec.color_trc = 13  # sRGB
    codec.time_base = tick = Fraction(1, MP4_TICKS)

    def encode(shot: Shot) -> None:
        frame = av.VideoFrame.from_image(shot.picture)
        frame.pts, frame.time_base = round(shot.start * MP4_TICKS), tick
        movie.mux(stream.encode(frame.reformat(width, height, "yuv420p", dst_colorspace="ITU709")))

    # Ctrl+C would be lost in a call from FFmpeg to the cursor, so those stay off the main thread.
    with ThreadPoolExecutor(1) as encoder:
        try:
            encoding = encoder.submit(encode, first)
            for shot in takewhile(lambda _: not failures, shots):
                encoding.result()
                encoding = encoder.submit(encode, shot)
            encoding.result()
            encoder.submit(lambda: movie.mux(stream.encode())).result()
        finally:
            closed = encoder.submit(movie.close)  # its failure must not hide an earlier one
    if failures:
        raise failures[0]
    closed.result()


class Cursor:
    """A place of one's own in a file. To move an MP4's index, FFmpeg reads ahead as it writes.

    It adds the disk's errors to `failures`, as PyAV would print all but the last that is raised.
    """

    def __init__(self, file: BinaryIO, failures: list[OSError]) -> None:
        self._file, self._failures, self._place = file, failures, 0

    def read(self, size: int) -> bytes:
        return self._do(self._file.read, size) or b""

    def write(self, data: bytes) -> int:
        self._do(self._file.write, data)
        return len(data)

    def seek(self, offset: int, whence: int = 0) -> int:
        self._do(self._file.seek, offset, whence)
        return self._place

    def tell(self) -> int:
        return self._place

    def close(self) -> None:
        """The file is its owner's to close."""

    def _do(self, method: Callable[..., T], *given: object) -> T | None:
        try:
            self._file.seek(self._place)
            result = method(*given)
            self._place = self._file.tell()
        except OSError as error:
            self._failures.append(error)
            return None
        return result


WRITERS = {".gif": write_gif, ".webp": write_webp, ".mp4": write_mp4}
