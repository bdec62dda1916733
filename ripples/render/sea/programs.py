"""The sea's shaders, each of which can be linked with either kind of waves."""

from collections.abc import Sequence

from ripples.render.gl import Sources
from ripples.render.glsl import source


def linked(vertex: str, fragment: str, waves: str = "", without: Sequence[str] = ()) -> Sources:
    """The source of two stages, with the `move` and `face` that they declare for these waves.

    Each name in `without` is a `const bool` of the fragment shader to turn off. A software renderer
    runs both sides of a real branch, so the only way to spare it some work is to compile that out.
    """
    vertex, fragment = source(f"sea/{vertex}.vert"), source(f"sea/{fragment}.frag")
    if "vec3 move(" in vertex:
        vertex += source(f"sea/{waves}_move.glsl")
    if "Facet face(" in fragment:
        fragment += source(f"sea/{waves}_face.glsl")
    for name in without:
        fragment = fragment.replace(f"const bool {name} = true", f"const bool {name} = false")
    return vertex, fragment
