"""A card that asks for one line of text."""

from slimgui import imgui

from ripples.commands import Command
from ripples.ui.form import Form
from ripples.ui.theme import HOVER, YELLOW
from ripples.ui.widgets import card, ink, label, units, write
from ripples.ui_model import Button


def show_prompt(form: Form, question: str, text: str) -> None:
    width, height = imgui.get_io().display_size
    form.covered.append(((0, 0), (width, height)))
    form.spots.clear()  # the arrows stay on this card
    imgui.set_next_window_focus()
    with card("prompt", (width // 2, height // 2), (0.5, 0.5)):
        label(question)
        room, pad = min(units(440), width - units(40)), units(12)
        while text and imgui.calc_text_size(text)[0] > room - 2 * pad:
            text = text[1:]  # the end, where the typing is, stays in view
        left, top = imgui.get_cursor_screen_pos()
        imgui.dummy((room, units(38)))
        draw, x = imgui.get_window_draw_list(), left + pad + imgui.calc_text_size(text)[0] + 2
        draw.add_rect_filled((left, top), (left + room, top + units(34)), ink(HOVER), units(17))
        write(text, (left + pad, top + units(17)), (0, 0.5))
        draw.add_line((x, top + units(7)), (x, top + units(27)), ink(YELLOW), max(units(2), 1))
        form.rows([Button("OK", Command.CONFIRM, True), Button("Cancel", Command.BACK)], room)
