"""The shapes that the controls are built from. Text is always shown exactly as given."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product

from slimgui import imgui

from ripples.frame import Point
from ripples.plotting import star_points
from ripples.ui.theme import HOVER, NAVY, RED, TEXT_SIZE, WHITE, YELLOW, Colour

STILL = imgui.WindowFlags.NO_TITLE_BAR | imgui.WindowFlags.NO_RESIZE | imgui.WindowFlags.NO_MOVE
UNSCROLLED = imgui.WindowFlags.NO_SCROLLBAR | imgui.WindowFlags.NO_SCROLL_WITH_MOUSE
SHEET = STILL | imgui.WindowFlags.NO_BRING_TO_FRONT_ON_FOCUS  # or a click would bury the notices
CARD = STILL | UNSCROLLED | imgui.WindowFlags.ALWAYS_AUTO_RESIZE


def units(length: float) -> float:
    """A length in whole pixels."""
    return round(length * imgui.get_style().font_scale_main)


def ink(colour: Colour, opacity: float = 1.0) -> int:
    """A colour for a draw list, faded along with its card."""
    return imgui.get_color_u32((*colour[:3], colour[3] * opacity))


@contextmanager
def lettering(size: float) -> Iterator[None]:
    """Letters this many times their usual size."""
    imgui.push_font(None, int(TEXT_SIZE * size + 0.3))
    yield
    imgui.pop_font()


@contextmanager
def card(
    name: str, at: Point, pivot: Point, opacity: float = 1.0, solid: bool = True
) -> Iterator[None]:
    """A rounded panel whose point `pivot` (0 to 1 each way) is at the pixel `at`."""
    imgui.push_style_var(imgui.StyleVar.ALPHA, opacity)
    imgui.set_next_window_pos(at, pivot=pivot)
    imgui.begin(name, flags=CARD if solid else CARD | imgui.WindowFlags.NO_INPUTS)
    yield
    imgui.end()
    imgui.pop_style_var()


@contextmanager
def sheet(name: str, at: Point, size: Point, scrolls: bool) -> Iterator[None]:
    """An opaque rectangle of a fixed size."""
    imgui.push_style_var(imgui.StyleVar.WINDOW_ROUNDING, 0)
    imgui.push_style_color(imgui.Col.WINDOW_BG, NAVY)
    imgui.set_next_window_pos(at)
    imgui.set_next_window_size(size)
    imgui.begin(name, flags=SHEET if scrolls else SHEET | UNSCROLLED)
    yield
    imgui.end()
    imgui.pop_style_color()
    imgui.pop_style_var()


def write(text: str, at: Point, pivot: Point = (0, 0), colour: int = 0, room: float = 0) -> None:
    """Text whose point `pivot` is at a pixel, wrapped if it is wider than `room`."""
    if text:
        width, height = imgui.calc_text_size(text, wrap_width=room or -1)
        corner = round(at[0] - pivot[0] * width), round(at[1] - pivot[1] * height)
        font = imgui.get_font(), imgui.get_font_size()
        imgui.get_window_draw_list().add_text(*font, corner, colour or ink(WHITE), text, room)


def write_outlined(
    text: str, corner: Point, colour: Colour, edge: float, opacity: float = 1
) -> None:
    """Letters with a dark edge and no card, so that the water shows between them."""
    draw, (x, y), reach = imgui.get_background_draw_list(), corner, units(edge)
    for across, down in product((-reach, 0, reach), repeat=2):
        draw.add_text((x + across, y + down), ink(NAVY, opacity**3), text)
    draw.add_text(corner, ink(colour, opacity), text)


def label(text: str, room: float = 0, opacity: float = 1.0, above: float = 8) -> None:
    """Text as tall as a chip."""
    width, height = imgui.calc_text_size(text, wrap_width=room or -1)
    x, y = imgui.get_cursor_screen_pos()
    imgui.dummy((width + 2 * units(12), height + 2 * units(above)))
    write(text, (x + units(12), y + units(above)), colour=ink(WHITE, opacity), room=room)


def shortened(text: str, room: float) -> str:
    text = " ".join(text.split())
    if imgui.calc_text_size(text)[0] <= room:
        return text
    while text and imgui.calc_text_size(f"{text}...")[0] > room:
        text = text[:-1]
    return f"{text}..."


def stars(earned: int, centre: Point, radius: float) -> None:
    """Three in a row."""
    for place in range(3):
        points = star_points((centre[0] + (place - 1) * 2.15 * radius, centre[1]), radius)
        imgui.get_window_draw_list().add_concave_poly_filled(
            points, ink(YELLOW if place < earned else HOVER)
        )


def show_medal(centre: Point) -> None:
    draw, (x, y) = imgui.get_window_draw_list(), centre
    draw.add_triangle_filled(
        (x - units(9), y - units(24)), (x + units(9), y - units(24)), centre, ink(RED)
    )
    draw.add_circle_filled(centre, units(12), ink(NAVY))
    draw.add_circle_filled(centre, units(10.5), ink(YELLOW))
    draw.add_circle(centre, units(6.5), ink(NAVY, 0.5), thickness=max(units(1.5), 1))
