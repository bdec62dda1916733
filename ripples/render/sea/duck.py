"""A rubber duck, modelled as a few lumps. It faces along x, and y = 0 is its waterline."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ripples.render.sea.quadtree import grid
from ripples.sea.dispersion import Floats

Triple = tuple[float, float, float]

YELLOW, ORANGE = (1.0, 0.62, 0.012), (1.0, 0.16, 0.008)
BLACK, WHITE = (0.005, 0.005, 0.008), (1.0, 1.0, 1.0)


class Lump(NamedTuple):
    """An ellipsoid, in metres. Its rear may taper, and either end may curl upwards."""

    centre: Triple
    radii: Triple
    colour: Triple
    taper: float = 0.0
    curl: tuple[float, float] = (0.0, 0.0)  # the rear, and the front


LUMPS = (
    Lump((-0.08, 0.11, 0), (0.68, 0.35, 0.47), YELLOW, taper=0.35, curl=(0.45, 0)),  # body
    Lump((0.27, 0.62, 0), (0.31, 0.3, 0.29), YELLOW),  # head
    Lump((0.56, 0.565, 0), (0.19, 0.05, 0.16), ORANGE, curl=(0.04, 0.045)),  # the beak, smiling
    Lump((0.53, 0.505, 0), (0.16, 0.04, 0.125), ORANGE, curl=(0.05, 0)),
    *(
        lump
        for side in (-1, 1)
        for lump in (
            Lump((-0.08, 0.22, 0.37 * side), (0.36, 0.17, 0.12), YELLOW, 0.45, (0.16, 0)),  # wing
            Lump((0.44, 0.71, 0.15 * side), (0.072, 0.088, 0.068), BLACK),  # eye
            Lump((0.478, 0.755, 0.178 * side), (0.016, 0.018, 0.016), WHITE),  # and its twinkle
        )
    ),
)


def duck_mesh(quads: int) -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """A position, a normal and a colour for each vertex, and the triangles of that grid."""
    lattice, triangles = grid(quads)
    around, along = lattice.reshape(-1, 2).T / quads * [[2 * np.pi], [0.998 * np.pi]] + 0.003
    vertices = []
    for lump in LUMPS:
        at = _skin(lump, around, along)
        ahead, aside = _skin(lump, around, along + 1e-4), _skin(lump, around + 1e-4, along)
        normal = np.cross(ahead - at, aside - at)
        normal /= np.linalg.norm(normal, axis=1, keepdims=True)
        vertices.append(np.hstack([at, normal, np.broadcast_to(lump.colour, at.shape)]))
    firsts = len(around) * np.arange(len(LUMPS), dtype=np.uint32)
    return np.array(vertices, np.float32), np.add.outer(firsts, triangles)


def _skin(lump: Lump, around: Floats, along: Floats) -> Floats:
    x = np.cos(along)
    rear, front = np.minimum(x, 0), np.maximum(x, 0)
    girth = np.sin(along) * (1 - lump.taper * rear**2)
    at: Floats = np.column_stack([x, girth * np.cos(around), girth * np.sin(around)]) * lump.radii
    at[:, 1] += lump.curl[0] * rear**4 + lump.curl[1] * front**2
    return at + lump.centre
