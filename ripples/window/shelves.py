"""What the menu lists. Built-in scenes come with their pictures, and the user's own are drawn."""

from collections.abc import Sequence
from datetime import date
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
    "games": "Games", "levels": "Ducks", "pools": "Pools", "experiments": "Experiments",
    "seas": "Seas", OWN: "Yours",
}  # fmt: skip
PAGE, MOST_PAGES = 12, 10  # of the user's own scenes, newest first
NONE_YET = "Scenes that you build and save will be here. H has the tools"

built_in_plan = cache(read_plan)


class Shelves:
    def __init__(self, display: Display, progress: Progress, tasks: Tasks) -> None:
        self._display, self._progress, self._tasks = display, progress, tasks
        self.pictures: dict[Path, moderngl.Texture] = {}
        self._at, self._paths = Browse(""), list[Path]()
        self._groups: Sequence[str] = ()
        self._own: dict[Path, Plan | str] = {}  # each one's plan, or what is wrong with its file

    def browse(self, shelf: str, group: int | None) -> None:
        """With no group, the ducks' shelf opens at the first level that is not won."""
        if group is None:
            unwon = catalog.next_level(self._progress.stars)
            group = catalog.group_of(unwon) if catalog.shelf_of(unwon) == shelf == "levels" else 0
        self._at, self._groups = Browse(shelf, group), catalog.GROUPS.get(shelf, ())
        self._paths = [path for path in catalog.shelf(shelf) if catalog.group_of(path) == group]
        if shelf == "games":
            self._paths[:0] = catalog.next_level(self._progress.stars), catalog.daily(date.today())
            self._paths = list(dict.fromkeys(self._paths))
        elif shelf == OWN:
            self._tasks.start(
                partial(read_own, group), self._list_own, label="Looking", in_order=True
            )
        for path in self._paths:
            if path not in self.pictures and (file := catalog.thumbnail_of(path)).exists():
                picture = pygame.image.load(file)
                self._upload(path, picture.size, pygame.image.tobytes(picture, "RGBX"))

    def menu(self, current: Path) -> Menu:
        shelf, group = self._at.shelf, self._at.group
        tabs = [Button(title, Browse(name), name == shelf) for name, title in TITLES.items()]
        groups = [
            Button(title, Browse(shelf, number), number == group, self._tally(shelf, number))
            for number, title in enumerate(self._groups)
        ]
        cards = [(self._own_card if shelf == OWN else self._card)(path) for path in self._paths]
        first = Open(current) if current in self._paths else cards[0].request if cards else None
        return Menu(tabs, groups, cards, first, NONE_YET if shelf == OWN and not cards else "")

    def _tally(self, shelf: str, chapter: int) -> str:
        names = [catalog.name_of(p) for p in catalog.shelf(shelf) if catalog.group_of(p) == chapter]
        won = sum(self._progress.stars.get(name, 0) for name in names)
        return f"{won}/{3 * len(names)}" if won else ""

    def _card(self, path: Path) -> Card:
        progress, name = self._progress, catalog.name_of(path)
        card = Card(Open(path), "", "", self._picture(path))
        if day := catalog.day_of(path):
            streak = progress.streak(day)
            note = f"{streak} days running" if streak > 1 else f"{day.day} {day:%B}"
            about = "A new level each day, the same for everyone. It gets harder through the week"
            return card._replace(
                title="Daily", about=about, stars=progress.stars.get(name, 0), note=note
            )
        plan = built_in_plan(path)
        card = card._replace(title=plan.title, about=plan.about)
        if plan.game.endless:
            return card._replace(note=f"Best {progress.best.get(name, 0)}")
        if not plan.is_level:
            return card._replace(note="For one or two" if plan.is_game else "")
        if self._at.shelf == "games":
            return card._replace(title="Ducks", note=f"Next: {plan.title}")
        fewest, par = progress.fewest.get(name), plan.game.par or 0
        card = card._replace(stars=progress.stars.get(name, 0), note=f"par {par}")
        if fewest is None:
            return card
        about = f"{plan.about} Par is {par}."
        return card._replace(about=about, note=f"best {fewest}", medal=fewest < par)

    def _own_card(self, path: Path) -> Card:
        plan, is_draft = self._own[path], drafts.is_draft(path)
        title = plan.title if isinstance(plan, Plan) and plan.title else path.stem
        about = plan if isinstance(plan, str) else "Not saved yet" if is_draft else str(path)
        title, about, note = map(printable, (title, about, "unsaved" if is_draft else path.name))
        return Card(Open(path), title, about, self._picture(path), note=note)

    def _picture(self, path: Path) -> int | None:
        return self.pictures[path].glo if path in self.pictures else None

    def _list_own(self, found: tuple[dict[Path, Plan | str], int]) -> None:
        own, pages = found
        for path, plan in self._own.items():
            if own.get(path) != plan:
                self.pictures.pop(path, None)
        self._own = own
        if self._at.shelf == OWN:
            self._paths = list(own)
            self._groups = [str(page + 1) for page in range(pages)] if pages > 1 else ()
        plans = {path: plan for path, plan in own.items() if isinstance(plan, Plan)}
        if new := [path for path in plans if path not in self.pictures]:
            drawing = in_worker(self._display.spare_context, thumbnails, [plans[p] for p in new])
            self._tasks.start(drawing, partial(self._hang, new))

    def _hang(self, paths: Sequence[Path], pictures: "Sequence[Image]") -> None:
        for path, picture in zip(paths, pictures, strict=True):
            if path in self._own:
                self._upload(path, picture.size, picture.tobytes("raw", "RGBX"))

    def _upload(self, path: Path, size: Size, texels: bytes) -> None:
        self.pictures[path] = texture = self._display.gl.texture(size, 4, texels)
        texture.repeat_x = texture.repeat_y = False
        texture.build_mipmaps()
        texture.swizzle = "RGB1"


def read_own(page: int) -> tuple[dict[Path, Plan | str], int]:
    """Read a page of the user's scenes and drafts, and say how many pages there are."""
    found = newest_first(scenes_folder(), "*.toml") | drafts.all_drafts()
    own: dict[Path, Plan | str] = {}
    for path in sorted(found, key=found.__getitem__, reverse=True)[page * PAGE :][:PAGE]:
        try:
            own[path] = read_plan(path)
        except UserError as error:
            own[path] = str(error)
    return own, min(-(-len(found) // PAGE), MOST_PAGES)
