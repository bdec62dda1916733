"""Water springs back after a stone and falls again. That gives each splash a train of rings."""

from collections import defaultdict
from collections.abc import Mapping

from ripples.water.field import WaveField


class Rebounds:
    """The weaker stones that are still to fall on a field."""

    def __init__(self, field: WaveField) -> None:
        self._field, self._steps = field, 0
        self.due: defaultdict[int, list[tuple[float, ...]]] = defaultdict(list)  # by step

    def follow(
        self, x: float, y: float, radius: float, strength: float, later: Mapping[int, float]
    ) -> None:
        """Follow a stone that has just fallen with a share of it, after each number of steps."""
        for steps, share in later.items():
            self.due[self._steps + steps].append((x, y, radius, strength * share))

    def step(self) -> None:
        for stone in self.due.pop(self._steps, ()):
            self._field.drop(*stone)
        self._steps += 1
