"""The few OpenGL idioms that every pass shares."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import moderngl

from ripples.data import SHADERS
from ripples.errors import UserError
from ripples.frame import Size

NEEDS_OPENGL = "Ripples needs OpenGL 3.3: update the graphics driver"


def shader_source(name: str) -> str:
    """A file from shaders/, with each `#include "topic.glsl"` line replaced by that file."""
    text = (SHADERS / name).read_text(encoding="utf-8")
    return re.sub(r'^#include "(.+)"$', lambda found: shader_source(found[1]), text, flags=re.M)


def load_program(gl: moderngl.Context, vertex: str, fragment: str) -> moderngl.Program:
    return gl.program(shader_source(vertex), shader_source(fragment))


def set_uniforms(program: moderngl.Program, **values: object) -> None:
    """Set uniforms by name, binding textures as needed. A driver may have optimised any away."""
    for unit, (name, value) in enumerate(values.items()):
        if program.get(name, None) is None:
            continue
        if isinstance(value, moderngl.Texture):
            value.use(unit)
            value = unit
        program[name] = value


def refill(buffer: moderngl.Buffer, data: bytes) -> None:
    """Replace a buffer's contents without waiting for draws that still use the old ones."""
    buffer.orphan(len(data))
    buffer.write(data)


@contextmanager
def blending(gl: moderngl.Context) -> Iterator[None]:
    """Lay premultiplied colours over what is there."""
    gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
    gl.enable(moderngl.BLEND)
    yield
    gl.disable(moderngl.BLEND)


class Target:
    """A texture that one pass draws into and a later one reads."""

    def __init__(
        self, gl: moderngl.Context, size: Size, dtype: str, channels: int = 4, smooth: bool = False
    ) -> None:
        limit = gl.info["GL_MAX_TEXTURE_SIZE"]
        if max(size) > limit:
            raise UserError(f"this GPU stops at {limit} pixels a side: choose a smaller --size")
        self.texture = gl.texture(size, channels, dtype=dtype)
        self.texture.filter = (moderngl.LINEAR if smooth else moderngl.NEAREST,) * 2
        self.texture.repeat_x = self.texture.repeat_y = False
        self.framebuffer = gl.framebuffer([self.texture])


class Pass:
    """A fragment shader that runs over the whole viewport."""

    def __init__(self, gl: moderngl.Context, fragment: str, vertex: str = "cover.vert") -> None:
        self._triangle = gl.vertex_array(load_program(gl, vertex, fragment), [])

    def draw(self, into: moderngl.Framebuffer, **uniforms: object) -> None:
        into.use()
        set_uniforms(self._triangle.program, **uniforms)
        self._triangle.render(vertices=3)
