"""What the menu lists. Each scene's picture is made by running it, in the darkroom."""

from dataclasses import dataclass
from pathlib import Path

import moderngl

from ripples.actions import Browse, Open
from ripples.errors import UserError, printable
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.store.folders import scenes_folder
from ripples.store.progress import Progress
from ripples.ui.menu import Menu
from ripples.ui_model import Button, Tile
from ripples.window.chores import Chore, Chores
from ripples.window.darkroom import Darkroom
from ripples.window.prints import THUMBNAIL, thumbnail

TITLES = {"pools": "Pools", "experiments": "Experiments", "levels": "Ducks", "seas": "The sea"}
NEWEST = 20  # of the user's own scenes


@dataclass
class Entry:
    path: Path
    stamp: float | None  # when the user's own file was last changed; None for a built-in one
    plan: Plan  # of a built-in one
    complaint: str = ""
    picture: moderngl.Texture | None = None


class Gallery:
    def __init__(
        self, gl: moderngl.Context, progress: Progress, chores: Chores, darkroom: Darkroom
    ) -> None:
        self._gl, self._progress, self._chores, self._darkroom = gl, progress, chores, darkroom
        self._shelves: dict[str, list[Entry]] = {}
        self._shelf = ""
        self._developing: Chore | None = None

    @property
    def pictures(self) -> list[moderngl.Texture]:
        return [entry.picture for entry in self._shelves[self._shelf] if entry.picture]

    def browse(self, shelf: str) -> None:
        stamps = dict[Path, float | None].fromkeys(catalog.shelf(shelf))
        stamps |= own_scenes() if shelf == "pools" else {}
        known = {(entry.path, entry.stamp): entry for entry in self._shelves.get(shelf, ())}
        self._shelf = shelf
        self._shelves[shelf] = [
            known.get((path, stamp))
            or Entry(path, stamp, read_plan(path) if stamp is None else Plan())
            for path, stamp in stamps.items()
        ]
        self._progress.refresh()
        self.pause()
        self._developing = self._chores.start(self._develop(self._shelves[shelf]))

    def pause(self) -> None:
        """Make no more pictures until a shelf is next browsed."""
        self._chores.cancel(self._developing)

    def menu(self, current: Path) -> Menu:
        entries, won = self._shelves[self._shelf], sum(self._progress.stars.values())
        tiles = [self._tile(number, entry) for number, entry in enumerate(entries, 1)]
        notes = {"levels": f"{won} stars"} if won > 1 else {}
        shelves = [
            Button(title, Browse(name), name == self._shelf, notes.get(name, ""))
            for name, title in TITLES.items()
        ]
        listed = any(entry.path == current for entry in entries)
        return Menu(shelves, tiles, Open(current) if listed else None)

    def _tile(self, number: int, entry: Entry) -> Tile:
        plan, name = entry.plan, catalog.name_of(entry.path)
        picture = entry.picture.glo if entry.picture else None
        if entry.stamp is not None:
            about = entry.complaint or str(entry.path)
            return Tile(Open(entry.path), printable(entry.path.stem), printable(about), picture)
        tile = Tile(Open(entry.path), plan.title, plan.about, picture)
        if plan.game.endless:
            return tile._replace(note=f"Best {self._progress.best.get(name, 0)}")
        if plan.is_level:
            stars = self._progress.stars.get(name, 0)
            return tile._replace(title=f"{number} {plan.title}", stars=stars)
        return tile

    async def _develop(self, entries: list[Entry]) -> None:
        for entry in entries:
            if entry.picture:
                continue
            try:
                texels = await self._darkroom.ask(thumbnail, entry.path)
            except UserError as error:
                entry.complaint = str(error)
            else:
                entry.complaint = ""
                entry.picture = self._gl.texture(THUMBNAIL, 4, texels)
                entry.picture.repeat_x = entry.picture.repeat_y = False
                entry.picture.build_mipmaps()
                entry.picture.swizzle = "RGB1"


def own_scenes() -> dict[Path, float]:
    """The newest first, with the time that each was changed."""
    try:
        found = [(p.stat().st_mtime, p) for p in scenes_folder().glob("*.toml") if p.is_file()]
    except OSError:
        return {}
    return {path: stamp for stamp, path in sorted(found, reverse=True)[:NEWEST]}
