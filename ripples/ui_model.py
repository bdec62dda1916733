"""The buttons and sliders that a scene offers, as plain data. `ui` gives them their looks."""

from collections.abc import Sequence
from typing import NamedTuple

from ripples.actions import Request


class Button(NamedTuple):
    text: str
    request: Request
    on: bool = False
    note: str = ""


class Slider(NamedTuple):
    """Moving it sends `Adjust(name, value)`."""

    name: str
    text: str
    value: float
    low: float
    high: float
    shown: str = "{:.2f}"  # a format for the value
    curve: float = 1.0  # above 1, more of the travel goes to the low values


class Tile(NamedTuple):
    """A scene in the menu."""

    request: Request
    title: str
    about: str
    picture: int | None = None  # a texture's name, once it is ready
    stars: int | None = None
    note: str = ""


class Section(NamedTuple):
    title: str
    offers: Sequence[Button | Slider]
