"""The pool: stones, wakes and rain on a wave field."""

from collections import defaultdict, deque
from typing import NamedTuple

import numpy as np

from ripples.actions import Action, Calm, Drag, Lift, Press, ResizeStone, SetDamping, ToggleRain
from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Frame
from ripples.scenes.settings import LIGHT_RAIN, Settings
from ripples.scenes.wake import Wake
from ripples.water.field import WaveField

STONE_RADII = (3.0, 12.0)  # cells; smaller stones would show the grid
NOTCH = 1.15  # growth of the stone for a notch of the wheel
WAKE_SPACING = 0.25  # of the stone's radius
WAKE_STRENGTH = 0.14  # of a stone's, as eight of them overlap
BOB_STRENGTH = 0.75
BOW_WAVE_SPEED = 1.4  # cells a step, twice the waves' own
RAIN_RADII = (3.0, 4.0)
RAIN_STRENGTHS = (0.3, 0.7)
HEAD_START = 90  # steps of rain before time 0, so that the first picture has rings in it
SPLASH_STEPS = 50
# Water springs back after a stone and falls again. That gives each splash a train of rings.
REBOUNDS = (0.55, 0.28)  # shares of the stone's strength
REBOUND_STEPS = 3.2  # between them, for each cell of radius


class Splash(NamedTuple):
    x: float
    y: float
    radius: float
    born: int  # step


class Pool:
    """Driven by `apply` and `step` alone, so the same actions always give the same water."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.field = WaveField(*settings.grid, damping=settings.damping, stencil=settings.stencil)
        self._random = np.random.default_rng(settings.seed)
        self._raining = settings.rain > 0
        self._stone_radius = 4.0
        self._wakes: dict[int, Wake] = {}
        self._splashes: deque[Splash] = deque()
        self._rebounds: defaultdict[int, list[tuple[float, ...]]] = defaultdict(list)  # by step
        self._steps = 0
        self.field.drop(0, 0, strength=0)  # compile the kernels now, not at the first click
        if self._raining:
            self._drop_rain()
        for _ in range(HEAD_START if self._raining else 1):
            self.step()

    @property
    def resting(self) -> bool:
        """Whether nothing will change before the next action."""
        return not (self._raining or self._splashes or self._rebounds) and self.field.still

    def apply(self, action: Action) -> None:
        match action:
            case Press(x, y, pointer):
                self._wakes[pointer] = Wake((x, y), self._steps)
                self._splash(x, y, self._stone_radius, 1.0)
            case Drag(x, y, pointer):
                if wake := self._wakes.get(pointer):
                    for at in wake.extend((x, y), WAKE_SPACING * self._stone_radius):
                        self.field.drop(*at, self._stone_radius, WAKE_STRENGTH)
            case Lift(pointer):
                self._wakes.pop(pointer, None)
            case SetDamping(damping):
                self.field.damping = damping
            case ResizeStone(notches):
                radius = self._stone_radius * NOTCH ** np.clip(notches, -20, 20)
                self._stone_radius = float(np.clip(radius, *STONE_RADII))
            case ToggleRain():
                self._raining = not self._raining
            case Calm():
                self.field.calm()
                self._splashes.clear()
                self._rebounds.clear()

    def step(self) -> None:
        """Let 1/120 of a second pass."""
        if self._raining:
            rate = self.settings.rain or LIGHT_RAIN
            for _ in range(self._random.poisson(rate / STEPS_PER_SECOND)):
                self._drop_rain()
        for stone in self._rebounds.pop(self._steps, ()):
            self.field.drop(*stone)
        self._bob_slow_pointers()
        self.field.step()
        self._steps += 1
        while self._splashes and self._steps - self._splashes[0].born > SPLASH_STEPS:
            self._splashes.popleft()

    def frame(self, blend: float = 1.0) -> Frame:
        """The pool part of the way through the last step: 0 before it, 1 after."""
        now = self._steps + blend - 1
        splashes = [
            (x, y, r, max(now - born, 0) / SPLASH_STEPS) for x, y, r, born in self._splashes
        ]
        return Frame(
            heights=self.field.heights_between(blend),
            splashes=np.array(splashes, np.float32).reshape(-1, 4),
            damping=self.field.damping,
            raining=self._raining,
            stone_radius=self._stone_radius,
        )

    def _bob_slow_pointers(self) -> None:
        """A slow hand raises little or no bow wave, so it sends out rings as it goes."""
        period = round(REBOUND_STEPS * self._stone_radius)
        for wake in self._wakes.values():
            if (self._steps - wake.born) % period == period - 1:
                slowness = 1 - wake.lap() / period / BOW_WAVE_SPEED
                if 0 < slowness < 1:
                    self.field.drop(*wake.at, self._stone_radius, BOB_STRENGTH * slowness)

    def _drop_rain(self) -> None:
        columns, rows = self.settings.grid
        uniform = self._random.uniform
        x, y = uniform(1, columns - 2), uniform(1, rows - 2)
        self._splash(x, y, uniform(*RAIN_RADII), uniform(*RAIN_STRENGTHS))

    def _splash(self, x: float, y: float, radius: float, strength: float) -> None:
        columns, rows = self.settings.grid
        if -0.5 <= x <= columns - 0.5 and -0.5 <= y <= rows - 0.5:
            self.field.drop(x, y, radius, strength)
            for bounce, share in enumerate(REBOUNDS, 1):
                due = self._steps + round(bounce * REBOUND_STEPS * radius)
                self._rebounds[due].append((x, y, radius, strength * share))
            self._splashes.append(Splash(x, y, radius * strength, self._steps))
