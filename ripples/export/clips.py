"""Writes pictures as a looping clip, one at a time, so that memory does not grow with its length.

Pillow encodes each frame. Its own writers of animations keep every frame until the last, so the
containers are put together here. Delays are differences of rounded times, and so never drift.
"""

import struct
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from io import BytesIO
from itertools import chain
from typing import BinaryIO, NamedTuple

from PIL import GifImagePlugin, Image

from ripples.errors import UserError

ENCODERS = 3  # threads
WEBP_QUALITY = 75


class Shot(NamedTuple):
    picture: Image.Image
    start: Fraction  # seconds
    end: Fraction

    def delay(self, per_second: int) -> int:
        return round(self.end * per_second) - round(self.start * per_second)


def encoded(encode: Callable[[Shot], bytes], shots: Iterable[Shot]) -> Iterator[bytes]:
    """Encode a few shots at once, while the next is being drawn."""
    with ThreadPoolExecutor(ENCODERS) as threads:
        pending: deque[Future[bytes]] = deque()
        for shot in shots:
            pending.append(threads.submit(encode, shot))
            if len(pending) > ENCODERS:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def write_gif(file: BinaryIO, shots: Iterator[Shot]) -> None:
    def encode(shot: Shot) -> bytes:
        sample = shot.picture.resize((128, 72), Image.Resampling.NEAREST)
        colours = sample.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
        frame = shot.picture.quantize(palette=colours, dither=Image.Dither.NONE)
        palette = bytes(frame.getpalette() or [])
        frame.putpalette(palette.ljust(768, b"\0"))  # a tiny one is left out
        parts = GifImagePlugin.getdata(
            frame, duration=10 * shot.delay(100), include_color_table=True
        )
        data = b"".join(parts)
        parts.clear()  # a class holds that list until the garbage is next collected
        return data

    first = next(shots)
    file.write(b"GIF89a" + struct.pack("<HHBBB", *first.picture.size, 0x70, 0, 0))
    file.write(b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00")  # loop for ever
    file.writelines(encoded(encode, chain([first], shots)))
    file.write(b";")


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


def write_mp4(file: BinaryIO, shots: Iterator[Shot]) -> None:
    try:
        import av
    except ImportError as error:
        how = "'uv sync --extra mp4' or 'pip install \".[mp4]\"' in the clone, or 'pip install av'"
        raise UserError(f".mp4 needs the av package: run {how}") from error

    first = next(shots)
    with av.open(file.name, "w", "mp4") as movie:
        stream = movie.add_stream("h264", 1 / (first.end - first.start), {"preset": "veryfast"})
        # Players want even sides, and take untagged colours differently by the picture's size.
        codec = stream.codec_context
        width, height = codec.width, codec.height = [n + n % 2 for n in first.picture.size]
        codec.colorspace = codec.color_primaries = codec.color_range = 1  # BT.709, renderers range
        codec.color_trc = 13  # sRGB
        for shot in chain([first], shots):
            frame = av.VideoFrame.from_image(shot.picture)
            movie.mux(
                stream.encode(frame.reformat(width, height, "yuv420p", dst_colorspace="ITU709"))
            )
        movie.mux(stream.encode())


WRITERS = {".gif": write_gif, ".webp": write_webp, ".mp4": write_mp4}
