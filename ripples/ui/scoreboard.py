"""A game's score in the strip above its pool, and the banner that it may fly over the water."""

import math
from collections.abc import Sequence

from slimgui import imgui

from ripples.frame import Point, Size
from ripples.hud import Side
from ripples.ui.theme import HOVER, NAVY, PLAYERS, RED, STRIP, WHITE, YELLOW
from ripples.ui.widgets import card, ink, lettering, units, write, write_outlined


def show_sides(sides: Sequence[Side], view: Size) -> None:
    """One side stands in the middle. Two face each other, with their scores innermost."""
    for number, side in enumerate(sides):
        pivot, gap = (0.5, 0) if len(sides) == 1 else (1 - number, units(8 * number - 4))
        colour = PLAYERS[number] if len(sides) > 1 else WHITE
        with card(f"side {number}", (view[0] // 2 + gap, units(1)), (pivot, 0), solid=False):
            left, top = imgui.get_cursor_screen_pos()
            with lettering(1.6):
                score = imgui.calc_text_size(str(side.score))[0] + units(16)
            name = imgui.calc_text_size(side.name)[0] + units(16)
            tokens = units(24) * max(math.ceil(side.tokens), 3) + units(10)
            widths = {"score": score, "name": name, "tokens": tokens}
            order = ("score", "name", "tokens") if number else ("tokens", "name", "score")
            x, y = left, top + units(17)
            for part in order:
                middle, x = (x + widths[part] / 2, y), x + widths[part]
                if part == "tokens":
                    show_tokens(side, middle)
                else:
                    with lettering(1.6 if part == "score" else 1):
                        write(str(getattr(side, part)), middle, (0.5, 0.5), ink(colour))
            imgui.dummy((x - left, units(34)))


def show_tokens(side: Side, middle: Point) -> None:
    """A stone that is on its way back grows in its socket."""
    draw, slots = imgui.get_window_draw_list(), max(math.ceil(side.tokens), 3)
    for slot in range(slots):
        x, y = middle[0] + units(24) * (slot - (slots - 1) / 2), middle[1]
        share = min(max(side.tokens - slot, 0), 1)
        if side.token == "duckling":
            body = ink(YELLOW if share else HOVER)
            draw.add_ellipse_filled((x - units(1), y + units(4)), (units(9), units(6)), body)
            draw.add_circle_filled((x + units(3), y - units(5)), units(5), body)
            if share:
                draw.add_ellipse_filled(
                    (x + units(9), y - units(4)), (units(3), units(2)), ink(RED)
                )
                draw.add_circle_filled((x + units(4), y - units(6)), max(units(1), 1), ink(NAVY))
        else:
            draw.add_circle_filled((x, y), units(9), ink(HOVER))
            draw.add_circle_filled((x, y), units(9) * share, ink(WHITE, 1 if share == 1 else 0.4))


def show_banner(text: str, view: Size) -> None:
    """A word is large. Anything longer keeps to the pool's top edge, where it hides nothing."""
    short = len(text) < 6
    with lettering(5 if short else 1.4 if len(text) < 30 else 1):
        width, height = imgui.calc_text_size(text)
        top = 0.27 * view[1] - height / 2 if short else units(STRIP)
        write_outlined(text, (round((view[0] - width) / 2), round(top)), WHITE, 3 if short else 2)
