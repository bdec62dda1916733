"""Pictures of a frame, with no window involved."""

import sys
from typing import Any

import moderngl
from PIL import Image

from ripples.errors import UserError
from ripples.frame import Frame, Size
from ripples.render.gl import NEEDS_OPENGL, Target
from ripples.render.pool import PoolRenderer


def open_context() -> moderngl.Context:
    """An OpenGL context that needs no display."""
    linux = sys.platform == "linux"  # where the default backend would connect to display :0
    settings: dict[str, Any] = {"backend": "egl"} if linux else {}
    try:
        gl = moderngl.create_context(330, standalone=True, **settings)
    except Exception as error:  # glcontext raises nothing narrower
        advice = ", or install Mesa's EGL (libegl1 and libgl1)" if linux else ""
        raise UserError(f"OpenGL did not start ({error}). {NEEDS_OPENGL}{advice}") from error
    gl.gc_mode = "auto"
    return gl


def photograph(
    gl: moderngl.Context, renderer: PoolRenderer, frame: Frame, pixels: Size
) -> Image.Image:
    target = Target(gl, pixels, "f1")
    renderer.draw(frame, target.framebuffer, pixels)
    bottom_up = target.framebuffer.read(components=4)
    return Image.frombytes("RGB", pixels, bottom_up, "raw", "RGBX", 0, -1)
