"""What the menu lists. Each scene's picture is made by running it, on another thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import moderngl

from ripples.actions import Browse, Open
from ripples.errors import UserError, printable
from ripples.offers import Button, Tile
from ripples.render.gl import Target
from ripples.render.studio import Studio
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.store.folders import scenes_folder
from ripples.store.progress import Progress
from ripples.ui.menu import Menu

TITLES = {"pools": "Pools", "experiments": "Experiments", "levels": "Ducks", "seas": "The sea"}
PICTURE = (384, 216)
STEPS, MOST_CELL_STEPS = 360, 60_000_000  # before a picture is taken; a large grid takes fewer
NEWEST = 20  # of the user's own scenes


@dataclass
class Entry:
    path: Path
    stamp: float  # when the file was last changed
    plan: Plan | None = None
    complaint: str = ""
    rehearsal: Future[object] | None = None
    picture: moderngl.Texture | None = None

    def rehearse(self) -> object:
        try:
            self.plan = plan = self.plan or read_plan(self.path)
        except UserError as error:
            self.complaint = str(error)
            return None
        scene, (columns, rows) = catalog.build(plan), plan.water.grid
        steps = min(STEPS, MOST_CELL_STEPS // (columns * rows))
        for _ in range(steps // 6 if plan.is_level and not plan.source else steps):
            scene.step()
        return scene.frame()


class Gallery:
    def __init__(self, gl: moderngl.Context, progress: Progress) -> None:
        self._gl, self._studio, self._progress = gl, Studio(gl), progress
        self._worker = ThreadPoolExecutor(1)
        self._entries: dict[Path, Entry] = {}
        self._shelf, self._shown = "", list[Entry]()

    @property
    def busy(self) -> bool:
        return any(entry.rehearsal for entry in self._shown)

    @property
    def pictures(self) -> list[moderngl.Texture]:
        return [entry.picture for entry in self._entries.values() if entry.picture]

    def browse(self, shelf: str) -> None:
        for entry in self._shown:  # those not yet begun make way
            if entry.rehearsal and entry.rehearsal.cancel():
                del self._entries[entry.path]
        stamps = dict.fromkeys(catalog.shelf(shelf), 0.0) | (
            own_scenes() if shelf == "pools" else {}
        )
        for path, stamp in stamps.items():
            if path not in self._entries or self._entries[path].stamp != stamp:
                entry = self._entries[path] = Entry(path, stamp, None if stamp else read_plan(path))
                entry.rehearsal = self._worker.submit(entry.rehearse)
        self._shelf, self._shown = shelf, [self._entries[path] for path in stamps]
        self._progress.refresh()

    def menu(self, current: Path) -> Menu:
        self._develop_one()
        tiles = [self._tile(number, entry) for number, entry in enumerate(self._shown, 1)]
        won = sum(self._progress.stars.values())
        shelves = [
            Button(
                title,
                Browse(name),
                name == self._shelf,
                f"{won} stars" * (name == "levels" and won > 1),
            )
            for name, title in TITLES.items()
        ]
        return Menu(
            shelves, tiles, Open(current) if Open(current) in [t.request for t in tiles] else None
        )

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _tile(self, number: int, entry: Entry) -> Tile:
        plan, name = entry.plan or Plan(), catalog.name_of(entry.path)
        picture = entry.picture.glo if entry.picture else None
        if entry.stamp:  # the user's own
            about = entry.complaint or str(entry.path)
            return Tile(Open(entry.path), printable(entry.path.stem), printable(about), picture)
        tile = Tile(Open(entry.path), plan.title, plan.about, picture)
        if plan.game.endless:
            return tile._replace(note=f"Best {self._progress.best.get(name, 0)}")
        if plan.is_level:
            stars = self._progress.stars.get(name, 0)
            return tile._replace(title=f"{number} {plan.title}", stars=stars)
        return tile

    def _develop_one(self) -> None:
        """One picture a frame, so that the menu stays quick while it fills."""
        for entry in self._shown:
            if entry.rehearsal and entry.rehearsal.done():
                frame, entry.rehearsal = entry.rehearsal.result(), None
                if frame:
                    target = Target(self._gl, PICTURE, "f1", smooth=True)
                    self._studio.paint(frame, target)
                    entry.picture = target.texture
                    entry.picture.swizzle = "RGB1"
                    entry.picture.build_mipmaps()
                return


def own_scenes() -> dict[Path, float]:
    """The newest first, with the time that each was changed."""
    try:
        found = [(p.stat().st_mtime or 1, p) for p in scenes_folder().glob("*.toml") if p.is_file()]
    except OSError:
        return {}
    return {path: stamp for stamp, path in sorted(found, reverse=True)[:NEWEST]}
