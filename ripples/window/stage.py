"""The scene that is showing, the file that it came from, and its unsaved work."""

from itertools import pairwise
from pathlib import Path

from msgspec import structs

from ripples.errors import UserError
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.scenes.sea_plan import Viewpoint


def work_in(plan: Plan) -> object:
    """What a person has made of a plan, as against how they are playing it or looking at it."""
    if waves := plan.sea or plan.swell:
        return structs.replace(waves, camera=Viewpoint())
    return plan if plan.is_level else (plan.things, plan.water.edges)


class Stage:
    path: Path
    _saved: Plan  # as its file has it
    _warned: bool  # that it could not be saved

    def __init__(self, plan: Plan, path: Path) -> None:
        self._show(plan, path)

    @property
    def unsaved(self) -> bool:
        now = self.scene.plan
        presets = map(read_plan, catalog.shelf("seas")) if now.at_sea else ()
        return work_in(now) not in map(work_in, [self._saved, *presets])

    def open(self, path: Path) -> str:
        """Show another scene. Returns what there is to say about the last."""
        plan = read_plan(path)
        message = self.leave()
        self._show(plan, path)
        return message

    def save(self) -> str:
        from ripples.store.saving import save_scene

        plan = self.scene.plan
        self.path = save_scene(plan, self.path, self._saved)
        self._saved = plan
        return f"Saved {self.path}"

    def leave(self, insist: bool = False) -> str:
        """Put unsaved work in a file. If that fails twice, it goes to the terminal."""
        if not self.unsaved:
            return ""
        from ripples.scenes.writing import format_plan
        from ripples.store.saving import keep_unsaved

        plan = self.scene.plan
        try:
            message = f"Your unsaved scene is in {keep_unsaved(plan)}"
        except UserError as error:
            if not (self._warned or insist):
                self._warned = True
                raise UserError(f"Your scene is not saved: {error}. Ask again to go on") from error
            print(format_plan(plan), flush=True)
            message = "Your unsaved scene was printed in the terminal"
        self._saved = plan
        return message

    def _show(self, plan: Plan, path: Path) -> None:
        self.scene = catalog.build(plan)
        self.path, self._saved, self._warned = path, plan, False
        levels = catalog.shelf("levels") if plan.is_level else []
        self.next_level = dict(pairwise(levels)).get(path)
        # Stars are for the built-in levels, as they were made.
        self.level = catalog.name_of(path) if path in levels and plan == read_plan(path) else None
