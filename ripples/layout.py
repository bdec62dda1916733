"""Where the pool lies in a picture, and so which cell is under which pixel."""

import math

from msgspec import Struct

from ripples.frame import Point, Size

Rectangle = tuple[int, int, int, int]  # as OpenGL counts pixels: left, bottom, width, height
USUAL_CELLS = 240 * 135


def unit_of(grid: Size) -> float:
    """Cells to a unit, which is a cell of the usual grid.

    Tiles, koi and the breeze are measured in units, so that they look the same on any grid.
    """
    return max(math.sqrt(grid[0] * grid[1] / USUAL_CELLS), max(grid) / 600)


class Layout(Struct, frozen=True):
    """The pool as large as fits, centred, with square cells. Pixels count from the top left."""

    pixels: Size
    grid: Size
    margins: tuple[int, int] = (0, 0)  # pixels to keep free above and below the pool

    @property
    def room(self) -> Size:
        return self.pixels[0], max(self.pixels[1] - sum(self.margins), 1)

    @property
    def scale(self) -> float:
        """Pixels to a cell."""
        return min(self.room[0] / self.grid[0], self.room[1] / self.grid[1])

    def cell_at(self, pixel: Point) -> Point:
        scale, axes = self.scale, zip(pixel, self.room, self.grid, strict=True)
        x, y = ((at - pixels / 2) / scale + (cells - 1) / 2 for at, pixels, cells in axes)
        return x, y - self.margins[0] / scale

    def pixel_at(self, cell: Point) -> Point:
        scale, axes = self.scale, zip(cell, self.room, self.grid, strict=True)
        x, y = ((at - (cells - 1) / 2) * scale + pixels / 2 for at, pixels, cells in axes)
        return x, y + self.margins[0]

    def scissor(self, box: tuple[float, float, float, float]) -> Rectangle:
        """The pixels that show a box of cells."""
        sides = zip(
            (*self.pixel_at(box[:2]), *self.pixel_at(box[2:])), self.pixels * 2, strict=True
        )
        left, top, right, bottom = (round(min(max(at, 0), pixels)) for at, pixels in sides)
        return left, self.pixels[1] - bottom, max(right - left, 0), max(bottom - top, 0)
