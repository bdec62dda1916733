"""The home on Tab: shelves of scenes, with a picture each. The ducks' shelf is the level map."""

import math
from collections.abc import Sequence

from slimgui import imgui

from ripples.commands import Command, Request
from ripples.frame import Point
from ripples.ui.form import Form, width_of
from ripples.ui.theme import FAINT, WHITE
from ripples.ui.widgets import ink, lettering, sheet, shortened, show_medal, stars, units, write
from ripples.ui_model import Button, Card, Menu


def show_menu(form: Form, menu: Menu) -> Request:
    """Return the button that the focus starts on."""
    width, height = pixels = imgui.get_io().display_size
    with sheet("menu", (0, 0), pixels, scrolls=False):
        form.cover()
        show_name((units(18), units(26)))
        close = [Button("Close", Command.MENU)]
        roomy = width_of(menu.tabs) < width - 2 * units(170)
        top = show_tabs(form, menu.tabs, units(10 if roomy else 50), 34)
        if menu.groups:
            with lettering(0.85):
                top = show_tabs(form, menu.groups, top, 26)
        imgui.set_cursor_screen_pos((width - width_of(close) - units(12), units(10)))
        form.rows(close, width)
        show_cards(form, menu.cards, top, (width, height - top - units(44)))
        about = next((card.about for card in menu.cards if card.request == form.focus), menu.note)
        at = width / 2, height - units(24) if menu.cards else height / 2
        write(shortened(about, 1.8 * width), at, (0.5, 0.5), room=width - units(30))
    return menu.current or next(tab.request for tab in menu.tabs if tab.on)


def show_name(at: Point) -> None:
    draw, (x, y) = imgui.get_window_draw_list(), at
    for radius, opacity in ((4, 1), (9, 0.7), (14, 0.4)):
        colour = ink((0.4, 0.8, 1.0, opacity))
        draw.add_circle((x + units(14), y), units(radius), colour, thickness=max(units(2), 1))
    with lettering(1.7):
        write("Ripples", (x + units(36), y), (0, 0.5))


def show_tabs(form: Form, tabs: list[Button], top: float, height: float) -> float:
    """Show a centred row of chips, and return where the next thing may start."""
    room = imgui.get_io().display_size[0]
    if width_of(tabs, height) > room:
        tabs = [tab._replace(note="") for tab in tabs]
    imgui.set_cursor_screen_pos((round((room - width_of(tabs, height)) / 2), top))
    form.rows(tabs, math.inf, height)
    return top + units(height + 8)


def show_cards(form: Form, cards: Sequence[Card], top: float, room: Point) -> None:
    """Use as many columns as give the largest pictures, and centre each row."""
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
    top += (room[1] - math.ceil(len(cards) / columns) * (height + gap) + gap) // 2
    for number, card in enumerate(cards):
        row, column = divmod(number, columns)
        left = (room[0] - min(columns, len(cards) - row * columns) * (width + gap) + gap) // 2
        imgui.set_cursor_screen_pos((left + column * (width + gap), top + row * (height + gap)))
        show_card(form, card, (width, height), caption)


def show_card(form: Form, card: Card, size: Point, caption: float) -> None:
    draw, rounding = imgui.get_window_draw_list(), units(9)
    near, far = form.named[card.title] = form.area(card.request, size, rounding)
    middle, foot = (near[0] + far[0]) / 2, far[1] - caption
    draw.add_rect_filled(near, far, ink(FAINT), rounding)
    if card.picture:
        corners = near, (far[0], foot), (0, 0), (1, 1)
        top_only = imgui.DrawFlags.ROUND_CORNERS_TOP
        draw.add_image_rounded(card.picture, *corners, ink(WHITE), rounding, top_only)
    else:
        write("...", (middle, (near[1] + foot) / 2), (0.5, 0.5), ink(WHITE, 0.5))
    room, low = size[0] - units(6), foot + units(31)
    with lettering(0.85):
        write(shortened(card.title, room), (middle, foot + units(13)), (0.5, 0.5))
        beside = 0 if card.stars is None else units(52)
        note = shortened(card.note, room - beside)
        left = middle - (beside + imgui.calc_text_size(note)[0]) / 2
        write(note, (left + beside, low), (0, 0.5), ink(WHITE, 0.65))
    if card.stars is not None:
        stars(card.stars, (left + units(24), low), units(7))
    if card.medal:
        show_medal((far[0] - units(20), near[1] + units(24)))
