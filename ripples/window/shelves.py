"""What the menu lists. Built-in scenes come with their pictures, and the user's own are drawn."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import moderngl
import pygame

from ripples.commands import Browse, Open
from ripples.errors import UserError, printable
from ripples.frame import Size
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.store import drafts
from ripples.store.folders import newest_first, scenes_folder
from ripples.store.progress import Progress
from ripples.ui_model import Button, Card, Menu
from ripples.window.display import Display
from ripples.window.render_worker import in_worker, thumbnails
from ripples.window.tasks import Tasks

if TYPE_CHECKING:
    from PIL.Image import Image

OWN = "own"
TITLES = {
    "games": "Games", "pools": "Pools", "experiments": "Experiments", "levels": "Ducks", "seas": "The sea",
    OWN: "Yours",
}  # fmt: skip
NEWEST = 20  # of the user's own scenes

built_in_plan = cache(read_plan)


class Shelves:
    def __init__(self, display: Display, progress: Progress, tasks: Tasks) -> None:
        self._display, self._progress, self._tasks = display, progress, tasks
        self.pictures: dict[Path, moderngl.Texture] = {}
        self._shelf, self._paths = "", list[Path]()
        self._own: dict[Path, Plan | str] = {}  # each one's plan, or what is wrong with its file

    def browse(self, shelf: str) -> None:
        self._shelf, self._paths = shelf, catalog.shelf(shelf)
        if shelf == OWN:
            self._tasks.start(read_own_scenes, self._list_own, label="Looking", in_order=True)
        for path in self._paths:
            if path not in self.pictures and (file := catalog.thumbnail_of(path)).exists():
                picture = pygame.image.load(file)
                self._upload(path, picture.size, pygame.image.tobytes(picture, "RGBX"))

    def menu(self, current: Path) -> Menu:
        stars = sum(self._progress.stars.values())
        notes = {"levels": f"{stars} stars"} if stars > 1 else {}
        tabs = [
            Button(title, Browse(name), name == self._shelf, notes.get(name, ""))
            for name, title in TITLES.items()
        ]
        paths = list(self._own) if self._shelf == OWN else self._paths
        cards = [self._card(number, path) for number, path in enumerate(paths, 1)]
        return Menu(tabs, cards, Open(current) if current in paths else None)

    def _card(self, number: int, path: Path) -> Card:
        picture = self.pictures[path].glo if path in self.pictures else None
        if self._shelf == OWN:
            plan, is_draft = self._own[path], drafts.is_draft(path)
            title = plan.title if isinstance(plan, Plan) and plan.title else path.stem
            about = plan if isinstance(plan, str) else "Not saved yet" if is_draft else str(path)
            note = "unsaved" if is_draft else path.stem
            return Card(
                Open(path), printable(title), printable(about), picture, None, printable(note)
            )
        plan, name = built_in_plan(path), catalog.name_of(path)
        card = Card(Open(path), plan.title, plan.about, picture)
        if plan.game.endless:
            return card._replace(note=f"Best {self._progress.best.get(name, 0)}")
        if plan.is_level:
            stars = self._progress.stars.get(name, 0)
            return card._replace(title=f"{number} {plan.title}", stars=stars)
        return card

    def _list_own(self, own: dict[Path, Plan | str]) -> None:
        for path, plan in self._own.items():
            if own.get(path) != plan:
                self.pictures.pop(path, None)
        self._own = own
        new = {
            p: plan for p, plan in own.items() if isinstance(plan, Plan) and p not in self.pictures
        }
        if new:
            drawing = in_worker(self._display.spare_context, thumbnails, list(new.values()))
            self._tasks.start(drawing, partial(self._hang, list(new)))

    def _hang(self, paths: Sequence[Path], pictures: "Sequence[Image]") -> None:
        for path, picture in zip(paths, pictures, strict=True):
            self._upload(path, picture.size, picture.tobytes("raw", "RGBX"))

    def _upload(self, path: Path, size: Size, texels: bytes) -> None:
        self.pictures[path] = texture = self._display.gl.texture(size, 4, texels)
        texture.repeat_x = texture.repeat_y = False
        texture.build_mipmaps()
        texture.swizzle = "RGB1"


def read_own_scenes() -> dict[Path, Plan | str]:
    found = newest_first(scenes_folder(), "*.toml") | drafts.all_drafts()
    own: dict[Path, Plan | str] = {}
    for path in sorted(found, key=found.__getitem__, reverse=True)[:NEWEST]:
        try:
            own[path] = read_plan(path)
        except UserError as error:
            own[path] = str(error)
    return own
