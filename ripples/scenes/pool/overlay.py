"""What a pool shows over its picture: the hint, the score, the aim, labels and graphs."""

from collections import deque
from typing import TYPE_CHECKING

from ripples.actions import Undo, Watch
from ripples.clock import STEPS_PER_SECOND
from ripples.commands import Command
from ripples.events import Event
from ripples.frame import Point
from ripples.hud import Aim, Hud, Label, Outcome
from ripples.scenes.pool.editor import ERASE
from ripples.scenes.pool.world import World
from ripples.scenes.rules.game import Game
from ripples.ui_model import Button

if TYPE_CHECKING:
    from ripples.scenes.pool.scene import Pool

CHEER_STEPS = 110
MOST_LABELS = 20


class Overlay:
    def __init__(self, world: World, watching: bool) -> None:
        self._world, self._watching = world, watching
        self.shareable = not watching  # the game is the player's own
        self._cheers: deque[tuple[int, Point, str]] = deque(maxlen=MOST_LABELS)  # step, place, text

    @property
    def busy(self) -> bool:
        return bool(self._cheers) and self._world.steps - self._cheers[-1][0] < CHEER_STEPS

    def hear(self, event: Event) -> None:
        if event.text and event.at:
            self._cheers.append((self._world.steps, event.at, event.text))

    def hud(self, pool: "Pool", failed: bool) -> Hud:
        """A level's hint replaces its first sentence only once the player has `failed`."""
        world, game, chosen = self._world, pool.game, pool.editor.chosen
        plan, parts, watching = world.plan, world.parts.values(), self._watching
        hint = f"Hint: {plan.game.hint}" if failed and plan.game.hint else plan.about
        offset = world.offset(chosen) if chosen else (0, 0)
        return Hud(
            hint=pool.tool.hint if pool.tool else "" if watching else hint,
            status=game.status("Replay" if watching else plan.title) if game else self._clock(),
            legend="" if plan.view == "water" else plan.view,
            aims=[] if watching else self._aims(pool),
            labels=[*self._cheering(), *(Label(*pair) for part in parts for pair in part.labels())],
            graphs=[graph for part in parts for graph in part.graphs()],
            chosen=(chosen.path.points + offset).tolist() if chosen else (),
            handles=pool.editor.handles,
            outcome=self._outcome(game) if game else None,
            bounded=pool.tool is not None and plan.water.edges == "open",
            in_game=game is not None,
        )

    def _clock(self) -> str:
        plan = self._world.plan
        seconds = self._world.steps / STEPS_PER_SECOND * plan.units.second
        return f"{seconds:.3f} s" if plan.probe or plan.ruler else ""

    def _aims(self, pool: "Pool") -> list[Aim]:
        if game := pool.game:
            return [game.aim(player, at) for player, at in pool.pointers.items()]
        return [Aim(pool.pointers.get(0), pool.size, steady=pool.tool is ERASE)]

    def _cheering(self) -> list[Label]:
        now = self._world.steps
        recent = (cheer for cheer in self._cheers if now - cheer[0] < CHEER_STEPS)
        return [Label(at, text, (now - born) / CHEER_STEPS) for born, at, text in recent]

    def _outcome(self, game: Game) -> Outcome | None:
        if not (outcome := game.results):
            return None
        if self._watching and self.shareable:
            outcome = outcome._replace(replayed=True)
        elif self._watching:
            outcome = outcome._replace(title="End of the replay", stars=None, medal=False)
        elif game.forgiving and not outcome.stars:
            return outcome._replace(choices=[Button("Take back", Undo())] if game.stones else [])
        sharing = [Button("Watch", Watch(own=True)), Button("Share", Command.SHARE)]
        return outcome._replace(choices=sharing if self.shareable else [])
