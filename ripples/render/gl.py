"""The few OpenGL idioms that every pass shares."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import moderngl

from ripples.data import SHADERS
from ripples.errors import UserError
from ripples.frame import Size, Table

NEEDS_OPENGL = "Ripples needs OpenGL 3.3: update the graphics driver"

# Ways to blend: premultiplied colours over what is there, plain colours over it, and adding to it.
OVER = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
PLAIN_OVER = moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA, *OVER
ADD = moderngl.ONE, moderngl.ONE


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
        if isinstance(value, moderngl.Texture | moderngl.TextureArray):
            value.use(unit)
            value = unit
        program[name] = value


def refill(buffer: moderngl.Buffer, data: bytes) -> None:
    """Replace a buffer's contents without waiting for draws that still use the old ones."""
    buffer.orphan(len(data))
    buffer.write(data)


@contextmanager
def blending(gl: moderngl.Context, how: tuple[int, ...] = OVER) -> Iterator[None]:
    gl.blend_func = how  # type: ignore[assignment]  # it takes four factors too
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


class Sprites:
    """A few triangles for each row of a table. The vertex shader tells them apart by number."""

    def __init__(
        self, gl: moderngl.Context, vertex: str, fragment: str, each: int = 6, **columns: int
    ) -> None:
        """`each` is the number of vertices to a row. `columns` names and sizes the inputs."""
        self._each, self._vertices = each, 0
        self._buffer = gl.buffer(reserve=4 * sum(columns.values()), dynamic=True)
        program = load_program(gl, vertex, fragment)
        used = {name: size for name, size in columns.items() if program.get(name, None)}
        layout = " ".join(f"{n}f" if name in used else f"{n}x4" for name, n in columns.items())
        self._mesh = gl.vertex_array(program, [(self._buffer, layout, *used)])

    def fill(self, rows: Table) -> None:
        self._vertices = self._each * len(rows)
        if self._vertices:
            refill(self._buffer, rows.repeat(self._each, axis=0).tobytes())  # beats instancing

    def draw(self, **uniforms: object) -> None:
        if self._vertices:
            set_uniforms(self._mesh.program, **uniforms)
            self._mesh.render(vertices=self._vertices)
