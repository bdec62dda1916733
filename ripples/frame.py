"""What the pool hands to its picture: one moment, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from ripples.scenery.frame import SceneryFrame

Size = tuple[int, int]  # width, height
Point = tuple[float, float]  # x to the right, y down
Table = NDArray[np.float32]


@dataclass(frozen=True)
class Frame:
    """Layers and strokes stay the same objects until they change, so a renderer can keep them."""

    seconds: float
    heights: Table  # (rows, columns)
    view: str
    look: str
    roughness: float  # the mean size of the curvature
    wavelength: float  # of the shortest waves that sources make; 0 with none
    intensity: Table | None  # the squared heights averaged over time, except in the water view
    open_edges: bool
    layers: Mapping[str, Table]  # by kind: distances or speeds, from the first cell to the last
    strokes: Mapping[str, Table]  # by kind, a row for each segment: x, y, x, y
    scenery: "SceneryFrame"
    ducks: Table  # a row each: x, y, heading, size, and the tilt's x and y
    wakes: Table | None  # the ducks' own ripples, which are seen but not felt

    @property
    def grid(self) -> Size:
        rows, columns = self.heights.shape
        return columns, rows
