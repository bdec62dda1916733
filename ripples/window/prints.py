"""The darkroom's jobs. Each takes that process's own OpenGL context first."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import moderngl

from ripples.frame import Size
from ripples.render.gl import Target
from ripples.render.renderers import Renderers
from ripples.scenes.catalog import build
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan

if TYPE_CHECKING:
    from PIL.Image import Image

THUMBNAIL = (384, 216)
STEPS, MOST_CELL_STEPS = 360, 60_000_000  # before a thumbnail is taken; a large grid takes fewer

studio_of = cache(Renderers)


def thumbnail(gl: moderngl.Context, path: Path) -> bytes:
    """A scene after a few seconds of running, as the texels of a texture."""
    plan = read_plan(path)
    scene, (columns, rows) = build(plan), plan.water.grid
    steps = min(STEPS, MOST_CELL_STEPS // (columns * rows))
    for _ in range(steps // 6 if plan.is_level and not plan.source else steps):
        scene.step()
    target = Target(gl, THUMBNAIL, "f1")
    studio_of(gl).draw(scene.frame(), target.framebuffer, THUMBNAIL)
    return target.texture.read()


def rehearse(gl: moderngl.Context, plan: Plan) -> None:
    """Draw a scene as a window would, so that all that it needs is compiled."""
    gl.extra = None  # Mesa files a program differently once it has drawn with other filters
    Renderers(gl, quality="auto").photograph(build(plan).frame(), THUMBNAIL)


def photograph(gl: moderngl.Context, frame: object, pixels: Size) -> "Image":
    return studio_of(gl).photograph(frame, pixels)
