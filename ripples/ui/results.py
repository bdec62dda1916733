"""The card at the end of a level."""

from slimgui import imgui

from ripples.actions import Command, Request
from ripples.frame import Size
from ripples.hud import Outcome
from ripples.ui.form import Form
from ripples.ui.widgets import card, lettering, stars, units, write
from ripples.ui_model import Button


def choices(outcome: Outcome, has_next: bool) -> list[Button]:
    """The likeliest comes first."""
    onward = [Button("Next level", Command.NEXT, on=True)] if outcome.stars and has_next else []
    again = Button("Play again" if outcome.stars else "Try again", Command.RESTART, on=not onward)
    return [*onward, again, Button("Levels", Command.MENU)]


def show_results(form: Form, outcome: Outcome, has_next: bool, view: Size) -> Request:
    """Returns the request that the focus starts on."""
    buttons = choices(outcome, has_next)
    away = 0.95 if outcome.side < 0.5 else 0.05  # so that it hides neither the nest nor the drain
    imgui.push_style_var(imgui.StyleVar.WINDOW_PADDING, (units(16), units(16)))
    with card("results", (round(away * view[0]), view[1] // 2), (away, 0.5)):
        form.cover()
        (left, top), (width, _) = imgui.get_window_pos(), imgui.get_window_size()
        middle, tall = left + width / 2, 70 if outcome.stars else 0
        imgui.dummy((1, units(88 + tall)))
        with lettering(2):
            write(outcome.title, (middle, top + units(40)), (0.5, 0.5))
        if outcome.stars:
            stars(outcome.stars, (middle, top + units(98)), units(28))
        write(outcome.detail, (middle, top + units(80 + tall)), (0.5, 0.5))
        form.row(buttons)
    imgui.pop_style_var()
    return buttons[0].request
