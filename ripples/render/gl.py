"""The few OpenGL idioms that every pass shares."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

import moderngl
import numpy as np

from ripples.errors import UserError
from ripples.frame import Size, Table
from ripples.render.glsl import source

Sources = tuple[str, str]  # of a vertex shader and a fragment shader
Uniforms = Mapping[str, object]
Texture = moderngl.Texture | moderngl.TextureArray

NEEDS_OPENGL = "Ripples needs OpenGL 3.3: update the graphics driver"

# Ways to blend: premultiplied colours over what is there, plain colours over it, and adding to it.
OVER = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
PLAIN_OVER = moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA, *OVER
ADD = moderngl.ONE, moderngl.ONE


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


class Program:
    """Two linked shaders. A uniform is sent only when its value has changed."""

    def __init__(self, linked: moderngl.Program) -> None:
        self.linked = linked
        self._uniforms: dict[str, Any] = {
            name: linked[name] for name in linked if isinstance(linked[name], moderngl.Uniform)
        }
        self._sent: dict[str, bytes] = {}

    def send(self, values: Uniforms) -> None:
        """Take the values that the shaders use, and bind the textures among them."""
        units = count()
        for name, uniform in self._uniforms.items():
            if (value := values.get(name)) is None:
                continue
            if isinstance(value, Texture):
                value.use(unit := next(units))
                value = unit
            data = np.asarray(value, "i4" if uniform.fmt.endswith("i") else "f4").tobytes()
            if self._sent.get(name) != data:
                self._sent[name] = data
                uniform.write(data[: uniform.array_length * uniform.element_size])  # may be trimmed


def program(gl: moderngl.Context, sources: Sources) -> Program:
    """A context compiles each program once, for all who draw with it."""
    programs: dict[Sources, Program] = gl.extra or {}
    if sources not in programs:
        programs[sources], gl.extra = Program(gl.program(*sources)), programs
    return programs[sources]


class Drawing:
    """A program and its vertices."""

    def __init__(
        self,
        gl: moderngl.Context,
        sources: Sources,
        content: Sequence[tuple[Any, ...]] = (),
        indices: moderngl.Buffer | None = None,
        index_size: int = 4,
    ) -> None:
        self._program = program(gl, sources)
        self._vertices = gl.vertex_array(self._program.linked, content, indices, index_size)

    def draw(self, values: Uniforms, vertices: int, instances: int = 1, first: int = 0) -> None:
        self._program.send(values)
        self._vertices.render(vertices=vertices, first=first, instances=instances)


class Pass:
    """A fragment shader that runs over the whole viewport."""

    def __init__(self, gl: moderngl.Context, fragment: str, vertex: str = "cover.vert") -> None:
        self._triangle = Drawing(gl, (source(vertex), source(fragment)))

    def draw(self, into: moderngl.Framebuffer, **uniforms: object) -> None:
        into.use()
        self._triangle.draw(uniforms, 3)


class Sprites:
    """A few triangles for each row of a table. The vertex shader tells them apart by number."""

    def __init__(
        self, gl: moderngl.Context, vertex: str, fragment: str, each: int = 6, **columns: int
    ) -> None:
        """`each` is the number of vertices to a row. `columns` names and sizes the inputs."""
        self._each, self._vertices = each, 0
        self._buffer = gl.buffer(reserve=4 * sum(columns.values()), dynamic=True)
        sources = source(vertex), source(fragment)
        used = [name for name in columns if name in program(gl, sources).linked]
        layout = " ".join(f"{n}f" if name in used else f"{n}x4" for name, n in columns.items())
        self._mesh = Drawing(gl, sources, [(self._buffer, layout, *used)])

    def fill(self, rows: Table) -> None:
        self._vertices = self._each * len(rows)
        if self._vertices:
            refill(self._buffer, rows.repeat(self._each, axis=0).tobytes())  # beats instancing

    def draw(self, **uniforms: object) -> None:
        if self._vertices:
            self._mesh.draw(uniforms, self._vertices)
