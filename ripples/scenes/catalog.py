"""The built-in scenes, and how their files are named."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from ripples.data import ASSETS

SHELVES = ("pools", "experiments", "levels", "games", "seas")  # folders of assets/
GAME = "ducks"  # the name for the first level not yet won
DAILY = "daily"
GROUPS = {  # on these shelves, the first digit of a file's name is its group's place
    "levels": ("The Lido", "Swan Lake", "Night Bells", "Wild Water"),
    "experiments": (
        "Interference",
        "Diffraction",
        "Reflection",
        "Refraction",
        "Resonance",
        "Sources",
    ),
}


def shelf(name: str) -> list[Path]:
    """A number and a dash may start a file's name, to set its place."""
    return sorted((ASSETS / name).glob("*.toml"))


def name_of(path: Path) -> str:
    return path.stem.lstrip("0123456789-")


def built_in() -> dict[str, Path]:
    return {name_of(path): path for name in SHELVES for path in shelf(name)}


def next_level(stars: Mapping[str, int]) -> Path:
    """The first level not yet won. After the last comes the endless game."""
    unwon = (path for path in shelf("levels") if name_of(path) not in stars)
    return next(unwon, built_in()["storm"])


def shelf_of(path: Path) -> str | None:
    return path.parent.name if path.parent.parent == ASSETS else None


def group_of(path: Path) -> int:
    return max(int(path.name[0]) - 1, 0) if shelf_of(path) in GROUPS else 0


def daily(day: date) -> Path:
    """The path that stands for a day's level. There is no such file: the date makes it."""
    return ASSETS / "games" / f"{DAILY}-{day.isoformat()}.toml"


def day_of(path: Path) -> date | None:
    is_daily = shelf_of(path) and path.stem.startswith(f"{DAILY}-")
    return date.fromisoformat(path.stem.removeprefix(f"{DAILY}-")) if is_daily else None


def thumbnail_of(path: Path) -> Path:
    """Where the menu's picture of a built-in scene is."""
    return ASSETS / "thumbnails" / f"{DAILY if day_of(path) else name_of(path)}.jpg"


def is_scene_file(path: Path) -> bool:
    """Notepad may have added .txt to its name."""
    return path.name.lower().endswith((".toml", ".toml.txt"))


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(ASSETS.resolve())
