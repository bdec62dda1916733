"""The scenery of one pool. The world tells it what happens, and steps it along with the water."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Event, Happened
from ripples.frame import Point, Size, Table
from ripples.layout import unit_of
from ripples.scenery.cheer import confetti
from ripples.scenery.frame import FOLLOWED, SceneryFrame
from ripples.scenery.koi import Shoal
from ripples.scenery.weather import CLIMATES, Weather, breeze_of

SPLASH_STEPS, RING_STEPS, STONE_STEPS = 50, 170, 1200  # how long each is seen
RING_SPEED, RING_FOLLOWED = 0.7, 360  # cells a step; and steps for which a ring is picked out
BUMP_STEPS, BURST_STEPS = 55, 200
BURSTS = {"DUCK_HOME": 18, "GOAL_SCORED": 42, "GAME_WON": 80}  # their radii in units, by event
RAIN_RING_GAP = 3  # steps between the raindrops that get fine rings; more would blur together
MOST = 80  # of each kind of trace
SHOWER_DROPS = 60.0  # a second: the storm's own drops, which are too light to raise a wave


class Setting(NamedTuple):
    """What the scenery needs to know of its pool. It is given a new one after each edit."""

    look: str
    breeze: float | None  # from 0 to 1, or None for the look's own
    layers: Mapping[str, Table]  # as in `Frame`
    has_sources: bool
    fine_rings: bool = True  # off where a stone must be seen to make just one pulse


class Traces:
    """Things that appear at a place, grow older and go."""

    def __init__(self, lifetime: int, most: int | None = None) -> None:
        self._lifetime = lifetime  # in steps
        self._rows: deque[tuple[float, float, float, int]] = deque(maxlen=most)
        self._steps = 0

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def steps_since_last(self) -> int:
        return self._steps - self._rows[-1][-1] if self._rows else self._lifetime

    def add(self, x: float, y: float, radius: float) -> None:
        self._rows.append((x, y, radius, self._steps))

    def clear(self) -> None:
        self._rows.clear()

    def step(self) -> None:
        self._steps += 1
        while self._rows and self._steps - self._rows[0][-1] > self._lifetime:
            self._rows.popleft()

    def table(self, blend: float) -> Table:
        """A row each, the oldest first: x, y, radius, and age from 0 to 1."""
        rows = np.array(self._rows, float).reshape(-1, 4)
        rows[:, 3] = np.maximum(self._steps + blend - 1 - rows[:, 3], 0) / self._lifetime
        return rows.astype(np.float32)


class Scenery:
    def __init__(self, grid: Size, seed: int, setting: Setting) -> None:
        self.setting = setting
        self._grid = grid
        self._random = np.random.default_rng([seed, 1])  # not the stream that the rain uses
        self._weather = Weather()
        self._splashes = Traces(SPLASH_STEPS)
        self._rings = Traces(RING_STEPS, MOST)
        self._stones = Traces(STONE_STEPS, MOST)
        self._bumps, self._bursts = Traces(BUMP_STEPS, MOST), Traces(BURST_STEPS, 8)
        self._traces = self._splashes, self._rings, self._stones, self._bumps, self._bursts
        self._koi: Shoal | None = None

    @property
    def busy(self) -> bool:
        """Whether a step would change the picture."""
        return self._weather.busy or any(self._traces)

    def stone_landed(self, x: float, y: float, radius: float, strength: float) -> None:
        radius *= min(abs(strength), 1)
        self._splashes.add(x, y, radius)
        self._stones.add(x, y, radius)
        if self.setting.fine_rings:
            self._rings.add(x, y, radius)
        if self._koi:
            self._koi.startle((x, y))

    def raindrop_landed(self, x: float, y: float, radius: float, strength: float) -> None:
        self._splashes.add(x, y, 0.7 * radius * strength)
        if self._rings.steps_since_last >= RAIN_RING_GAP:
            self._rings.add(x, y, radius * strength)

    def hear(self, event: Event) -> None:
        """Ducks squash when they bump, and good news bursts into confetti."""
        x, y = event.at or (self._grid[0] / 2, self._grid[1] / 2)
        if event.what is Happened.DUCK_BUMPED:
            self._bumps.add(x, y, event.size)
        elif radius := BURSTS.get(event.what.name):
            self._bursts.add(x, y, radius * unit_of(self._grid))

    def notice_input(self) -> None:
        """A player has done something, so the pool is being watched."""
        self._weather.wake()

    def hover(self, at: Point | None) -> None:
        """The pointer has moved to here, or has left."""
        if at:
            self._weather.wake()
        if koi := self._shoal():
            koi.hover(at)

    def calm(self) -> None:
        for traces in self._traces:
            traces.clear()

    def step(self, rain: float) -> None:
        """`rain` is in drops a second."""
        if rain or self.setting.has_sources:
            self._weather.wake()
        self._weather.step()
        for traces in self._traces:
            traces.step()
        if (shower := self._shower()) and self._rings.steps_since_last >= RAIN_RING_GAP:
            chance, x, y, size = self._random.random(4).tolist()
            if chance < shower * SHOWER_DROPS / STEPS_PER_SECOND:
                radius = (0.7 + size) * unit_of(self._grid)
                self._rings.add(x * self._grid[0], y * self._grid[1], radius)
        if koi := self._shoal():
            koi.step(self._weather.liveliness, self.setting.layers.get("wall"))

    def frame(self, blend: float) -> SceneryFrame:
        look, breeze, has_sources = self.setting.look, self.setting.breeze, self.setting.has_sources
        strokes, stones = {}, self._stones.table(blend)
        if self._stones:
            strokes["sunken_stone"] = stones[:, [0, 1, 0, 1, 2, 3]]
        if self._bursts:
            strokes["confetti"] = confetti(self._bursts.table(blend), unit_of(self._grid))
        if koi := self._shoal():
            strokes["koi"] = koi.strokes(blend)
        return SceneryFrame(
            splashes=self._splashes.table(blend),
            rings=self._rings.table(blend),
            fronts=fronts(stones[-FOLLOWED:]),
            bumps=self._bumps.table(blend),
            strokes=strokes,
            breeze=breeze_of(look, breeze, has_sources) * self._weather.gustiness,
            clock=self._weather.clock(blend),
            shower=self._shower(),
            lightning=self._weather.lightning() if CLIMATES[look].storm else 0.0,
        )

    def _shower(self) -> float:
        if not CLIMATES[self.setting.look].storm:
            return 0.0
        return self._weather.liveliness * (0.25 if self.setting.has_sources else 1.0)

    def _shoal(self) -> Shoal | None:
        """The koi, if this look has any. They hatch when they are first wanted."""
        count = CLIMATES[self.setting.look].koi
        if count and not self._koi:
            self._koi = Shoal(count, self._grid, self.setting.layers.get("wall"), self._random)
        return self._koi if count else None


def fronts(stones: Table) -> Table:
    """`SceneryFrame.fronts`, from the traces of the last stones."""
    rows, steps = np.zeros((FOLLOWED, 4), np.float32), stones[:, 3] * STONE_STEPS
    weights = np.clip(np.minimum(steps / 12, 2 - 2 * steps / RING_FOLLOWED), 0, 1)
    rows[: len(stones)] = np.column_stack([stones[:, :2], RING_SPEED * steps + 2, weights])
    return rows
