"""The sea's shader programs, each of which can be linked with either kind of waves."""

from collections.abc import Mapping, Sequence
from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

from ripples.render.gl import refill, shader_source


def linked(
    stages: tuple[str, str], waves: str = "", without: Sequence[str] = ()
) -> tuple[str, str]:
    """The source of two stages, with the `move` and `face` that they declare for these waves.

    Each name in `without` is a `const bool` of the fragment shader to turn off. A software renderer
    runs both sides of a real branch, so the only way to spare it some work is to compile that out.
    """
    vertex, fragment = (shader_source(stage) for stage in stages)
    if "vec3 move(" in vertex:
        vertex += shader_source(f"{waves}_move.glsl")
    if "Facet face(" in fragment:
        fragment += shader_source(f"{waves}_face.glsl")
    for name in without:
        fragment = fragment.replace(f"const bool {name} = true", f"const bool {name} = false")
    return vertex, fragment


class Mesh:
    """Vertices and the triangles between them, which can be replaced while programs use them."""

    def __init__(self, gl: moderngl.Context) -> None:
        self.vertices, self.triangles = gl.buffer(reserve=64), gl.buffer(reserve=64)
        self.count = 0  # of the triangles' corners

    def fill(self, vertices: NDArray[np.float32], triangles: NDArray[np.uint32]) -> None:
        refill(self.vertices, vertices.tobytes())
        refill(self.triangles, triangles.tobytes())
        self.count = triangles.size


class Drawing:
    """A program and its vertices. It sends a uniform only when the value has changed."""

    def __init__(
        self,
        gl: moderngl.Context,
        sources: tuple[str, str],
        content: Sequence[tuple[Any, ...]] = (),
        triangles: moderngl.Buffer | None = None,
    ) -> None:
        self.program = gl.program(*sources)
        self._vertices = gl.vertex_array(self.program, content, triangles)
        self._uniforms: dict[str, Any] = {
            name: self.program[name]
            for name in self.program
            if isinstance(self.program[name], moderngl.Uniform)
        }
        self._sent: dict[str, bytes] = {}

    def draw(self, values: Mapping[str, object], vertices: int, instances: int = 1) -> None:
        for name, uniform in self._uniforms.items():
            data = np.asarray(values[name], "i4" if uniform.fmt.endswith("i") else "f4").tobytes()
            if self._sent.get(name) != data:
                self._sent[name] = data
                size = uniform.array_length * uniform.element_size  # a driver may trim an array
                uniform.write(data[:size])
        self._vertices.render(vertices=vertices, instances=instances)
