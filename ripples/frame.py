"""What a scene hands to the picture and the controls: one moment, as plain data."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Size = tuple[int, int]  # width, height
Point = tuple[float, float]  # x to the right, y down


@dataclass(frozen=True)
class Frame:
    heights: NDArray[np.float32]  # (rows, columns)
    splashes: NDArray[np.float32]  # a row each: x, y, radius, and age from 0 to 1
    damping: float
    raining: bool
    stone_radius: float

    @property
    def grid(self) -> Size:
        rows, columns = self.heights.shape
        return columns, rows
