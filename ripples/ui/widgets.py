"""The pieces that the controls are built from: a floating card, a chip and a label."""

from collections.abc import Iterator
from contextlib import contextmanager

from slimgui import imgui

from ripples.frame import Point
from ripples.ui.theme import FAINT, HOVER, NAVY, TEXT_SIZE, WHITE, YELLOW, Colour

CARD = (
    imgui.WindowFlags.NO_DECORATION
    | imgui.WindowFlags.ALWAYS_AUTO_RESIZE
    | imgui.WindowFlags.NO_MOVE
    | imgui.WindowFlags.NO_SCROLL_WITH_MOUSE
)


def units(length: float) -> float:
    """A length in whole pixels."""
    return round(length * imgui.get_font_size() / TEXT_SIZE)


def ink(colour: Colour, opacity: float = 1.0) -> int:
    """A colour for a draw list, faded along with its card."""
    return imgui.get_color_u32((*colour[:3], colour[3] * opacity))


@contextmanager
def card(name: str, at: Point, pivot: Point, opacity: float, solid: bool = True) -> Iterator[None]:
    """A rounded panel whose point `pivot` (0 to 1 each way) is at the pixel `at`."""
    imgui.push_style_var(imgui.StyleVar.ALPHA, opacity)
    imgui.set_next_window_pos(at, pivot=pivot)
    imgui.begin(name, flags=CARD if solid else CARD | imgui.WindowFlags.NO_INPUTS)
    yield
    imgui.end()
    imgui.pop_style_var()


def chip(key: str, text: str, note: str = "", on: bool = False, width: float = 0) -> bool:
    """A button that shows its key, and is yellow while `on`. Returns whether it was clicked."""
    key_width, line = imgui.calc_text_size(key)
    height, gap = units(34), units(5)
    cap = max(height - 2 * gap, key_width + 3 * gap)
    text_x = cap + 2.4 * gap
    note_x = text_x + imgui.calc_text_size(f"{text} " if note else text)[0]
    natural = note_x + imgui.calc_text_size(note)[0] + 2.6 * gap
    clicked = imgui.invisible_button(key, (round(max(natural, units(width))), height))

    (left, top), far = imgui.get_item_rect_min(), imgui.get_item_rect_max()
    fill, letters = (YELLOW, NAVY) if on else (HOVER if imgui.is_item_hovered() else FAINT, WHITE)
    draw, y = imgui.get_window_draw_list(), top + (height - line) // 2
    draw.add_rect_filled((left, top), far, ink(fill), height / 2)
    cap_corners = (left + gap, top + gap), (left + gap + cap, top + height - gap)
    draw.add_rect_filled(*cap_corners, ink(letters, 0.16), height / 2)
    draw.add_text((left + gap + round((cap - key_width) / 2), y), ink(letters), key)
    draw.add_text((left + text_x, y), ink(letters), text)
    draw.add_text((left + note_x, y), ink(letters, 0.65), note)
    return clicked


def label(text: str) -> None:
    """Text as tall as a chip, wrapped to the window's width. It is shown exactly as given."""
    side, above = units(12), units(8)
    room = max(imgui.get_io().display_size[0] - 5 * side, 1)
    width, height = imgui.calc_text_size(text, wrap_width=room)
    x, y = imgui.get_cursor_screen_pos()
    imgui.dummy((width + 2 * side, height + 2 * above))
    imgui.get_window_draw_list().add_text(
        imgui.get_font(), imgui.get_font_size(), (x + side, y + above), ink(WHITE), text, room
    )
