"""The last moments of a game, kept so that they can be shown again slowly."""

from collections import deque
from dataclasses import replace

from ripples.frame import Frame, Table
from ripples.scenes.pool.world import World

STEPS, SPACING = 180, 2  # that a film lasts, and between its frames
MOST_CELLS = 300_000  # a film of a larger pool would take over 100 MB


class Film:
    def __init__(self, world: World) -> None:
        self._world = world
        fits = world.grid[0] * world.grid[1] <= MOST_CELLS
        self.frames: deque[Frame] = deque(maxlen=STEPS // SPACING + 1 if fits else 0)

    def shoot(self) -> None:
        """Call this in each step that is to be kept."""
        if self.frames.maxlen and self._world.steps % SPACING == 0:
            self.frames.append(self._world.frame(1.0))

    def frame(self, share: float) -> Frame:
        """The picture from 0 to 1 of the way through. It needs two frames or more."""
        place = min(max(share, 0), 1) * (len(self.frames) - 1)
        number = min(int(place), len(self.frames) - 2)
        old, new, blend = self.frames[number], self.frames[number + 1], place - number

        def between(before: Table, after: Table) -> Table:
            return before + (after - before) * blend if before.shape == after.shape else before

        return replace(
            old,
            look=self._world.plan.look,
            seconds=old.seconds + (new.seconds - old.seconds) * blend,
            heights=between(old.heights, new.heights),
            ducks=between(old.ducks, new.ducks),
            strokes={**old.strokes, "ball": between(old.strokes["ball"], new.strokes["ball"])},
        )
