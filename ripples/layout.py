"""Where the pool lies in a picture, and so which cell is under which pixel."""

from dataclasses import dataclass

from ripples.frame import Point, Size


@dataclass(frozen=True)
class Layout:
    """The pool as large as fits, centred, with square cells. Pixels count from the top left."""

    pixels: Size
    grid: Size

    @property
    def scale(self) -> float:
        """Pixels to a cell."""
        return min(self.pixels[0] / self.grid[0], self.pixels[1] / self.grid[1])

    def cell_at(self, pixel: Point) -> Point:
        x, y = (
            (at - pixels / 2) / self.scale + (cells - 1) / 2
            for at, pixels, cells in zip(pixel, self.pixels, self.grid, strict=True)
        )
        return x, y

    def pixel_at(self, cell: Point) -> Point:
        x, y = (
            (at - (cells - 1) / 2) * self.scale + pixels / 2
            for at, pixels, cells in zip(cell, self.pixels, self.grid, strict=True)
        )
        return x, y

    def scissor(self, box: tuple[float, float, float, float]) -> tuple[int, int, int, int]:
        """The pixels that show a box of cells, as OpenGL counts them: from the bottom left."""
        left, top, right, bottom = (
            min(max(round(at), 0), pixels)
            for at, pixels in zip(
                (*self.pixel_at(box[:2]), *self.pixel_at(box[2:])), self.pixels * 2, strict=True
            )
        )
        return left, self.pixels[1] - bottom, right - left, bottom - top

    def margins(self, inset: float) -> Size:
        """Whole pixels from the picture's sides and top to `inset` cells inside the pool."""
        x, y = (
            min(max(int((pixels - cells * self.scale) / 2 + inset * self.scale), 0), pixels // 2)
            for pixels, cells in zip(self.pixels, self.grid, strict=True)
        )
        return x, y
