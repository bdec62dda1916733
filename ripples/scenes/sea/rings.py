"""Stones at sea. The pool's solver runs on small patches of water, which the waves carry."""

import math
from collections import deque

import numpy as np
from numpy.typing import NDArray

from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Point
from ripples.water.field import WaveField
from ripples.water.rebounds import Rebounds

SIDE = 128  # cells
MIDDLE = (SIDE - 1) / 2
MOST_PATCHES = 8
STONE_CELLS = 3.5  # a stone's radius, on the patch that it starts
INNER = 22  # cells from the middle, within which a later stone joins that patch
SLOWER = 4  # steps of the scene to one of the solver
LIFE = 4 * STEPS_PER_SECOND  # of a patch, after its last stone
REBOUNDS = {13: 0.9, 27: 0.7, 41: 0.45}  # solver steps later: a share of the stone's strength
STEEPEN, CREST_FOAM = 3.5, 1.5  # so that a ring shows among waves of its own size
TALLEST = 0.4  # m, which is under the lowest eye
FROTH_KEPT = 0.965  # by a solver step

_CELLS = np.arange(SIDE, dtype=np.float32)
_EDGE = np.clip((np.hypot(*np.meshgrid(_CELLS - MIDDLE, _CELLS - MIDDLE)) - 36) / 26, 0, 1)
SPONGE = 1 - 0.2 * _EDGE**3  # soaks up a ring before it can echo
WINDOW = 1 - _EDGE**2 * (3 - 2 * _EDGE)  # and what is left fades into the sea around


class Patch:
    """A square of water, berthed around `centre`, with cells of `cell` metres."""

    def __init__(self, centre: Point, cell: float) -> None:
        self.centre, self.cell = centre, cell
        self.field = WaveField(SIDE, SIDE, damping=0.996, stencil="round")
        self.idle = 0  # steps since its last stone
        self._steps = 0
        self._froth = np.zeros((SIDE, SIDE), np.float32)
        self._rebounds = Rebounds(self.field)

    def takes(self, berth: Point, radius: float) -> bool:
        near = math.dist(berth, self.centre) < INNER * self.cell
        return near and 0.75 < radius / self.cell / STONE_CELLS < 1.6

    def drop(self, berth: Point, radius: float, strength: float, rebounds: bool) -> None:
        (x, y), radius = self._cell_at(berth), radius / self.cell
        self.field.drop(x, y, radius, strength)
        self._rebounds.follow(x, y, radius, strength, REBOUNDS if rebounds else {})
        spread = [np.exp(-np.minimum(((_CELLS - at) / (1.7 * radius)) ** 2, 30)) for at in (y, x)]
        self._froth += np.float32(strength) * np.outer(*spread)
        self.idle = 0

    def step(self) -> None:
        self._steps, self.idle = self._steps + 1, self.idle + 1
        if self._steps % SLOWER == 0:
            self._rebounds.step()
            self.field.step()
            self.field.heights[...] *= SPONGE
            self._froth *= FROTH_KEPT

    def texels(self, blend: float) -> NDArray[np.float32]:
        """(SIDE, SIDE, 4): the height in metres, its slopes along x and z, and foam."""
        fade = WINDOW * np.float32(min(3 * (1 - self.idle / LIFE), 1))
        heights = self.field.heights_between((self._steps % SLOWER + blend) / SLOWER) * fade
        along_z, along_x = np.gradient(STEEPEN * heights)
        foam = self._froth * fade + np.clip(CREST_FOAM * heights, 0, 0.55)
        metres = np.clip(heights * self.cell, -TALLEST, TALLEST)
        return np.stack([metres, along_x, along_z, foam], axis=-1)

    def push(self, berth: Point) -> complex:
        """The energy flux −(∂h/∂t)·∇h at a berth, as x + iz. It points the way that a ring runs."""
        x, y = (round(at) for at in self._cell_at(berth))
        if not (0 < x < SIDE - 1 and 0 < y < SIDE - 1):
            return 0j
        now, before = self.field.heights, self.field.heights_between(0)
        slope = complex(now[y, x + 1] - now[y, x - 1], now[y + 1, x] - now[y - 1, x]) / 2
        return float(before[y, x] - now[y, x]) * slope

    def _cell_at(self, berth: Point) -> Point:
        x, z = ((at - mid) / self.cell + MIDDLE for at, mid in zip(berth, self.centre, strict=True))
        return x, z


class Rings:
    """The patches that still have rings in them. One too many takes the place of the oldest."""

    def __init__(self) -> None:
        self.patches: deque[Patch] = deque(maxlen=MOST_PATCHES)
        warm_up = Patch((0, 0), 1)  # compile the kernels now, not at the first click
        warm_up.drop((0, 0), 1, 1, rebounds=False)
        warm_up.field.step()

    def drop(self, berth: Point, radius: float, strength: float, rebounds: bool = True) -> None:
        patch = next((patch for patch in self.patches if patch.takes(berth, radius)), None)
        if patch is None:
            self.patches.append(patch := Patch(berth, radius / STONE_CELLS))
        patch.drop(berth, radius, strength, rebounds)

    def step(self) -> None:
        for patch in list(self.patches):
            patch.step()
            if patch.idle >= LIFE:
                self.patches.remove(patch)
