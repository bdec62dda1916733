"""The buttons and sliders that a scene shows, as plain data. `ui` gives them their looks."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ripples.actions import Adjust
from ripples.commands import Request


class Button(NamedTuple):
    text: str
    request: Request
    on: bool = False
    note: str = ""
    icon: str = ""  # a button with one is a square in a grid


class Slider(NamedTuple):
    name: str
    text: str
    value: float
    low: float
    high: float
    shown: str = "{:.2f}"  # a format for the value
    curve: float = 1.0  # above 1, more of the travel goes to the low values
    sends: Callable[[str, float], Request] = Adjust  # with its name and its new value
    scale: float = 1.0  # what the value is multiplied by, to be shown or typed
    open_ended: bool = False  # a typed value may pass its ends, as the scene checks it

    @property
    def reading(self) -> str:
        return self.shown.format(self.value * self.scale)

    def typed(self, text: str) -> float:
        """The value that a person means by some text, which may end in a unit."""
        if not (
            number := re.fullmatch(r"\s*([-+]?\d*[.,]?\d+)\.?\s*[^\d.,]*", text.replace("−", "-"))
        ):
            raise ValueError(f"{text[:40]} is not a number")
        value = float(number[1].replace(",", ".")) / self.scale / (100 if "%" in self.shown else 1)
        if not (self.open_ended and abs(value) < 1e9) and not self.low <= value <= self.high:
            ends = (self._replace(value=end).reading for end in (self.low, self.high))
            raise ValueError("{} must be from {} to {}".format(self.text, *ends))
        return value


class Card(NamedTuple):
    """A scene in the menu."""

    request: Request
    title: str
    about: str
    picture: int | None = None  # a texture's name, once it is ready
    stars: int | None = None
    note: str = ""
    medal: bool = False


class Menu(NamedTuple):
    tabs: list[Button]
    groups: list[Button]  # within the shelf
    cards: Sequence[Card]
    current: Request | None  # where the focus starts
    note: str = ""


Control = Button | Slider


class Section(NamedTuple):
    title: str
    controls: Sequence[Control]
