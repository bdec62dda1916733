"""What a pool shows over its picture: the hint, the score, the aim, labels and traces."""

from collections import deque
from itertools import islice
from typing import TYPE_CHECKING

from ripples.events import Event
from ripples.frame import Point
from ripples.hud import Aim, Hud, Label
from ripples.scenes.plan import Plan
from ripples.scenes.pool.editor import ERASE
from ripples.scenes.pool.world import World

if TYPE_CHECKING:
    from ripples.scenes.pool.scene import Pool

CHEER_STEPS = 110
MOST_LABELS = 20


class Overlay:
    def __init__(self, world: World) -> None:
        self._world = world
        self._cheers: deque[tuple[int, Point, str]] = deque(maxlen=MOST_LABELS)  # step, place, text
        self._labelled: Plan | None = None  # the plan that `_labels` are for
        self._labels: list[Label] = []

    @property
    def busy(self) -> bool:
        return bool(self._cheers) and self._world.steps - self._cheers[-1][0] < CHEER_STEPS

    def hear(self, event: Event) -> None:
        if event.text and event.at:
            self._cheers.append((self._world.steps, event.at, event.text))

    def hud(self, pool: "Pool", watching: bool) -> Hud:
        world, game, chosen = self._world, pool.game, pool.editor.chosen
        plan, outcome = world.plan, game.results if game else None
        if outcome and watching:
            outcome = outcome._replace(title="That was the replay", stars=None)
        return Hud(
            hint=pool.tool.hint if pool.tool else plan.about,
            status=game.status("Replay" if watching else plan.title) if game else "",
            legend="" if plan.view == "water" else plan.view,
            aims=[] if watching else self._aims(pool),
            labels=[*self._cheering(), *self._things_labels()],
            traces=world.part("probe").traces() if plan.probe else (),
            chosen=(chosen.path.points + world.offset(chosen)).tolist() if chosen else (),
            outcome=outcome,
            in_game=game is not None,
        )

    def _aims(self, pool: "Pool") -> list[Aim]:
        if game := pool.game:
            return [game.aim(player, at) for player, at in pool.pointers.items()]
        return [Aim(pool.pointers.get(0), pool.size, steady=pool.tool is ERASE)]

    def _cheering(self) -> list[Label]:
        now = self._world.steps
        recent = (cheer for cheer in self._cheers if now - cheer[0] < CHEER_STEPS)
        return [Label(at, text, (now - born) / CHEER_STEPS) for born, at, text in recent]

    def _things_labels(self) -> list[Label]:
        if (plan := self._world.plan) is not self._labelled:
            labelled = islice((thing for thing in plan.things if thing.label), MOST_LABELS)
            self._labelled, self._labels = plan, [Label(t.centre, t.label) for t in labelled]
        return self._labels
