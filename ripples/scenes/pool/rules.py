"""What stones, nests and drains do in the free pool. The games build on this."""

import math
from collections import deque
from collections.abc import Sequence
from itertools import islice

from ripples.events import Happened
from ripples.frame import Point
from ripples.hud import Label, Outcome
from ripples.scenes.pool.flock import Flock
from ripples.scenes.pool.world import World
from ripples.scenes.things import Thing
from ripples.water.shapes import box_round, overlap

CHEER_STEPS = 110
GLIDE = 26.0  # cells at most, into a nest or a drain
MOST_OVERLAPS = 20  # zones at one spot, of which the duck takes the one that it is deepest in


class FreePlay:
    """Stones of any size, and wakes. Nothing is counted, but a drain still takes a duck."""

    outcome: Outcome | None = None

    def __init__(self, world: World) -> None:
        self._world = world
        self._cheers: deque[tuple[int, Point, str]] = deque(maxlen=20)

    @property
    def busy(self) -> bool:
        return False

    @property
    def status(self) -> str:
        return ""

    def press(self, pointer: int, at: Point, radius: float) -> None:
        self._world.stones.dip(pointer, at, radius)
        self._world.stones.throw(*at, radius)

    def drag(self, pointer: int, to: Point) -> None:
        self._world.stones.drag(pointer, to)

    def lift(self, pointer: int) -> None:
        self._world.stones.lift(pointer)

    def set_damping(self, damping: float) -> None:
        self._world.tank.damping = damping

    def step(self) -> None:
        world = self._world
        world.step()
        if flock := world.flock:
            for number in flock.within(world.terrain, "nest"):
                self._arrive(flock, number)
            for number in flock.within(world.terrain, "drain"):
                self._sink(flock, number)

    def labels(self) -> list[Label]:
        ages = ((self._world.steps - born) / CHEER_STEPS for born, _, _ in self._cheers)
        cheers = zip(self._cheers, ages, strict=True)
        return [Label(at, text, age) for (_, at, text), age in cheers if age < 1]

    def _arrive(self, flock: Flock, number: int) -> None:
        self._seat(flock, number, "Home!", 1)

    def _sink(self, flock: Flock, number: int) -> None:
        self._swallow(flock, number)

    def _cheer(self, at: Point, text: str) -> None:
        self._cheers.append((self._world.steps, at, text))

    def _seat(self, flock: Flock, number: int, text: str, combo: int) -> None:
        x, y = middle_of(self._world.plan.nest, flock.position(number))
        seat = sum(math.dist(leaver.end, (x, y)) < 9 for leaver in flock.leavers)
        out = 0.0 if len(self._world.plan.duck) == 1 else 4.6
        flock.send(number, (x + out * math.cos(2.3 * seat), y + out * math.sin(2.3 * seat)), False)
        self._cheer((x, y), text)
        self._world.stones.sound(Happened.DUCK_HOME, x, combo)

    def _swallow(self, flock: Flock, number: int) -> None:
        middle = middle_of(self._world.plan.drain, flock.position(number))
        flock.send(number, middle, True)
        self._world.stones.sound(Happened.DUCK_SANK, middle[0])


def middle_of(zones: Sequence[Thing], at: Point) -> Point:
    """Where a duck that enters a zone here ends up: at its centre, or some way towards that."""
    spot = box_round([at], 1)
    near = islice((zone for zone in zones if overlap(zone.box, spot)), MOST_OVERLAPS)
    zone = min(near, key=lambda zone: zone.outline.distance(*at), default=zones[0])
    share = GLIDE / max(math.dist(zone.centre, at), GLIDE)
    x, y = (here + share * (there - here) for here, there in zip(at, zone.centre, strict=True))
    return (x, y) if zone.outline.distance(x, y) < 0 else at
