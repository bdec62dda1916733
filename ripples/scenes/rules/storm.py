"""Storm, the endless game: bring ducklings home for as long as you can, many to a ring."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from ripples.actions import DAMPINGS, Action, SetDamping
from ripples.clock import STEPS_PER_SECOND
from ripples.events import Event, Happened
from ripples.frame import Frame, Point
from ripples.hud import Hud, Outcome, Side
from ripples.scenes.plan import Move
from ripples.scenes.pool.flock import Flock
from ripples.scenes.pool.world import World
from ripples.scenes.rules.game import REACHES, RING_SPEED, STONE, Game, reach_at
from ripples.scenes.rules.squall import Squall
from ripples.ui_model import Button
from ripples.water import exact
from ripples.water.floats import DUCK

LIVES = 5
PULL_STEPS = 12  # between the drains' tugs
# Where the ducks of a brood hatch. They are tight from whichever side the ring comes.
HUDDLE = ((-4.2, 0.0), (4.2, 0.0), (0.0, 7.3), (0.0, -7.3))


@dataclass
class Ring:
    at: Point
    born: int  # step
    reach: float
    bonus: int  # that of the shortest reach since it was made
    brought: int = 0  # ducks, home


def bonus_at(damping: float) -> int:
    """What points are multiplied by: 1 at short reach, 2 at medium and 3 at long."""
    return max(sum(damping >= least for least in REACHES), 1)


class Storm(Game):
    """Ducks keep arriving where the plan's ducks are, ever sooner, and the weather keeps rising."""

    FIRST_GAP, LAST_GAP, HALVING = 1.9, 0.5, 120.0  # seconds for each duck; and to halve that
    RAIN_RISE = 0.02  # drops a second, each second
    FIRST_SQUALL, SQUALL_GAP = 5.0, (10.0, 16.0)  # seconds
    FIRST_SWEEP, LAST_SWEEP = 12.0, 40.0  # cells that a squall moves a duck
    FIRST_PULL, LAST_PULL = 1.2, 7.0  # cells a second at which ducks drift to the nearest drain
    CROWD = 40  # with this many afloat, each new arrival costs a life
    POINTS = 100  # for a duck, times the square of its place among those that one ring brings home
    RESCUE = 3  # ducks to one ring, which win a life back

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._flock: Flock = world.part("duck")
        self._flock.place(())  # the plan's ducks only mark where broods hatch
        self.score, self.lives = 0, LIVES
        self._dice = exact.Dice(world.plan.seed)
        self._next_arrival, self._next_squall = 0.0, self.FIRST_SQUALL
        self._drains = np.array([drain.centre for drain in world.plan.drain], float)
        self._squall: Squall | None = None
        self._rings: deque[Ring] = deque()
        self._pushed_by: dict[int | None, Ring] = {}  # by the duck's number

    @property
    def busy(self) -> bool:
        return not self.results

    def status(self, title: str) -> str:
        return f"Score {self.score}    Lives {self.lives}"

    def frame(self, blend: float) -> Frame:
        frame = super().frame(blend)
        squall = self._squall.strokes(blend) if self._squall else {}
        return replace(frame, strokes={**frame.strokes, **squall})

    def amend(self, hud: Hud) -> Hud:
        squall = None if self.verdict else self._squall
        return hud._replace(
            sides=[Side("Score", self.score, self.lives, "duckling")],
            banner=f"Squall from the {squall.side}!" if squall and squall.coming else "",
        )

    def buttons(self) -> list[Button]:
        chips = zip(super().buttons(), DAMPINGS.values(), strict=True)
        return [chip._replace(note=f"×{bonus_at(damping)}") for chip, damping in chips]

    def play(self, action: Action, size: float) -> list[Move]:
        if isinstance(action, SetDamping):
            for ring in (*self._rings, *self._pushed_by.values()):
                ring.bonus = min(ring.bonus, bonus_at(action.damping))
        return super().play(action, size)

    def throw(self, player: int, at: Point) -> bool:
        if landed := super().throw(player, at):
            damping = self.world.tank.damping
            self._rings.append(Ring(at, self.world.steps, reach_at(damping), bonus_at(damping)))
        return landed

    def step(self) -> None:
        super().step()
        world = self.world
        seconds = world.steps / STEPS_PER_SECOND
        if not self.verdict:
            world.rain = world.plan.water.rain + min(self.RAIN_RISE * seconds, 200)
            if seconds >= self._next_arrival:
                self._hatch(seconds)
            if seconds >= self._next_squall:
                self._announce_squall(seconds)
            if self._squall:
                self._squall.step(self._flock.afloat)
            if world.steps % PULL_STEPS == 0 and len(self._drains):
                self._pull(seconds)
            self._credit_rings()

    def judge(self, event: Event) -> Event:
        ring = self._pushed_by.pop(event.duck, None)
        if event.what is Happened.DUCK_SANK:
            self._lose_life()
        elif event.what is Happened.DUCK_HOME and not self.verdict:
            combo = bonus = 1
            if ring:
                ring.brought += 1
                combo, bonus = ring.brought, ring.bonus
            self.score += (points := self.POINTS * combo**2 * bonus)
            self.world.events.append(Event(Happened.SCORED, size=self.score))
            text = f"Combo! +{points}" if combo > 1 else f"+{points}"
            if combo == self.RESCUE and self.lives < LIVES:
                self.lives += 1
                text += " and a life"
            return event._replace(size=combo, text=text)
        return event

    def _by_now(self, first: float, last: float, seconds: float) -> float:
        """A figure that starts at `first`, and gets halfway to `last` in each `HALVING`."""
        return last + (first - last) * exact.exp(-exact.LN2 * seconds / self.HALVING)

    def _announce_squall(self, seconds: float) -> None:
        sweep = self._by_now(self.FIRST_SWEEP, self.LAST_SWEEP, seconds)
        self._squall = Squall(self.world, self._dice, sweep)
        self._next_squall = seconds + self._dice.uniform(*self.SQUALL_GAP)
        pan = {"west": -1.0, "east": 1.0}.get(self._squall.side, 0.0)
        self.world.events.append(Event(Happened.SQUALL_COMING, pan))

    def _pull(self, seconds: float) -> None:
        """Tug each duck towards the nearest drain."""
        ducks, (xs, ys) = self._flock.afloat, self._drains.T
        across, down = xs - ducks["x"][:, None], ys - ducks["y"][:, None]
        gaps = exact.hypot(across, down)
        nearest = np.arange(len(ducks)), gaps.argmin(axis=1)
        speed = self._by_now(self.FIRST_PULL, self.LAST_PULL, seconds) / STEPS_PER_SECOND
        tugs = speed * (1 - DUCK.drag) * PULL_STEPS / np.maximum(gaps[nearest], 1)
        ducks["vx"] += tugs * across[nearest]
        ducks["vy"] += tugs * down[nearest]

    def _hatch(self, seconds: float) -> None:
        """Add a brood of two to four, close enough for one ring to move them all."""
        flock, spots = self._flock, self.world.plan.duck
        brood = 2 + self._dice.below(3) if seconds >= self.FIRST_SQUALL else 2
        self._next_arrival = seconds + brood * self._by_now(self.FIRST_GAP, self.LAST_GAP, seconds)
        spot = spots[self._dice.below(len(spots))]
        x, y = spot.centre
        flock.add([(x + dx, y + dy) for dx, dy in HUDDLE[:brood]], spot.colour)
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
