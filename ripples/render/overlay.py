"""Draws the triangles that Dear ImGui made for the controls."""

import ctypes
from collections.abc import Iterable

import moderngl
import numpy as np
from slimgui import imgui

from ripples.frame import Size
from ripples.render.gl import Drawing, Target, blending, refill
from ripples.render.glsl import source


class OverlayRenderer:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._vertices = gl.buffer(reserve=imgui.VERTEX_SIZE, dynamic=True)
        self._indices = gl.buffer(reserve=imgui.INDEX_SIZE, dynamic=True)
        self._mesh = Drawing(
            gl,
            (source("overlay.vert"), source("overlay.frag")),
            [(self._vertices, "2f 2f 4f1", "position", "atlas_position", "paint")],
            self._indices,
            imgui.INDEX_SIZE,
        )
        self._atlases: dict[int, moderngl.Texture] = {}

    def draw(
        self, into: moderngl.Framebuffer, pixels: Size, pictures: Iterable[moderngl.Texture] = ()
    ) -> None:
        """`pictures` are the textures that the controls name, besides their letters."""
        data = imgui.get_draw_data()
        for atlas in data.textures or ():
            self._keep_up(atlas)
        textures = self._atlases | {picture.glo: picture for picture in pictures}
        into.viewport = (0, 0, *pixels)
        into.use()
        with blending(self._gl):
            for batch in data.commands_lists:
                vertex_bytes = batch.vtx_buffer_size * imgui.VERTEX_SIZE
                index_bytes = batch.idx_buffer_size * imgui.INDEX_SIZE
                refill(self._vertices, ctypes.string_at(batch.vtx_buffer_data, vertex_bytes))
                refill(self._indices, ctypes.string_at(batch.idx_buffer_data, index_bytes))
                for command in batch.commands:
                    left, top, right, bottom = map(int, command.clip_rect)
                    width, height = max(right - left, 0), max(bottom - top, 0)
                    into.scissor = left, pixels[1] - bottom, width, height
                    values = {"atlas": textures[command.tex_ref.get_tex_id()], "pixels": pixels}
                    self._mesh.draw(values, command.elem_count, first=command.idx_offset)
        into.scissor = into.viewport

    def _keep_up(self, atlas: imgui.TextureData) -> None:
        """Mirror an atlas, which ImGui fills with glyphs as it meets new letters and sizes."""
        status = imgui.TextureStatus
        if atlas.status in (status.WANT_CREATE, status.WANT_UPDATES):
            # Letters sit on whole pixels, so their coverage alone will do, with no filtering.
            texture = Target(self._gl, (atlas.width, atlas.height), "f4", channels=1).texture
            texture.write(atlas.get_pixels()[3::4] / np.float32(255))
            texture.swizzle = "111R"
            self._atlases.pop(atlas.get_tex_id(), None)
            self._atlases[texture.glo] = texture
            atlas.set_tex_id(texture.glo)
            atlas.set_status(status.OK)
        elif atlas.status == status.WANT_DESTROY and atlas.unused_frames:
            del self._atlases[atlas.get_tex_id()]
            atlas.set_tex_id(0)
            atlas.set_status(status.DESTROYED)
