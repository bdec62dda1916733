"""Runs a scene for a while and writes its last frame."""

from pathlib import Path

from ripples.clock import STEPS_PER_SECOND
from ripples.export.files import replacing
from ripples.frame import Size
from ripples.render.offscreen import open_context, photograph
from ripples.render.pool import PoolRenderer
from ripples.scenes.pool import Pool
from ripples.scenes.settings import Settings

COMPRESSION = 1  # the quickest level, as encoding is much of the time that a large picture takes


def export_picture(settings: Settings, path: Path, pixels: Size, seconds: float) -> None:
    with replacing(path) as file:
        gl = open_context()
        scene = Pool(settings)
        for _ in range(round(seconds * STEPS_PER_SECOND)):
            scene.step()
        picture = photograph(gl, PoolRenderer(gl), scene.frame(), pixels)
        picture.save(file, "PNG", compress_level=COMPRESSION)
