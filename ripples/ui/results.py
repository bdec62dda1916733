"""The end of a game: the verdict in the strip above the pool, and the choices in the one below."""

from slimgui import imgui

from ripples.frame import Size
from ripples.hud import Outcome
from ripples.ui.form import Form
from ripples.ui.theme import WHITE, YELLOW
from ripples.ui.widgets import card, ink, lettering, shortened, show_medal, stars, units, write
from ripples.ui_model import Button


def show_results(form: Form, outcome: Outcome, buttons: list[Button], view: Size) -> None:
    """The first of the buttons is the likeliest."""
    width, height = view
    with card("verdict", (width // 2, units(1)), (0.5, 0), solid=False):
        left, top = imgui.get_cursor_screen_pos()
        x, y = left + units(14), top + units(17)
        with lettering(1.6):
            write(outcome.title, (x, y), (0, 0.5), ink(YELLOW if outcome.stars else WHITE))
            x += imgui.calc_text_size(outcome.title)[0] + units(16)
        if outcome.stars:
            stars(outcome.stars, (x + units(50), y + units(1)), units(16))
            x += units(116)
        if outcome.medal:
            show_medal((x + units(8), y + units(4)))
            x += units(34)
        detail = shortened(outcome.detail, width - (x - left) - units(40))
        write(detail, (x, y), (0, 0.5))
        imgui.dummy((x - left + imgui.calc_text_size(detail)[0] + units(14), units(34)))
    with card("choices", (width // 2, height - units(1)), (0.5, 1)):
        form.cover()
        form.rows([buttons[0]._replace(on=True), *buttons[1:]], width - units(24))
