"""What a player can ask of the window, as against the scene in it."""

from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from ripples.actions import Action


class Command(Enum):
    PAUSE = auto()
    STEP = auto()
    PANEL = auto()
    MENU = auto()
    NEXT_LEVEL = auto()
    PICTURE = auto()
    CLIP = auto()
    SAVE = auto()
    SAVE_AS = auto()
    DISCARD = auto()  # the unsaved work that is on offer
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


class Tune(Struct, frozen=True):
    """One of the window's own sliders moves."""

    name: str
    value: float


class Type(Struct, frozen=True):
    """Letters typed into a prompt, in which a backspace character rubs one out."""

    text: str


Request = Action | Command | Open | Browse | Tune | Type
