"""The menu on Tab: a shelf of scenes with a picture each. The ducks' shelf is the level map."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from slimgui import imgui

from ripples.actions import Command, Request
from ripples.frame import Size
from ripples.ui.form import Form, width_of
from ripples.ui.theme import FAINT, WHITE
from ripples.ui.widgets import ink, lettering, sheet, shortened, stars, units, write
from ripples.ui_model import Button, Tile


class Menu(NamedTuple):
    shelves: list[Button]
    tiles: Sequence[Tile]
    current: Request | None  # where the focus starts


def show_menu(form: Form, menu: Menu, pixels: Size) -> None:
    width, height = pixels
    with sheet("menu", (0, 0), pixels, scrolls=False):
        form.cover()
        buttons = [*menu.shelves, Button("Close", Command.MENU)]
        imgui.set_cursor_screen_pos((round((width - width_of(buttons)) / 2), units(16)))
        form.row(buttons)
        show_tiles(form, menu.tiles, units(64), (width, height - units(64 + 56)))
        for tile in menu.tiles:
            if tile.request == form.focus:
                about = shortened(tile.about, 1.8 * width)
                write(about, (width / 2, height - units(32)), (0.5, 0.5), room=width - units(30))


def show_tiles(form: Form, tiles: Sequence[Tile], top: float, room: tuple[float, float]) -> None:
    """As many columns as give the largest pictures."""
    gap = units(12)
    caption = units(42 if any(tile.stars is not None for tile in tiles) else 26)

    def tile_width(columns: int) -> float:
        tallest = room[1] / math.ceil(len(tiles) / columns) - gap - caption
        return min((room[0] - gap) / columns - gap, tallest * 16 / 9, units(400))

    if not tiles:
        return
    columns = max(range(1, len(tiles) + 1), key=tile_width)
    width = max(tile_width(columns), 2) // 1
    height = width * 9 // 16 + caption
    left = (room[0] - columns * (width + gap) + gap) // 2
    top += (room[1] - math.ceil(len(tiles) / columns) * (height + gap) + gap) // 2
    for number, tile in enumerate(tiles):
        row, column = divmod(number, columns)
        imgui.set_cursor_screen_pos((left + column * (width + gap), top + row * (height + gap)))
        show_tile(form, tile, (width, height), caption)


def show_tile(form: Form, tile: Tile, size: tuple[float, float], caption: float) -> None:
    draw, rounding = imgui.get_window_draw_list(), units(9)
    near, far = form.area(tile.request, size, rounding)
    middle, foot = (near[0] + far[0]) / 2, far[1] - caption
    draw.add_rect_filled(near, far, ink(FAINT), rounding)
    if tile.picture:
        corners = near, (far[0], foot), (0, 1), (1, 0)
        top_only = imgui.DrawFlags.ROUND_CORNERS_TOP
        draw.add_image_rounded(tile.picture, *corners, ink(WHITE), rounding, top_only)
    else:
        write("...", (middle, (near[1] + foot) / 2), (0.5, 0.5), ink(WHITE, 0.5))
    with lettering(0.85):
        write(shortened(tile.title, size[0] - units(6)), (middle, foot + units(13)), (0.5, 0.5))
        write(tile.note, (middle, foot + units(31)), (0.5, 0.5), ink(WHITE, 0.65))
    if tile.stars is not None:
        stars(tile.stars, (middle, foot + units(31)), units(7))
