"""The file that a scene came from, and its unsaved work."""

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


class Document:
    """A large scene is slow to write, so `save` and `keep` are for `Chores.in_turn`."""

    def __init__(self, plan: Plan, path: Path) -> None:
        self.path = path
        self.saved = plan  # as its file has it
        self._kept = plan  # as some file has it

    def differs_from(self, plan: Plan) -> bool:
        presets = map(read_plan, catalog.shelf("seas")) if plan.at_sea else ()
        return work_in(plan) not in map(work_in, [self._kept, *presets])

    def save(self, plan: Plan) -> str:
        from ripples.store.saving import save_scene

        self.path = save_scene(plan, self.path, self.saved)
        self.saved = self._kept = plan
        return f"Saved {self.path}"

    def keep(self, plan: Plan, insist: bool) -> str:
        """Put unsaved work in a file of its own. Failing that, `insist` prints it."""
        if not self.differs_from(plan):
            return ""
        from ripples.scenes.writing import format_plan
        from ripples.store.saving import keep_unsaved

        try:
            message = f"Your unsaved scene is in {keep_unsaved(plan)}"
        except UserError:
            if not insist:
                raise
            print(format_plan(plan), flush=True)
            message = "Your unsaved scene was printed in the terminal"
        self._kept = plan
        return message
