"""Taking back a stone, water and all."""

import math
from collections import deque
from copy import deepcopy
from typing import NamedTuple

from ripples.scenes.plan import Move
from ripples.scenes.pool.overlay import Overlay
from ripples.scenes.pool.world import World
from ripples.scenes.rules.game import Game

MOST_STONES = 50
MOST_CELLS = 1_500_000  # in all the worlds that are kept


class Moment(NamedTuple):
    """All of a game that changes as it is played."""

    world: World
    game: Game
    overlay: Overlay
    moves: list[Move]


class Rewind:
    """Copies of a game as it was before each of its last stones."""

    def __init__(self, world: World) -> None:
        depth = min(MOST_CELLS // math.prod(world.grid), MOST_STONES)
        self._moments: deque[Moment] = deque(maxlen=depth)

    def remember(self, now: Moment) -> None:
        """Call this before each press. The stones of one drag go back together."""
        if self._moments.maxlen and now.game.forgiving and not now.game.verdict:
            self._forget_since_last_stone(now.game)
            plan = now.world.plan
            unchanging = {id(part): part for part in (plan, *plan.things)}
            self._moments.append(deepcopy(now, unchanging))

    def take_back(self, game: Game) -> Moment | None:
        self._forget_since_last_stone(game)
        return self._moments.pop() if self._moments else None

    def _forget_since_last_stone(self, game: Game) -> None:
        while self._moments and self._moments[-1].game.stones == game.stones:
            self._moments.pop()
