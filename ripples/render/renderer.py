"""What the window and the exporter may ask of any scene's renderer."""

from typing import Any, Protocol

import moderngl

from ripples.frame import Point, Size


class Renderer(Protocol):
    def draw(self, frame: Any, into: moderngl.Framebuffer, pixels: Size) -> None:
        """Paint every pixel, and leave blending, depth tests and culling off."""

    def point_at(self, pixel: Point, pixels: Size) -> Point:
        """A pixel, counted from the top left, in the units that the scene's actions use."""

    def pace(self, seconds: float, refresh_rate: float) -> None:
        """Hear how long the window's last frame took, and draw more or less finely to suit."""
