"""Where in a pool there is room for something that floats."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Point
from ripples.scenes.pool.terrain import Terrain

FAR_PLACES = 33_000  # to choose among, for a float that lies deep in a wall


class Room:
    """The open water of a terrain as it is now, for floats of one radius."""

    def __init__(self, terrain: Terrain, radius: float) -> None:
        self.clearance, self._radius = terrain.clearance(), radius

    def nearest(self, at: Point) -> Point:
        """This place if a float fits there, or else the nearest cell where one does."""
        rows, columns = self.clearance.shape
        x, y = min(max(at[0], 0), columns - 1), min(max(at[1], 0), rows - 1)
        if self.clearance[round(y), round(x)] >= self._radius - 1.5:
            return x, y
        for reach in (16, 64):
            left, top = max(round(x) - reach, 0), max(round(y) - reach, 0)
            around = self.clearance[top : round(y) + reach + 1, left : round(x) + reach + 1]
            down, across = np.nonzero(around >= self._radius)
            if down.size:
                across, down = across + left, down + top
                break
        else:
            down, across = self._everywhere
        if not down.size:
            return x, y
        best = (np.square(across - x) + np.square(down - y)).argmin()
        return across[best], down[best]

    @cached_property
    def _everywhere(self) -> tuple[NDArray[np.intp], ...]:
        """The rows and columns of cells with room, thinned out if there are many."""
        found = np.flatnonzero(self.clearance >= self._radius)
        return np.unravel_index(found[:: len(found) // FAR_PLACES + 1], self.clearance.shape)
