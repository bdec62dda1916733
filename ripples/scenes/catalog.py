"""The built-in scenes, and the class that plays a plan."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ripples.data import ASSETS
from ripples.scenes.plan import Plan

if TYPE_CHECKING:
    from ripples.scenes.scene import Scene

SHELVES = ("pools", "experiments", "levels", "seas")  # folders of assets/
GAME = "ducks"  # the name for the first level not yet won


def shelf(name: str) -> list[Path]:
    """A number and a dash may start a file's name, to set its place."""
    return sorted((ASSETS / name).glob("*.toml"))


def name_of(path: Path) -> str:
    return path.stem.lstrip("0123456789-")


def built_in() -> dict[str, Path]:
    return {name_of(path): path for name in SHELVES for path in shelf(name)}


def next_level(stars: Mapping[str, int]) -> Path:
    """The first level not yet won. The endless one comes last, and is never won."""
    levels = shelf("levels")
    return next((path for path in levels if name_of(path) not in stars), levels[-1])


def shelf_of(path: Path) -> str | None:
    return path.parent.name if path.parent.parent == ASSETS else None


def is_scene_file(path: Path) -> bool:
    """Notepad may have added .txt to its name."""
    return path.name.lower().endswith((".toml", ".toml.txt"))


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(ASSETS.resolve())


def build(plan: Plan) -> "Scene":
    """Each kind of water is imported only when it is wanted."""
    if plan.at_sea:
        from ripples.scenes.sea.scene import Sea

        return Sea(plan)
    from ripples.scenes.pool.scene import Pool

    return Pool(plan)
