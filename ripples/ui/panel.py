"""The panel on H. It stands beside the water, so that it hides nothing that is being built."""

from collections.abc import Sequence

from slimgui import imgui

from ripples.frame import Size
from ripples.ui.form import Form, width_of
from ripples.ui.widgets import label, lettering, sheet
from ripples.ui_model import Button, Control, Section, Slider

WIDTH, ROW, LETTERS = 300, 24, 0.85  # units; units; of their usual size
ACROSS = 5  # squares
TIPS = """Click a value to type it.
Drop a photo or a scene file on the window.
Arrows, WASD or a stick aim.
Enter, X or A clicks."""


def show_panel(form: Form, sections: Sequence[Section], left: int, pixels: Size) -> None:
    with sheet("panel", (left, 0), (pixels[0] - left, pixels[1]), scrolls=True), lettering(LETTERS):
        form.cover()
        room = imgui.get_content_region_avail()[0]
        for section in sections:
            if section.controls:
                label(section.title, opacity=0.6, above=1)
                squares = [c for c in section.controls if isinstance(c, Button) and c.icon]
                show_squares(form, squares, room)
                show_controls(form, section.controls[len(squares) :], room)
        label(TIPS, opacity=0.6, above=1)


def show_squares(form: Form, buttons: Sequence[Button], room: float) -> None:
    gap = imgui.get_style().item_spacing[0]
    for number, button in enumerate(buttons):
        if number % ACROSS:
            imgui.same_line()
        form.square(button, (room + gap) // ACROSS - gap)


def show_controls(form: Form, controls: Sequence[Control], room: float) -> None:
    """Sliders take a row each. Buttons fill rows of two or three."""
    gap = imgui.get_style().item_spacing[0]
    rows: list[list[Button] | Slider] = []
    for control in controls:
        row = rows[-1] if rows else None
        if isinstance(control, Slider):
            rows.append(control)
        elif isinstance(row, list) and len(row) < 3 and width_of([*row, control], ROW) <= room:
            row.append(control)
        else:
            rows.append([control])
    for row in rows:
        if isinstance(row, Slider):
            form.slider(row, room, ROW)
            continue
        even, spare = (room + gap) / len(row) - gap, (room - width_of(row, ROW)) / len(row)
        widths = [width_of([button], ROW) for button in row]
        for number, (button, width) in enumerate(zip(row, widths, strict=True)):
            if number:
                imgui.same_line()
            form.chip(button, even if max(widths) <= even else width + spare, ROW)
