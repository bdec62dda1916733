"""The scenery of one pool. The world tells it what happens, and steps it along with the water."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ripples.frame import Point, Size, Table
from ripples.scenery.frame import SceneryFrame

SPLASH_STEPS = 50


class Setting(NamedTuple):
    """What the scenery needs to know of its pool. It is given a new one after each edit."""

    look: str
    breeze: float | None  # from 0 to 1, or None for the look's own
    layers: Mapping[str, Table]  # as in `Frame`
    has_sources: bool


class Scenery:
    def __init__(self, grid: Size, seed: int, setting: Setting) -> None:
        self.setting = setting
        self._splashes: deque[tuple[float, float, float, int]] = deque()  # the last is its step
        self._steps = 0

    @property
    def busy(self) -> bool:
        """Whether a step would change the picture."""
        return bool(self._splashes)

    def stone_landed(self, x: float, y: float, radius: float, strength: float) -> None:
        self._splashes.append((x, y, radius * min(abs(strength), 1), self._steps))

    def raindrop_landed(self, x: float, y: float, radius: float, strength: float) -> None:
        self.stone_landed(x, y, radius, strength)

    def notice_input(self) -> None:
        """A player has done something, so the pool is being watched."""

    def hover(self, at: Point | None) -> None:
        """The pointer has moved to here, or has left."""

    def calm(self) -> None:
        self._splashes.clear()

    def step(self, rain: float) -> None:
        """`rain` is in drops a second."""
        self._steps += 1
        while self._splashes and self._steps - self._splashes[0][-1] > SPLASH_STEPS:
            self._splashes.popleft()

    def frame(self, blend: float) -> SceneryFrame:
        now = self._steps + blend - 1
        rows = [(*splash, max(now - born, 0) / SPLASH_STEPS) for *splash, born in self._splashes]
        return SceneryFrame(splashes=np.array(rows, np.float32).reshape(-1, 4))
