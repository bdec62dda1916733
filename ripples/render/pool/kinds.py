"""Paints any kind of thing, knowing only what its shader in shaders/pool/kinds/ declares."""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from ripples.data import SHADERS
from ripples.frame import Table
from ripples.render.gl import Sprites
from ripples.render.glsl import constants, file_text
from ripples.render.pool.canvas import Canvas

STROKE_COLUMNS = {"ends": 4, "stroke_size": 1, "first_data": 4, "more_data": 3, "run": 3}


class Traits(NamedTuple):
    """The constants of a kind's shader, with their defaults. thing.glsl says what each means."""

    reach: float = 0.0
    order: float = 0.0
    shadow: float = 0.0
    moves: float = False
    rocks: float = False
    sunk: float = False


@cache
def traits_of(name: str) -> Traits | None:
    """What the shader of that name declares, if there is one."""
    if not (SHADERS / (path := f"pool/kinds/{name}.frag")).is_file():
        return None
    declared = {key.lower(): value for key, value in constants(file_text(path)).items()}
    return Traits(**{key: declared[key] for key in Traits._fields if key in declared})


class Kind:
    """All the things of one name: patches over a layer, or else strokes."""

    def __init__(self, canvas: Canvas, name: str, traits: Traits, is_layer: bool) -> None:
        self._canvas, self._shader, self.traits = canvas, f"pool/kinds/{name}.frag", traits
        self._vertex = "pool/patch.vert" if is_layer else "pool/stroke.vert"
        self._columns = {"box": 4} if is_layer else STROKE_COLUMNS
        self._inputs: dict[str, object] = {}
        self._rows = np.zeros((0, 4), np.float32)

    def place(self, rows: Table, **inputs: object) -> None:
        self._rows, self._inputs = rows, {"reach": self.traits.reach, **inputs}

    def paint(self) -> None:
        """Paint the things on the picture, or on the floor if they are sunk."""
        self._draw(self._paint, on_floor=bool(self.traits.sunk))

    def cast_shadow(self) -> None:
        """Draw the share of the sun that they keep off, as alpha, on a map."""
        self._draw(self._shadow, on_floor=True)

    def erase(self, **inputs: object) -> None:
        """Copy the bare floor over all that they last put on it."""
        self._draw(self._eraser, on_floor=True, **inputs)

    @cached_property
    def _paint(self) -> Sprites:
        return self._sprites(self._shader, **{"ON_FLOOR": 1} if self.traits.sunk else {})

    @cached_property
    def _shadow(self) -> Sprites:
        return self._sprites(self._shader, CASTING=self.traits.shadow)

    @cached_property
    def _eraser(self) -> Sprites:
        return self._sprites("pool/bare_floor.frag")

    def _sprites(self, fragment: str, **defines: object) -> Sprites:
        gl, defines = self._canvas.gl, self._canvas.defines(**defines)
        return Sprites(gl, self._vertex, fragment, 6, defines, **self._columns)

    def _draw(self, sprites: Sprites, on_floor: bool, **inputs: object) -> None:
        sprites.fill(self._rows)
        shared = self._canvas.on_map if on_floor else self._canvas.on_picture
        sprites.draw(shared | self._inputs, **inputs)


def stroke_rows(strokes: Table) -> Table:
    """Strokes with all the columns of stroke.vert. A path is a run of segments that join."""
    rows = np.zeros((len(strokes), sum(STROKE_COLUMNS.values())), np.float32)
    rows[:, 4] = 1
    rows[:, : strokes.shape[1]] = strokes
    starts, ends = strokes[:, :2], strokes[:, 2:4]
    lengths = np.hypot(*(ends - starts).T)
    joined = np.append(False, (starts[1:] == ends[:-1]).all(axis=1))[: len(rows)] & (lengths > 0)
    travelled = lengths.cumsum() - lengths
    rows[:, -3] = travelled - np.maximum.accumulate(np.where(joined, 0, travelled))
    rows[:, -2], rows[:, -1] = joined, np.arange(len(rows))
    return rows
