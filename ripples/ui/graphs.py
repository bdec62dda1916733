"""The graphs of probes and rulers, on cards that can be dragged out of the way."""

from collections.abc import Sequence

import numpy as np
from slimgui import imgui

from ripples.frame import Point, Size
from ripples.hud import Graph
from ripples.palette import PROBES, Rgb
from ripples.plotting import plot
from ripples.ui.form import Form
from ripples.ui.widgets import card, ink, lettering, shortened, units, write

WIDTH, HEIGHT = 230, 112  # units


class ScreenPen:
    plain: Rgb = (0.8, 0.85, 0.92)

    def __init__(self) -> None:
        self.letters = imgui.get_font_size()

    def line(self, points: Sequence[Point] | np.ndarray, colour: Rgb, faint: bool = False) -> None:
        paint, thickness = ink((*colour, 0.25 if faint else 1)), 1 if faint else max(units(1.4), 1)
        path = np.ascontiguousarray(points, np.float32)
        imgui.get_window_draw_list().add_polyline(path, paint, imgui.DrawFlags.NONE, thickness)

    def text(self, text: str, at: Point, pivot: Point, colour: Rgb) -> None:
        write(text, at, pivot, ink((*colour, 1)))


class Graphs:
    def __init__(self) -> None:
        self._moved: dict[str, Point] = {}  # how far each has been dragged, in pixels

    def show(self, form: Form, graphs: Sequence[Graph], view: Size, top: float) -> None:
        """They start in columns from the top right corner, and never leave the view."""
        size = width, height = units(WIDTH), units(HEIGHT)
        rows = max(int((view[1] - top - units(70)) // (height + units(4))), 1)
        imgui.push_style_var(imgui.StyleVar.WINDOW_PADDING, (0, 0))
        imgui.push_style_var(imgui.StyleVar.WINDOW_ROUNDING, units(10))
        for number, graph in enumerate(graphs):
            (column, row), key = divmod(number, rows), f"graph {number}"
            home = view[0] - (column + 1) * (width + units(6)), top + row * (height + units(4))
            moved = self._moved.get(key, (0, 0))
            x, y = (max(min(home[a] + moved[a], view[a] - size[a]), 0) for a in (0, 1))
            with card(key, (x, y), (0, 0)), lettering(0.75):
                form.cover()
                form.named[graph.name] = (x, y), (x + width, y + height)
                imgui.invisible_button(key, size)
                if imgui.is_item_active() and not imgui.is_item_activated():
                    across, down = imgui.get_io().mouse_delta
                    self._moved[key] = x + across - home[0], y + down - home[1]
                colour = (1.0, 1.0, 1.0) if graph.colour is None else PROBES[graph.colour]
                named = graph._replace(name=shortened(graph.name, width / 2))
                pointer = imgui.get_mouse_pos() if imgui.is_item_hovered() else None
                plot(ScreenPen(), named, (x, y), size, colour, pointer)
        imgui.pop_style_var(2)
