"""A level of the duck game: counting stones, and winning or losing."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Happened
from ripples.frame import Point
from ripples.hud import Outcome
from ripples.scenes.pool.drawing import rounded
from ripples.scenes.pool.flock import Flock
from ripples.scenes.pool.rules import FreePlay
from ripples.scenes.pool.wake import Wake
from ripples.scenes.pool.world import World
from ripples.scenes.things import Throw

STONE = 5.0  # the radius of every stone in a game
DRAG_SPACING = 16.0  # cells between the stones of a drag, each of which counts
REACHES = {0.97: 30.0, 0.99: 50.0, 0.999: 90.0}  # within which a stone moves a duck 6 cells or more
CARD_DELAY = 100  # steps for the last duck to settle before the results show


def reach_at(damping: float) -> float:
    return float(np.interp(damping, list(REACHES), list(REACHES.values())))


def stars_for(stones: int, par: int) -> int:
    return 3 if stones <= par else 2 if stones <= par + max(2, par // 2) else 1


class Level(FreePlay):
    """Bring every duck to a nest in few stones. `script` plays it in the player's place."""

    def __init__(self, world: World, script: Sequence[Throw] = ()) -> None:
        super().__init__(world)
        self._moves: list[Throw] = []
        self.stones = self.home = 0
        self.verdict: Outcome | None = None
        self._decided = 0  # the step of the verdict
        self._script, self.watching = deque(script), bool(script)
        self._drags: dict[int, Wake] = {}

    @property
    def busy(self) -> bool:
        return bool(self._script or self.labels() or (self.verdict and not self.outcome))

    @property
    def status(self) -> str:
        plan = self._world.plan
        parts = [
            "A solution" if self.watching else plan.title,
            f"Stones {self.stones}",
            f"Par {plan.game.par or '?'}",
        ]
        if len(plan.duck) > 1:
            parts.append(f"Home {self.home} of {len(plan.duck)}")
        return "    ".join(parts).strip()

    @property
    def winning_moves(self) -> list[Throw]:
        return self._moves if self.verdict and self.verdict.stars else []

    def press(self, pointer: int, at: Point, radius: float) -> None:
        if not self.watching:
            self._drags[pointer] = Wake(at, 0)
            self._throw(at)

    def drag(self, pointer: int, to: Point) -> None:
        if pointer in self._drags:
            for at in self._drags[pointer].extend(to, DRAG_SPACING):
                self._throw(at)

    def lift(self, pointer: int) -> None:
        self._drags.pop(pointer, None)

    def set_damping(self, damping: float) -> None:
        if not self.watching:
            self._play(Throw(damping=damping))

    def step(self) -> None:
        now = self._world.steps
        while self._script and round(self._script[0].time * STEPS_PER_SECOND) <= now:
            self._play(self._script.popleft())
        super().step()
        if self.verdict and now >= self._decided + CARD_DELAY:
            self.outcome = self.verdict

    def _throw(self, at: Point) -> None:
        self._play(Throw(at=rounded(at)))

    def _play(self, move: Throw) -> bool:
        """Make a move, and record it unless its stone missed the water."""
        world = self._world
        if move.damping:
            world.tank.damping = move.damping
        if self.verdict or (move.at and not world.stones.throw(*move.at, STONE)):
            return False
        self.stones += move.at is not None
        if not world.plan.game.endless:
            self._moves.append(
                Throw(round(world.steps / STEPS_PER_SECOND, 3), move.damping, move.at)
            )
        return True

    def _arrive(self, flock: Flock, number: int) -> None:
        self.home += 1
        self._seat(flock, number, "Home!", self.home)
        if self.home == len(self._world.plan.duck):
            par = self._world.plan.game.par or self.stones
            stars = stars_for(self.stones, par)
            title = ("Home at last", "Well herded!", "Perfect!")[stars - 1]
            detail = f"{self.stones} stone{'s' * (self.stones != 1)}, and par is {par}"
            self._decide(Outcome(title, detail, stars), Happened.GAME_WON, stars)

    def _sink(self, flock: Flock, number: int) -> None:
        self._swallow(flock, number)
        self._decide(
            Outcome("Glug!", "A duckling went down the drain", stars=0), Happened.GAME_LOST
        )

    def _decide(self, outcome: Outcome, noise: Happened, size: float = 1) -> None:
        if not self.verdict:
            world = self._world
            x = world.flock.leavers[-1].end[0] if world.flock and world.flock.leavers else 0
            self.verdict = outcome._replace(side=x / world.plan.water.grid[0])
            self._decided = world.steps
            world.stones.sound(noise, x, size)
