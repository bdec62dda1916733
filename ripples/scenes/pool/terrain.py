"""Lays a plan's walls, shallows and zones out on the grid, redoing only what an edit touched.

One field of distances for each kind gives the solver its mask, the ducks their collisions and the
shaders a smooth outline. Shallows have a field of speeds as well.
"""

import math
from collections.abc import Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Point, Size, Table
from ripples.scenes.kinds import KINDS
from ripples.scenes.plan import Plan
from ripples.scenes.thing import REACH, Thing
from ripples.water.shapes import EVERYWHERE, Box, Outline, overlap, union

BLANKS = {  # each layer's value far from any thing
    name: blank for kind in KINDS.values() for name, blank in kind.layers().items()
}
LAYERS = {  # the tables of the things in each
    name: [table for table, kind in KINDS.items() if name in kind.layers()] for name in BLANKS
}
SOLID = ("wall", "barrier")  # the layers that stop waves and ducks
FINE_CELLS = 300_000  # smaller grids are laid out at two samples to a cell


def detail_of(grid: Size) -> int:
    return 2 if grid[0] * grid[1] <= FINE_CELLS else 1


class Layer:
    """All the things of one kind. Its `values` are replaced at each change, never written to."""

    def __init__(self, grid: Size, name: str, blank: float) -> None:
        self._detail = detail_of(grid)
        self._name, self._blank = name, blank
        columns, rows = ((cells - 1) * self._detail + 1 for cells in grid)
        self.values = np.broadcast_to(np.float32(blank), (rows, columns))  # takes no memory
        self._things: Sequence[Thing] = ()
        self._base = self.values  # without the last thing, which may be still being drawn
        self._shapes: dict[Thing, tuple[Outline, Box]] = {}

    @property
    def cells(self) -> Table:
        """The values at cell centres."""
        return self.values[:: self._detail, :: self._detail]

    def value_at(self, x: float, y: float) -> float:
        row, column = (
            min(max(round(place * self._detail), 0), samples - 1)
            for place, samples in zip((y, x), self.values.shape, strict=True)
        )
        return float(self.values[row, column])

    def lay(self, things: Sequence[Thing]) -> bool:
        """Make these the layer's things. Returns whether anything changed."""
        if things == self._things:
            return False
        if things[:-1] != self._things[:-1]:
            self._lay_base(things[:-1])
        self._things, self.values = things, self._base.copy()
        self._stamp(self.values, things[-1], *shape_of(things[-1]))
        return True

    def _lay_base(self, things: Sequence[Thing]) -> None:
        old, self._base = self._shapes, np.require(self._base, requirements=["C", "W"])
        self._shapes = {thing: old.get(thing) or shape_of(thing) for thing in things}
        shapes = self._shapes | old
        changed = [shapes[thing][1] for thing in old.keys() ^ self._shapes.keys()]
        stale = union(changed or [EVERYWHERE])
        self._window(self._base, stale)[0].fill(self._blank)
        for thing in things:
            outline, box = self._shapes[thing]
            if overlap(box, stale):
                left, top = map(max, box[:2], stale[:2])
                right, bottom = map(min, box[2:], stale[2:])
                self._stamp(self._base, thing, outline, (left, top, right, bottom))

    def _stamp(self, values: Table, thing: Thing, outline: Outline, box: Box) -> None:
        window, corner = self._window(values, box)
        distances = outline.distances(*corner, window.shape, 1 / self._detail, thing.reach)
        thing.stamp(self._name, window, distances, (corner, 1 / self._detail))

    def _window(self, values: Table, box: Box) -> tuple[Table, Point]:
        """The samples within a box, and where the first of them is."""
        left, top, right, bottom = (
            math.ceil(min(max(side * self._detail, 0), samples))
            for side, samples in zip(box, self.values.shape[::-1] * 2, strict=True)
        )
        corner = left / self._detail, top / self._detail
        return values[top:bottom, left:right], corner


def shape_of(thing: Thing) -> tuple[Outline, Box]:
    """A thing's outline as it is laid, and the box beyond which it has no effect."""
    return thing.area, EVERYWHERE if thing.inverted else thing.area.box(REACH)


def things_in(plan: Plan, layer: str) -> list[Thing]:
    """All that a plan lays in a layer."""
    things = (thing for table in LAYERS[layer] for thing in getattr(plan, table))
    return [piece for thing in things for piece in thing.pieces(layer)]


class Terrain:
    """A layer for each kind of thing that the plan has."""

    def __init__(self, grid: Size) -> None:
        self._grid = grid
        self.layers: dict[str, Layer] = {}
        self._laid = Plan()

    def lay(self, plan: Plan) -> set[str]:
        """Follow the plan, and return the layers that changed."""
        changed, old, self._laid = set(), self._laid, plan
        for name, blank in BLANKS.items():
            if all(getattr(plan, table) is getattr(old, table) for table in LAYERS[name]):
                continue
            if things := things_in(plan, name):
                if name not in self.layers:
                    self.layers[name] = Layer(self._grid, name, blank)
                if self.layers[name].lay(things):
                    changed.add(name)
            elif self.layers.pop(name, None):
                changed.add(name)
        return changed

    def mask(self, *layers: str) -> NDArray[np.bool_] | None:
        """The cells that the things in these layers cover, if there are any."""
        masks = [self.layers[name].cells <= 0 for name in layers if name in self.layers]
        return reduce(np.logical_or, masks) if masks else None

    def covers(self, kind: str, x: float, y: float) -> bool:
        return kind in self.layers and self.layers[kind].value_at(x, y) <= 0

    def takes_stones(self, x: float, y: float) -> bool:
        """Whether a stone that falls here reaches the water."""
        inside = -0.5 <= x <= self._grid[0] - 0.5 and -0.5 <= y <= self._grid[1] - 0.5
        blocking = (name for name in self.layers if KINDS[LAYERS[name][0]].blocks_stones)
        return inside and not any(self.covers(name, x, y) for name in blocking)

    def clearance(self) -> Table:
        """Each cell's distance from the nearest wall or edge."""
        across, down = (np.arange(cells, dtype=np.float32) for cells in self._grid)
        room = np.minimum.outer(np.minimum(down, down[::-1]), np.minimum(across, across[::-1]))
        room -= 1.5  # the rim hangs over the water
        for name in self.layers.keys() & SOLID:
            np.minimum(room, self.layers[name].cells, out=room)
        return np.asarray(room)


def layout_work(plan: Plan) -> float:
    """About how many distances laying a plan out takes, at most."""
    columns, rows = plan.water.grid
    work = 0.0
    for thing in (thing for layer in LAYERS for thing in things_in(plan, layer)):
        outline, (left, top, right, bottom) = shape_of(thing)
        area = min(right - left, columns) * min(bottom - top, rows)
        rings = [outline, *map(Outline, outline.holes)]
        band, sides = 2 * (outline.radius + thing.reach), sum(len(ring.points) for ring in rings)
        work += area + min(sides * area, band * (sides * band + sum(r.length for r in rings)))
    return work * detail_of(plan.water.grid) ** 2
