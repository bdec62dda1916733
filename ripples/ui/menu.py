"""The menu on Tab: a shelf of scenes with a picture each. The ducks' shelf is the level map."""

import math
from collections.abc import Sequence

from slimgui import imgui

from ripples.commands import Command, Request
from ripples.ui.form import Form, width_of
from ripples.ui.theme import FAINT, WHITE
from ripples.ui.widgets import ink, lettering, sheet, shortened, stars, units, write
from ripples.ui_model import Button, Card, Menu


def show_menu(form: Form, menu: Menu) -> Request:
    """Return the button that the focus starts on."""
    width, height = pixels = imgui.get_io().display_size
    with sheet("menu", (0, 0), pixels, scrolls=False):
        form.cover()
        buttons = [*menu.tabs, Button("Close", Command.MENU)]
        imgui.set_cursor_screen_pos((round((width - width_of(buttons)) / 2), units(16)))
        form.rows(buttons, width)
        show_cards(form, menu.cards, units(64), (width, height - units(64 + 56)))
        for card in menu.cards:
            if card.request == form.focus:
                about = shortened(card.about, 1.8 * width)
                write(about, (width / 2, height - units(32)), (0.5, 0.5), room=width - units(30))
    return menu.current or next(tab.request for tab in menu.tabs if tab.on)


def show_cards(form: Form, cards: Sequence[Card], top: float, room: tuple[float, float]) -> None:
    """As many columns as give the largest pictures."""
    gap = units(12)
    caption = units(42 if any(card.stars is not None or card.note for card in cards) else 26)

    def card_width(columns: int) -> float:
        tallest = room[1] / math.ceil(len(cards) / columns) - gap - caption
        return min((room[0] - gap) / columns - gap, tallest * 16 / 9, units(400))

    if not cards:
        return
    columns = max(range(1, len(cards) + 1), key=card_width)
    width = max(card_width(columns), 2) // 1
    height = width * 9 // 16 + caption
    left = (room[0] - columns * (width + gap) + gap) // 2
    top += (room[1] - math.ceil(len(cards) / columns) * (height + gap) + gap) // 2
    for number, card in enumerate(cards):
        row, column = divmod(number, columns)
        imgui.set_cursor_screen_pos((left + column * (width + gap), top + row * (height + gap)))
        show_card(form, card, (width, height), caption)


def show_card(form: Form, card: Card, size: tuple[float, float], caption: float) -> None:
    draw, rounding = imgui.get_window_draw_list(), units(9)
    near, far = form.area(card.request, size, rounding)
    form.named[card.title] = near, far
    middle, foot = (near[0] + far[0]) / 2, far[1] - caption
    draw.add_rect_filled(near, far, ink(FAINT), rounding)
    if card.picture:
        corners = near, (far[0], foot), (0, 0), (1, 1)
        top_only = imgui.DrawFlags.ROUND_CORNERS_TOP
        draw.add_image_rounded(card.picture, *corners, ink(WHITE), rounding, top_only)
    else:
        write("...", (middle, (near[1] + foot) / 2), (0.5, 0.5), ink(WHITE, 0.5))
    with lettering(0.85):
        write(shortened(card.title, size[0] - units(6)), (middle, foot + units(13)), (0.5, 0.5))
        write(
            shortened(card.note, size[0] - units(6)),
            (middle, foot + units(31)),
            (0.5, 0.5),
            ink(WHITE, 0.65),
        )
    if card.stars is not None:
        stars(card.stars, (middle, foot + units(31)), units(7))
