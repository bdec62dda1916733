"""The endless game."""

import math
from collections import Counter, deque
from typing import NamedTuple

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Event, Happened
from ripples.frame import Point
from ripples.hud import Outcome
from ripples.scenes.pool.flock import Flock
from ripples.scenes.pool.world import World
from ripples.scenes.rules.game import REACHES, STONE, Game, reach_at
from ripples.water import exact

LIVES = 3
RING_SPEED = math.sqrt(0.5)  # cells a step
HUDDLE = ((-4.2, -2.4), (4.2, -2.4), (0.0, 4.9))  # tight from whichever side the ring comes


class Ring(NamedTuple):
    at: Point
    born: int  # step
    reach: float


class Storm(Game):
    """Ducks keep arriving where the plan's ducks are, ever sooner, and the rain keeps rising."""

    FIRST_GAP, LAST_GAP, HALVING = 7.0, 1.2, 70.0  # seconds between arrivals; and to halve that
    RAIN_RISE = 0.25  # drops a second, each second
    CROWD = 40  # with this many afloat, each new arrival costs a life
    POINTS = 100  # for a duck, times the square of its place among those that one ring brings home

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._flock: Flock = world.part("duck")
        self._flock.place(())  # the plan's ducks only mark where broods hatch
        self.score, self.lives = 0, LIVES
        self._dice = exact.Dice(world.plan.seed)
        self._next_arrival = 0.0
        self._rings: deque[Ring] = deque()
        self._pushed_by: dict[int | None, Ring] = {}  # by the duck's number
        self._brought: Counter[Ring] = Counter()

    @property
    def busy(self) -> bool:
        return not self.results

    def status(self, title: str) -> str:
        return f"Score {self.score}    Lives {self.lives}"

    def throw(self, player: int, at: Point) -> bool:
        if landed := super().throw(player, at):
            self._rings.append(Ring(at, self.world.steps, reach_at(self.world.tank.damping)))
        return landed

    def step(self) -> None:
        super().step()
        world = self.world
        seconds = world.steps / STEPS_PER_SECOND
        if not self.verdict:
            world.rain = world.plan.water.rain + min(self.RAIN_RISE * seconds, 200)
            if seconds >= self._next_arrival:
                self._hatch(seconds)
            self._credit_rings()

    def judge(self, event: Event) -> Event:
        ring = self._pushed_by.pop(event.duck, None)
        if event.what is Happened.DUCK_SANK:
            self._lose_life()
        elif event.what is Happened.DUCK_HOME and not self.verdict:
            combo = 1
            if ring:
                self._brought[ring] += 1
                combo = self._brought[ring]
            self.score += (points := self.POINTS * combo**2)
            self.world.events.append(Event(Happened.SCORED, size=self.score))
            text = f"Combo! +{points}" if combo > 1 else f"+{points}"
            return event._replace(size=combo, text=text)
        return event

    def _hatch(self, seconds: float) -> None:
        """Add a brood of up to three, close enough for one ring to move them all."""
        flock, spots = self._flock, self.world.plan.duck
        left = exact.exp(-exact.LN2 * seconds / self.HALVING)
        gap = self.LAST_GAP + (self.FIRST_GAP - self.LAST_GAP) * left
        brood = 1 + self._dice.below(3) if seconds else 2
        self._next_arrival = seconds + gap * (1 + brood) / 2
        x, y = spots[self._dice.below(len(spots))].centre
        flock.add([(x + dx, y + dy) for dx, dy in HUDDLE[:brood]])
        flock.leavers[:] = [leaver for leaver in flock.leavers if leaver.age < 400]
        crowded = len(flock.afloat) > self.CROWD
        self.world.report(
            Happened.DUCK_HATCHED, (x, y), text="Too crowded!" if crowded else "Quack!"
        )
        if crowded:
            self._lose_life()

    def _credit_rings(self) -> None:
        """Give each duck to the last ring that reached it."""
        now, ducks = self.world.steps, self._flock.afloat
        while self._rings and (now - self._rings[0].born) * RING_SPEED > max(REACHES.values()):
            self._rings.popleft()
        for ring in self._rings:
            gaps = np.sqrt(np.square(ducks["x"] - ring.at[0]) + np.square(ducks["y"] - ring.at[1]))
            on_ring = abs(gaps - STONE - (now - ring.born) * RING_SPEED) < STONE
            for row in np.flatnonzero(on_ring & (gaps < ring.reach)):
                self._pushed_by[self._flock.numbers[row]] = ring

    def _lose_life(self) -> None:
        self.lives = max(self.lives - 1, 0)
        if not self.lives:
            detail = f"{self.score} points in {self.world.steps // STEPS_PER_SECOND} seconds"
            self.decide(Outcome("The storm wins", detail, summary=detail))
