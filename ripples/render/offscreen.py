"""OpenGL with no window."""

import sys
from typing import Any

import moderngl

from ripples.errors import UserError
from ripples.render.gl import NEEDS_OPENGL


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
