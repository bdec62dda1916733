"""The endless game."""

import math
from collections import Counter, deque
from typing import NamedTuple

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Happened
from ripples.frame import Point
from ripples.hud import Outcome
from ripples.scenes.pool.flock import Flock
from ripples.scenes.pool.level import REACHES, STONE, Level, reach_at
from ripples.scenes.pool.world import World
from ripples.scenes.things import Duck, Throw

LIVES = 3
RING_SPEED = math.sqrt(0.5)  # cells a step
HUDDLE = ((-4.2, -2.4), (4.2, -2.4), (0.0, 4.9))  # tight from whichever side the ring comes


class Ring(NamedTuple):
    at: Point
    born: int  # step
    reach: float


class Storm(Level):
    """Ducks keep arriving where the plan's ducks are, ever sooner, and the rain keeps rising."""

    FIRST_GAP, LAST_GAP, HALVING = 7.0, 1.2, 70.0  # seconds between arrivals; and to halve that
    RAIN_RISE = 0.25  # drops a second, each second
    CROWD = 40  # with this many afloat, each new arrival costs a life
    POINTS = 100  # for a duck, times the square of its place among those that one ring brings home

    def __init__(self, world: World, attempt: int = 0) -> None:
        super().__init__(world)
        if world.flock:
            world.flock.place(())  # the plan's ducks only mark where broods hatch
        self.score, self.lives = 0, LIVES
        self._random = np.random.default_rng(world.plan.seed + attempt)  # each retry differs
        self._next_arrival = 0.0
        self._rings: deque[Ring] = deque()
        self._pushed_by: dict[int, Ring] = {}  # by the duck's identity
        self._brought: Counter[Ring] = Counter()

    @property
    def busy(self) -> bool:
        return not self.outcome

    @property
    def status(self) -> str:
        return f"Score {self.score}    Lives {self.lives}"

    def step(self) -> None:
        world = self._world
        seconds = world.steps / STEPS_PER_SECOND
        if world.flock and not self.verdict:
            world.rain = world.plan.water.rain + min(self.RAIN_RISE * seconds, 200)
            if seconds >= self._next_arrival:
                self._hatch(world.flock, seconds)
            self._credit_rings(world.flock)
        super().step()

    def _hatch(self, flock: Flock, seconds: float) -> None:
        """A brood of up to three, close enough for one ring to move them all."""
        gap = self.LAST_GAP + (self.FIRST_GAP - self.LAST_GAP) * 0.5 ** (seconds / self.HALVING)
        brood = int(self._random.integers(1, 4)) if seconds else 2
        self._next_arrival = seconds + gap * (1 + brood) / 2
        spots = self._world.plan.duck
        x, y = spots[self._random.integers(len(spots))].centre
        flock.add([Duck(at=(x + dx, y + dy)) for dx, dy in HUDDLE[:brood]])
        crowded = len(flock.afloat) > self.CROWD
        self._cheer((x, y), "Too crowded!" if crowded else "Quack!")
        self._world.stones.sound(Happened.DUCK_BUMPED, x, 0.7)
        flock.leavers[:] = [leaver for leaver in flock.leavers if leaver.age < 400]
        if crowded:
            self._lose_life()

    def _credit_rings(self, flock: Flock) -> None:
        """Each duck belongs to the last ring that reached it."""
        now = self._world.steps
        while self._rings and (now - self._rings[0].born) * RING_SPEED > max(REACHES.values()):
            self._rings.popleft()
        for ring in self._rings:
            gaps = np.hypot(flock.afloat["x"] - ring.at[0], flock.afloat["y"] - ring.at[1])
            reached = (abs(gaps - STONE - (now - ring.born) * RING_SPEED) < STONE) & (
                gaps < ring.reach
            )
            for number in np.flatnonzero(reached):
                self._pushed_by[id(flock.names[number])] = ring

    def _play(self, move: Throw) -> bool:
        landed = super()._play(move)
        if landed and move.at:
            self._rings.append(Ring(move.at, self._world.steps, reach_at(self._world.tank.damping)))
        return landed

    def _arrive(self, flock: Flock, number: int) -> None:
        combo = 1
        if ring := self._pushed_by.pop(id(flock.names[number]), None):
            self._brought[ring] += 1
            combo = self._brought[ring]
        points = 0 if self.verdict else self.POINTS * combo**2
        self.score += points
        text = f"Combo! +{points}" if combo > 1 else f"+{points}"
        self._seat(flock, number, text, combo)

    def _sink(self, flock: Flock, number: int) -> None:
        self._pushed_by.pop(id(flock.names[number]), None)
        self._cheer(flock.position(number), "Glug!")
        self._swallow(flock, number)
        self._lose_life()

    def _lose_life(self) -> None:
        self.lives = max(self.lives - 1, 0)
        if not self.lives:
            seconds = self._world.steps // STEPS_PER_SECOND
            detail = f"{self.score} points in {seconds} seconds"
            self._decide(Outcome("The storm wins", detail), Happened.GAME_LOST)
