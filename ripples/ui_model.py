"""The buttons and sliders that a scene shows, as plain data. `ui` gives them their looks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ripples.actions import Adjust
from ripples.commands import Request


class Button(NamedTuple):
    text: str
    request: Request
    on: bool = False
    note: str = ""


class Slider(NamedTuple):
    name: str
    text: str
    value: float
    low: float
    high: float
    shown: str = "{:.2f}"  # a format for the value
    curve: float = 1.0  # above 1, more of the travel goes to the low values
    sends: Callable[[str, float], Request] = Adjust  # with its name and its new value


class Card(NamedTuple):
    """A scene in the menu."""

    request: Request
    title: str
    about: str
    picture: int | None = None  # a texture's name, once it is ready
    stars: int | None = None
    note: str = ""


class Menu(NamedTuple):
    tabs: list[Button]
    cards: Sequence[Card]
    current: Request | None  # where the focus starts


Control = Button | Slider


class Section(NamedTuple):
    title: str
    controls: Sequence[Control]
