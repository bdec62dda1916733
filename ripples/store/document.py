"""The file that a scene came from, and the draft that holds its unsaved work."""

from contextlib import suppress
from pathlib import Path

from msgspec import structs

from ripples.errors import UserError
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.scenes.sea_plan import Viewpoint
from ripples.store import drafts


def work_in(plan: Plan) -> object:
    """What a person has made of a plan, as against how they are playing it or looking at it."""
    if waves := plan.sea or plan.swell:
        return structs.replace(waves, camera=Viewpoint())
    if plan.is_game:
        return (
            structs.replace(plan, look="sunny", view="water")
            .with_water(breeze=None)
            .with_game(opponent="fair")
        )
    return plan.things, plan.water.edges, plan.water.model, plan.title, plan.about, plan.units


class Document:
    """A large scene is slow to write, so these methods are for another thread, one at a time."""

    def __init__(self, plan: Plan, path: Path) -> None:
        self.path = path
        self.saved = self._drafted = plan  # as its file has it; as its file or its draft has it
        self._draft = drafts.new_path(catalog.name_of(path))

    def differs_from(self, plan: Plan) -> bool:
        presets = map(read_plan, catalog.shelf("seas")) if plan.at_sea else ()
        return work_in(plan) not in map(work_in, [self.saved, *presets])

    def save(self, plan: Plan, name: str | None = None) -> str:
        """Save over its own file where that loses nothing, or with a `name`, as a new one."""
        from ripples.store.saving import save_as, save_scene

        origin = self.path
        self.path = save_as(plan, name) if name else save_scene(plan, origin, self.saved)
        drafts.discard(self._draft)
        drafts.discard_if_unchanged(origin, self.saved)
        self.saved = self._drafted = plan
        return f"Saved {self.path}"

    def keep(self, plan: Plan, insist: bool = False) -> None:
        """Bring the draft up to date. If it cannot be written, `insist` prints the scene."""
        safe = self._drafted is self.saved or self._draft.exists()  # another copy may discard it
        if safe and work_in(plan) == work_in(self._drafted):
            return
        from ripples.scenes.writing import format_plan
        from ripples.store.saving import encoded

        if not (drafts.is_draft(self.path) or self.differs_from(plan)):
            drafts.discard(self._draft)
            plan = self.saved
        else:
            try:
                drafts.write(self._draft, encoded(plan))
                drafts.discard_if_unchanged(self.path, self.saved)
            except UserError:
                if not insist:
                    raise
                with suppress(OSError):  # the terminal may have gone too
                    print(format_plan(plan), flush=True)
                self.saved = plan  # so that it is printed only once
        self._drafted = plan
