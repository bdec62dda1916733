"""A scene that runs with no window, as fast as it can."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np

from ripples.actions import Lift, Press, Watch
from ripples.clock import STEPS_PER_SECOND
from ripples.errors import UserError
from ripples.events import Event, Happened
from ripples.frame import Size, Table
from ripples.scenes.checking import problems
from ripples.scenes.plan import Plan
from ripples.scenes.scene import build
from ripples.water.tank import Tank

PATIENCE = 60  # seconds after a recorded game's last move, within which it must end


def exactly(seconds: float) -> Fraction:
    """The time that a person means by this number: 0.1 is a tenth, and 1 / 120 is one step."""
    return Fraction(float(seconds)).limit_denominator(1_200_000)


class Playback:
    """A scene and the time in it, which may fall between two steps."""

    def __init__(self, plan: Plan, solution: bool = False) -> None:
        """With `solution`, the plan's recorded game plays itself."""
        if solution and not plan.solution:
            raise UserError("this scene has no recorded [[solution]] to play")
        self.plan, self.solution = plan, solution
        self.scene = build(plan)
        self.seconds = Fraction(0)
        self.steps = 0
        self.ending: Event | None = None  # how the game ended, once it has
        if solution:
            self.scene.tick([Watch()], 0)

    def run_to(self, seconds: Fraction, each_step: Callable[[], object] = lambda: None) -> None:
        last = math.ceil(seconds * STEPS_PER_SECOND)
        while self.steps < last:
            for event in self.scene.tick():
                if event.what in (Happened.GAME_WON, Happened.GAME_LOST):
                    self.ending = self.ending or event
            self.steps += 1
            each_step()
        self.seconds = seconds

    def run_to_the_end(self) -> None:
        """Run until the game ends, or until it plainly never will."""
        deadline = max((move.time for move in self.plan.solution), default=0) + PATIENCE
        while not (self.ending or self.scene.resting or self.seconds >= deadline):
            self.run_to(Fraction(self.steps + 1, STEPS_PER_SECOND))

    def drop(self, x: float, y: float) -> None:
        self.scene.tick([Press(x, y), Lift()], 0)

    def frame(self) -> Any:
        return self.scene.frame(self._blend)

    def heights(self) -> Table:
        """A new array of (rows, columns). At sea it holds metres, a metre apart round (0, 0)."""
        scene: Any = self.scene
        if not self.plan.at_sea:
            # Not the frame's heights, which in shallow water run on into the walls.
            return Tank.heights_between(scene.world.tank, self._blend)
        from ripples.sea.surface import height_at

        self.frame()  # brings the waves up to this time
        x, z = (np.arange(cells) - cells // 2 for cells in self.grid)
        return height_at(scene.offset, x, z[:, None]).astype(np.float32)

    @property
    def _blend(self) -> float:
        return float(1 - self.steps + self.seconds * STEPS_PER_SECOND)

    @property
    def grid(self) -> Size:
        return self.plan.water.grid


def verdict(plan: Plan) -> str:
    """The line that `--check` prints. A scene that cannot work, or is not won, is an error."""
    if found := problems(plan):
        raise UserError(found[0])
    must_win = plan.is_level and not plan.game.endless
    if not plan.solution:
        if must_win:
            raise UserError("not won: the level has no recorded game. Win it, then save it")
        Playback(plan)
        return "opens, and has no recorded game"
    playback = Playback(plan, solution=True)
    playback.run_to_the_end()
    ending = playback.ending
    line = ending.text if ending else "the recorded moves do not end the game"
    if must_win and not (ending and ending.what is Happened.GAME_WON):
        raise UserError(f"not won: {line}")
    return line
