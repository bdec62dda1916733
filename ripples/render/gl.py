"""The few OpenGL idioms that every pass shares."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from types import MappingProxyType
from typing import Any

import moderngl
import numpy as np

from ripples.errors import UserError
from ripples.frame import Size, Table
from ripples.render.glsl import source
from ripples.render.uniforms import UniformError, declared, needed

Sources = tuple[str, str]  # of a vertex shader and a fragment shader
Uniforms = Mapping[str, object]
Texture = moderngl.Texture | moderngl.TextureArray

NEEDS_OPENGL = "Ripples needs OpenGL 3.3: update the graphics driver"
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
KEPT_PROGRAMS = 64  # each takes about 2 MB on a software renderer
NOTHING: Uniforms = MappingProxyType({})

# Ways to blend: premultiplied colours over what is there, plain colours over it, and adding to it.
OVER = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
PLAIN_OVER = moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA, *OVER
ADD = moderngl.ONE, moderngl.ONE


def is_software(gl: moderngl.Context) -> bool:
    """Whether the CPU does this context's drawing."""
    return any(name in gl.info["GL_RENDERER"].lower() for name in SOFTWARE_RENDERERS)


def with_defines(shader: str, defines: Mapping[str, object]) -> str:
    """A shader's text, with a `#define` for each of these after its `#version` line."""
    version, rest = shader.split("\n", 1)
    lines = [f"#define {name} {value}" for name, value in defines.items()]
    return "\n".join([version, *lines, rest])


def read_sources(vertex: str, fragment: str, defines: Mapping[str, object] = NOTHING) -> Sources:
    first, second = (with_defines(source(name, defines), defines) for name in (vertex, fragment))
    return first, second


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
    """Linked shaders, whose uniforms are checked against their text and sent when they change."""

    def __init__(self, linked: moderngl.Program, shaders: Sequence[str]) -> None:
        self.linked = linked
        self._declared = {name for shader in shaders for name in declared(shader)}
        self._needed = {name for shader in shaders for name in needed(shader)}
        self._active: dict[str, Any] = {  # those that the driver has not optimised out
            name: linked[name] for name in linked if isinstance(linked[name], moderngl.Uniform)
        }
        self._sent: dict[str, bytes] = {}

    def send(self, shared: Uniforms, own: Uniforms = NOTHING) -> None:
        """Set the uniforms for one draw, and bind the textures among them.

        `shared` serves many programs, so it may hold names that this one lacks. `own` may not, and
        overrides it. Between them they must hold every uniform that the shaders need.
        """
        if unknown := own.keys() - self._declared:
            raise UniformError(f"the shaders declare no {', '.join(sorted(unknown))}")
        if missing := [name for name in self._needed if name not in shared and name not in own]:
            raise UniformError(f"the shaders were not given {', '.join(sorted(missing))}")
        units = count()
        for name, uniform in self._active.items():
            if (value := own.get(name, shared.get(name))) is None:
                continue
            if isinstance(value, Texture):
                value.use(unit := next(units))
                value = unit
            data = np.asarray(value, "i4" if uniform.fmt.endswith("i") else "f4").tobytes()
            if self._sent.get(name) != data:
                self._sent[name] = data
                # A driver may drop the unused end of an array.
                uniform.write(data[: uniform.array_length * uniform.element_size])


def program(gl: moderngl.Context, sources: Sources) -> Program:
    """The program of these sources. A context keeps those last asked for, for all to share."""
    programs: dict[Sources, Program] = gl.extra or {}
    kept = programs.pop(sources, None)
    programs[sources] = kept or Program(gl.program(*sources), sources)
    gl.extra = dict(list(programs.items())[-KEPT_PROGRAMS:])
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

    def draw(
        self, shared: Uniforms, vertices: int, instances: int = 1, first: int = 0, **own: object
    ) -> None:
        self._program.send(shared, own)
        self._vertices.render(vertices=vertices, first=first, instances=instances)


class Pass:
    """A fragment shader that runs over the whole viewport."""

    def __init__(
        self,
        gl: moderngl.Context,
        fragment: str,
        vertex: str = "cover.vert",
        defines: Mapping[str, object] = NOTHING,
    ) -> None:
        self._triangle = Drawing(gl, read_sources(vertex, fragment, defines))

    def draw(
        self, into: moderngl.Framebuffer, shared: Uniforms = NOTHING, /, **own: object
    ) -> None:
        into.use()
        self._triangle.draw(shared, 3, 1, 0, **own)


class Sprites:
    """Draws a few triangles for each row of a table, which the vertex shader places."""

    def __init__(
        self,
        gl: moderngl.Context,
        vertex: str,
        fragment: str,
        each: int = 6,
        defines: Mapping[str, object] = NOTHING,
        **columns: int,
    ) -> None:
        """`each` is the number of vertices to a row. `columns` names and sizes the inputs."""
        self._each, self._vertices = each, 0
        self._buffer = gl.buffer(reserve=4 * sum(columns.values()), dynamic=True)
        sources = read_sources(vertex, fragment, defines)
        used = [name for name in columns if name in program(gl, sources).linked]
        layout = " ".join(f"{n}f" if name in used else f"{n}x4" for name, n in columns.items())
        self._mesh = Drawing(gl, sources, [(self._buffer, layout, *used)])

    def fill(self, rows: Table) -> None:
        self._vertices = self._each * len(rows)
        if self._vertices:
            # Repeating each row is faster than instancing on a software renderer.
            refill(self._buffer, rows.repeat(self._each, axis=0).tobytes())

    def draw(self, shared: Uniforms = NOTHING, /, **own: object) -> None:
        if self._vertices:
            self._mesh.draw(shared, self._vertices, 1, 0, **own)
