"""Colours the water. There are two ways, which share the light in water.glsl."""

import moderngl

from ripples.layout import Rectangle
from ripples.render.gl import Target
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.grades import Grade

GLARE_DETAIL = 1.0  # texels to a unit


class FullWater:
    """Works out the light at every pixel, and then adds the bloom and develops the picture."""

    def __init__(self, canvas: Canvas, grade: Grade) -> None:
        self._canvas = canvas
        self._light = Target(canvas.gl, canvas.layout.pixels, "f2", smooth=True)
        shrink = max(canvas.sharpest / GLARE_DETAIL, 1)
        width, height = (max(round(pixels / shrink), 1) for pixels in canvas.layout.pixels)
        self._glares = [Target(canvas.gl, (width, height), "f2", smooth=True) for _ in range(2)]
        self._glare_taps = min(round(shrink / 2 + 0.1), 8)
        self._floor_taps = 4 if grade.fine else 1

    def draw(self, into: moderngl.Framebuffer, wet: Rectangle) -> None:
        paint, light, (glare, spare) = self._canvas.paint_picture, self._light, self._glares
        paint("water", light.framebuffer, taps=self._floor_taps)
        paint("glare", glare.framebuffer, light=light.texture, taps=self._glare_taps)
        paint("blur", spare.framebuffer, picture=glare.texture, along=(1, 0))
        paint("blur", glare.framebuffer, picture=spare.texture, along=(0, 1))
        into.scissor = wet
        paint("develop", into, light=light.texture, glare=glare.texture)


class QuickWater:
    """Works out the light on a map, and leaves only the floor to be read at every pixel."""

    def __init__(self, canvas: Canvas, grade: Grade) -> None:
        self._canvas = canvas
        # Software filters a texture much faster if it repeats and its sides are powers of two. So
        # the map takes up only one corner of such a texture.
        width, height = canvas.map_size(grade.detail)
        whole = 1 << (width - 1).bit_length(), 1 << (height - 1).bit_length()
        self._sight = Target(canvas.gl, whole, "f4", smooth=True)
        self._sight.texture.repeat_x = self._sight.texture.repeat_y = True
        self._sight.framebuffer.viewport = (0, 0, width, height)
        left, top, right, bottom = canvas.map_span
        across, down = (right - left) * whole[0] / width, (bottom - top) * whole[1] / height
        self._span = left, top, left + across, top + down

    def draw(self, into: moderngl.Framebuffer, wet: Rectangle) -> None:
        self._canvas.paint_map("sight", self._sight.framebuffer)
        into.scissor = wet
        self._canvas.paint_picture(
            "water_quick", into, sight=self._sight.texture, map_span=self._span
        )
