"""The sea's shader programs, each of which can be linked with either kind of waves."""

from collections.abc import Mapping, Sequence
from typing import Any

import moderngl

from ripples.render.gl import shader_source

Textures = Mapping[str, moderngl.Texture | moderngl.TextureArray]


class Drawing:
    """A program and its vertices. It sends a uniform only when the value has changed.

    `waves` names the file that defines what sea_waves.glsl declares. Each name in `without` is a
    `const bool` of the fragment shader to turn off: a software renderer runs both sides of a real
    branch, so the only way to spare it some work is to compile that out.
    """

    def __init__(
        self,
        gl: moderngl.Context,
        stages: tuple[str, str],
        waves: str | None = None,
        without: Sequence[str] = (),
        content: Sequence[tuple[Any, ...]] = (),
        triangles: moderngl.Buffer | None = None,
    ) -> None:
        vertex, fragment = (shader_source(stage) for stage in stages)
        for name in without:
            fragment = fragment.replace(f"const bool {name} = true", f"const bool {name} = false")
        if waves:
            vertex += shader_source(f"{waves}_move.glsl")
            fragment += shader_source(f"{waves}_face.glsl") if "Facet" in fragment else ""
        self.program = gl.program(vertex, fragment)
        self._vertices = gl.vertex_array(self.program, content, triangles)
        self._names = set(self.program)  # a driver may have optimised any away
        self._sent: dict[str, object] = {}

    def draw(self, uniforms: Mapping[str, object], vertices: int = -1, instances: int = 1) -> None:
        for name in self._names & uniforms.keys():
            if self._sent.get(name) != uniforms[name]:
                self.program[name] = self._sent[name] = uniforms[name]
        self._vertices.render(vertices=vertices, instances=instances)
