"""What a player can ask of the window, as against the scene in it."""

from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from ripples.actions import Action

if TYPE_CHECKING:
    from ripples.ui_model import Slider


class Command(Enum):
    PAUSE = auto()
    STEP = auto()
    PANEL = auto()
    MENU = auto()
    NEXT_LEVEL = auto()
    GAMES = auto()
    SHARE = auto()
    COPY = auto()
    PASTE = auto()
    HANDOUT = auto()
    TRACES = auto()
    PICTURE = auto()
    CLIP = auto()
    NEW = auto()
    SAVE = auto()
    SAVE_AS = auto()
    DISCARD = auto()  # the unsaved work that is on offer, or open
    MUTE = auto()
    REMOVE_PHOTO = auto()
    FULLSCREEN = auto()
    CONFIRM = auto()  # what has been typed
    CLOSE = auto()  # the screen on top
    BACK = auto()  # that, or else the scene, and at last the window
    QUIT = auto()


class Open(Struct, frozen=True):
    """Show another scene, or put a picture under the water."""

    path: Path


class Browse(Struct, frozen=True):
    """Turn the menu to a shelf of scenes."""

    shelf: str
    group: int | None = None


class Tune(Struct, frozen=True):
    """One of the window's own sliders moves."""

    name: str
    value: float


class AskText(Struct, frozen=True):
    """Have the player type some text, which then goes to the scene as `Describe(key, text)`."""

    key: str
    question: str
    text: str


class AskNumber(Struct, frozen=True):
    """Have the player type a slider's value."""

    slider: "Slider"


class Type(Struct, frozen=True):
    """Letters typed into a prompt, in which a backspace character rubs one out."""

    text: str


Request = Action | Command | Open | Browse | Tune | AskText | AskNumber | Type
