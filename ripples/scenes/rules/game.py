"""What every game shares: stones of one size that count, and a verdict at the end."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import pairwise

from ripples.actions import DAMPINGS, Action, Drag, Lift, Press, SetDamping, Throw
from ripples.events import Event, Happened
from ripples.frame import Frame, Point
from ripples.hud import Aim, Hud, Outcome
from ripples.scenes.plan import Move
from ripples.scenes.pool.terrain import SOLID
from ripples.scenes.pool.trail import Trail
from ripples.scenes.pool.world import World
from ripples.scenes.tools import rounded
from ripples.ui_model import Button

STONE = 5.0  # the radius of every stone in a game
DRAG_SPACING = 16.0  # cells between the stones of a drag, each of which counts
REACHES = {0.97: 30.0, 0.99: 50.0, 0.999: 90.0}  # within which a stone moves a duck 6 cells or more
RING_SPEED = math.sqrt(0.5)  # cells a step
MOST_ARROWS = 6
RESULTS_DELAY = 100  # steps for the last duck to settle before the results show


def reach_at(damping: float) -> float:
    """Interpolate `REACHES`, by arithmetic that every machine does alike."""
    damping = min(max(damping, min(REACHES)), max(REACHES))
    (low, near), (high, far) = next(p for p in pairwise(REACHES.items()) if damping <= p[1][0])
    return near + (far - near) * ((damping - low) / (high - low))


def pushes_from(
    world: World, at: Point, reach: float, floats: Iterable[Point]
) -> list[tuple[Point, Point]]:
    """Which way a stone would push the nearest ducks. A duck behind a wall has no one answer."""
    pushes, covers = [], world.terrain.covers
    for gap, (x, y) in sorted((math.dist(duck, at), duck) for duck in floats)[:MOST_ARROWS]:
        between = Trail(at).extend((x, y), 1.0)
        if 1 < gap < reach and not any(covers(name, *p) for p in between for name in SOLID):
            length = (10 + 16 * (1 - gap / reach)) / gap
            pushes.append(((x, y), ((x - at[0]) * length, (y - at[1]) * length)))
    return pushes


class Game(ABC):
    """A game overrides what it needs. Whatever decides it must give the same bits everywhere."""

    forgiving = False  # a stone can be taken back

    def __init__(self, world: World) -> None:
        self.world = world
        self.stones = 0  # that have landed
        self.verdict: Outcome | None = None
        self.results: Outcome | None = None  # the verdict, once it is time to show it
        self._decided = 0  # the step of the verdict
        self._drags: dict[tuple[int, int], Trail] = {}  # by player and pointer

    @property
    def busy(self) -> bool:
        """Whether the game would go on, even on still water."""
        return bool(self.verdict and not self.results)

    @abstractmethod
    def status(self, title: str) -> str:
        """The line at the top of the window."""

    @abstractmethod
    def judge(self, event: Event) -> Event:
        """Count what has happened in the world, and return the event as players should get it."""

    def own_actions(self) -> Iterable[Action]:
        """What the computer does in this step. It is recorded and replayed like anyone's play."""
        return ()

    def frame(self, blend: float) -> Frame:
        return self.world.frame(blend)

    def amend(self, hud: Hud) -> Hud:
        """Add whatever else the game shows."""
        return hud

    def buttons(self) -> list[Button]:
        """The chips that come before Retry."""
        now = self.world.tank.damping
        return [Button(name, SetDamping(d), d == now) for name, d in DAMPINGS.items()]

    def floating(self) -> Iterable[Point]:
        """Where the things are that stones push."""
        flock = self.world.flock
        return map(flock.position, flock.numbers) if flock else ()

    def aim(self, player: int, at: Point) -> Aim:
        """What a stone would do, if this player threw it here."""
        blocked = not self.world.terrain.takes_stones(*at)
        reach = reach_at(self.world.tank.damping)
        pushes = [] if blocked else pushes_from(self.world, at, reach, self.floating())
        return Aim(at, STONE, reach, blocked, steady=True, pushes=pushes)

    def play(self, action: Action, size: float) -> list[Move]:
        """Carry out a player's action, and return the moves that a replay must repeat."""
        if isinstance(action, SetDamping):
            self.world.tank.damping = action.damping
            return [] if self.verdict else [Move(damping=action.damping)]
        places = () if self.verdict else self._places_of(action)
        return [Move(at=at) for at in places if self.throw(action.player, at)]

    def throw(self, player: int, at: Point) -> bool:
        """Drop a stone, and return whether it counted."""
        landed = self.world.stones.throw(at, STONE)
        self.stones += landed
        return landed

    def step(self) -> None:
        """Act in each step, before the world moves."""
        if self.busy and self.verdict and self.world.steps >= self._decided + RESULTS_DELAY:
            self.results = self.verdict
            self.world.events.append(Event(Happened.RESULTS_READY))

    def decide(self, outcome: Outcome, won: bool | None = None) -> None:
        """End the game, unless it has ended already. It is `won` if it has stars, unless told."""
        if not self.verdict:
            self.verdict, self._decided = outcome, self.world.steps
            what = Happened.GAME_WON if won or outcome.stars else Happened.GAME_LOST
            size, text = outcome.stars or 1, outcome.summary
            self.world.events.append(Event(what, size=size, text=text, stones=self.stones))

    def _places_of(self, action: Action) -> Iterable[Point]:
        """Where an action throws stones. A pointer's are rounded, to keep recordings short."""
        match action:
            case Throw(x, y):
                return [(x, y)]
            case Press(x, y, pointer):
                self._drags[action.player, pointer] = Trail((x, y))
                return [rounded((x, y))]
            case Drag(x, y, pointer) if trail := self._drags.get((action.player, pointer)):
                return map(rounded, trail.extend((x, y), DRAG_SPACING))
            case Lift(pointer):
                self._drags.pop((action.player, pointer), None)
        return ()
