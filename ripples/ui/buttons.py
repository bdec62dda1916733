"""Which buttons there are, and what each one asks for."""

from typing import NamedTuple

from ripples.actions import DAMPINGS, Calm, Command, Request, ResizeStone, SetDamping, ToggleRain
from ripples.frame import Frame


class Button(NamedTuple):
    key: str
    text: str
    request: Request
    on: bool = False
    note: str = ""


def bar_buttons(frame: Frame, panel_open: bool) -> list[Button]:
    dampings = [
        Button(str(key), name, SetDamping(damping), damping == frame.damping, str(damping))
        for key, (name, damping) in enumerate(DAMPINGS.items(), 1)
    ]
    return [
        *dampings,
        Button("R", "Rain", ToggleRain(), frame.raining),
        Button("H", "More", Command.PANEL, panel_open),
    ]


def panel_buttons(paused: bool) -> list[Button]:
    return [
        Button("Space", "Pause", Command.PAUSE, paused),
        Button("Dot", "One step", Command.STEP),
        Button("Wheel up", "Bigger stones", ResizeStone(1)),
        Button("Wheel down", "Smaller stones", ResizeStone(-1)),
        Button("C", "Calm the water", Calm()),
        Button("Backspace", "Start again", Command.RESTART),
        Button("P", "Save a picture", Command.PICTURE),
        Button("F11", "Full screen", Command.FULLSCREEN),
        Button("Esc", "Close this; again to quit", Command.BACK),
    ]
