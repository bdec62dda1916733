"""Polo: air hockey with waves. Player 0 keeps the left end, and player 1 the right."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from functools import partial

import numpy as np

from ripples.actions import Action, Drag, SetDamping, SetOpponent
from ripples.clock import STEPS_PER_SECOND
from ripples.events import Event, Happened
from ripples.frame import Frame, Point, Table
from ripples.hud import Aim, Hud, Outcome, Side
from ripples.scenes.plan import Move
from ripples.scenes.pool.balls import Balls
from ripples.scenes.pool.world import World
from ripples.scenes.rules.computer import STRENGTHS, Computer
from ripples.scenes.rules.film import Film
from ripples.scenes.rules.game import STONE, Game
from ripples.ui_model import Button
from ripples.water import exact

FIRST_TO = 5
HAND, REFILL = 3, 120  # stones at most, and steps for one to come back
MIDDLE = 1 / 12  # of the pool's length: how far past the halfway line a player may throw
SERVE = 1 / 5  # likewise: how far into the half of whoever let a goal in the ball restarts
DEAD_STEPS, DEAD_CELLS = 5 * STEPS_PER_SECOND, 10.0  # a ball that goes less far in so long is dead
BEAT = 80  # steps for each number of the countdown
FOLLOW_THROUGH = 24  # steps after a goal that its replay shows
FRIENDS = ("Yellow", "Pink")
START, KEYS = "Drop a stone to start", "Keys: WASD and X, or arrows and Enter"


class Phase(Enum):
    """The parts of a match, each with the steps that it lasts."""

    READY = -1  # until anyone throws a stone
    COUNTDOWN = 3 * BEAT
    PLAY = -2  # until a goal
    CHEER = 150
    REPLAY = 420


class Polo(Game):
    _savings: list[int]  # each player's stones in hand, as the steps that they took to come back
    _last_seen: list[tuple[Point, int]]  # where each ball was when it last got anywhere, and when

    def __init__(self, world: World) -> None:
        super().__init__(world)
        game = world.plan.game
        self.goals, self.phase = [0, 0], Phase.READY
        self._first_to, self._opponent = game.first_to or FIRST_TO, game.opponent
        self._names = FRIENDS if game.opponent == "friend" else ("You", "Computer")
        self._balls: Balls = world.part("ball")
        self._began = world.steps  # this phase
        self._scorer: int | None = None  # of the last goal
        self._film, self._drawn, self._pitch = Film(world), False, pitch_lines(world)
        self._explained: set[str] = set()
        self._computer: Computer | None = None
        self._computer_plays = False  # a recorded match holds its moves, so there it does not
        if strength := STRENGTHS.get(game.opponent):
            self._computer = Computer(world, 1, strength, partial(self.allows, 1))
        self._line_up()
        self._begin(Phase.READY)

    @property
    def busy(self) -> bool:
        return self.phase is not Phase.READY and not self.results

    def hand(self, player: int) -> int | None:
        """How many stones a player could throw now, or None while play is stopped."""
        return self._savings[player] // REFILL if self.phase is Phase.PLAY else None

    def allows(self, player: int, at: Point) -> bool:
        """Whether a player may throw here: on open water, and short of the other's line."""
        columns = self.world.grid[0]
        past_halfway = (at[0] - (columns - 1) / 2) * (-1 if player else 1)
        return past_halfway <= MIDDLE * columns and self.world.terrain.takes_stones(*at)

    def own_actions(self) -> Iterable[Action]:
        self._computer_plays = True
        return self._computer.act(self.hand(1)) if self._computer else ()

    def play(self, action: Action, size: float) -> list[Move]:
        """A drag throws no more stones, as a click on the move would empty the hand."""
        if isinstance(action, SetDamping):
            self.world.events.append(Event(Happened.REFUSED, text="A match has only one reach"))
        return [] if isinstance(action, Drag | SetDamping) else super().play(action, size)

    def throw(self, player: int, at: Point) -> bool:
        if self.phase is Phase.READY:
            self._begin(Phase.COUNTDOWN)
            self.world.stones.throw(at, STONE)
            return True
        if self.hand(player) and self.allows(player, at):
            self._savings[player] -= REFILL
            return super().throw(player, at)
        if self.phase is Phase.PLAY:
            self._explain_miss(player, at)
        return False

    def step(self) -> None:
        super().step()
        if self.verdict:
            return
        if self._age == self.phase.value:
            self._end_phase()
        if self.phase is Phase.COUNTDOWN and self._age % BEAT == 0:
            self.world.events.append(Event(Happened.COUNTED_DOWN, size=self._count))
        if self.phase is Phase.PLAY:
            self._savings = [min(saved + 1, HAND * REFILL) for saved in self._savings]
            self._referee()
        following = self.phase is Phase.CHEER and self._age < FOLLOW_THROUGH
        if self._drawn and (self.phase is Phase.PLAY or following):
            self._film.shoot()

    def judge(self, event: Event) -> Event:
        return event

    def status(self, title: str) -> str:
        return f"{self._names[0]} {self.goals[0]} : {self.goals[1]} {self._names[1]}"

    def frame(self, blend: float) -> Frame:
        self._drawn = True  # a match that nobody sees is not filmed
        if self._replaying:
            frame = self._film.frame((self._age + blend - 1) / Phase.REPLAY.value)
        else:
            frame = super().frame(blend)
        return replace(frame, layers={**frame.layers, "pitch": self._pitch})

    def amend(self, hud: Hud) -> Hud:
        standings = zip(self._names, self.goals, self._savings, strict=True)
        aims = list(hud.aims)
        if self._computer and self._computer_plays and self.phase is Phase.PLAY:
            aims.append(Aim(self._computer.pointer, STONE, steady=True, player=1))
        return hud._replace(
            sides=[Side(name, goals, saved / REFILL) for name, goals, saved in standings],
            banner=self._banner,
            aims=[] if self.phase in (Phase.CHEER, Phase.REPLAY) else aims,
            players=1 if self._computer else 2,
        )

    def aim(self, player: int, at: Point) -> Aim:
        """The ring of its reach is left out, as two of them would clutter a quick game."""
        aim = super().aim(player, at)._replace(player=player, reach=0.0)
        blocked = self.hand(player) == 0 or not self.allows(player, at)
        return aim._replace(blocked=True, pushes=()) if blocked else aim

    def floating(self) -> Iterable[Point]:
        return self._balls.positions

    def buttons(self) -> list[Button]:
        labels = {name: name.capitalize() for name in STRENGTHS} | {"friend": "Two players"}
        return [
            Button(label, SetOpponent(name), name == self._opponent)
            for name, label in labels.items()
        ]

    @property
    def _age(self) -> int:
        """Steps since this phase began."""
        return self.world.steps - self._began

    @property
    def _count(self) -> int:
        return max(3 - self._age // BEAT, 1)

    @property
    def _replaying(self) -> bool:
        return self.phase is Phase.REPLAY and len(self._film.frames) > 1 and not self.verdict

    @property
    def _banner(self) -> str:
        match self.phase:
            case Phase.READY:
                return START if self._computer else f"{START}. {KEYS}"
            case Phase.COUNTDOWN:
                return str(self._count)
            case Phase.PLAY:
                return "Go!" if self._age < BEAT // 2 else ""
            case Phase.CHEER:
                return "Goal!"
        return "Replay" if self._replaying else ""

    def _explain_miss(self, player: int, at: Point) -> None:
        """Each reason is written only once, as words on the water could hide the ball."""
        reason = "Not past their line" if self.world.terrain.takes_stones(*at) else ""
        reason = reason if self.hand(player) else "Wait for a stone"
        text = "" if reason in self._explained else reason
        self._explained.add(reason)
        self.world.report(Happened.STONE_MISSED, at, STONE, text=text)

    def _begin(self, phase: Phase) -> None:
        self.phase, self._began = phase, self.world.steps
        self._balls.hold(phase is not Phase.PLAY)

    def _end_phase(self) -> None:
        if self.phase is Phase.COUNTDOWN:
            self.world.events.append(Event(Happened.COUNTED_DOWN, size=0))
            self._begin(Phase.PLAY)
        elif self.phase is Phase.CHEER:
            self._begin(Phase.REPLAY)
        elif max(self.goals) < self._first_to:
            self.world.calm()
            self._line_up()
            self._begin(Phase.COUNTDOWN)
        else:
            self._finish()

    def _line_up(self) -> None:
        """Fill both hands, and set out the balls and any ducks."""
        self._savings = [HAND * REFILL] * 2
        serve = {None: 0.0, 0: SERVE, 1: -SERVE}[self._scorer] * self.world.grid[0]
        for number, ball in enumerate(self.world.plan.ball):
            x, y = ball.centre
            in_goal = self.world.terrain.covers("goal", x + serve, y)
            self._balls.put(number, (x if in_goal else x + serve, y))
        if flock := self.world.flock:
            flock.place(())
            flock.place(self.world.plan.duck)
        self._last_seen = [(at, 0) for at in self._balls.positions]
        self._film.frames.clear()

    def _referee(self) -> None:
        """Give a goal, or put a dead ball back on its spot."""
        world = self.world
        for number, at in enumerate(self._balls.positions):
            if world.terrain.covers("goal", *at):
                self._scorer = 0 if at[0] > (world.grid[0] - 1) / 2 else 1
                self.goals[self._scorer] += 1
                world.report(Happened.GOAL_SCORED, at)
                self._begin(Phase.CHEER)
                return
            (place, since), spot = self._last_seen[number], world.plan.ball[number].centre
            if exact.dist(at, place) > DEAD_CELLS:
                self._last_seen[number] = at, self._age
            elif self._age - since >= DEAD_STEPS and exact.dist(at, spot) > DEAD_CELLS:
                self._balls.put(number, spot)
                self._last_seen[number] = spot, self._age
                world.report(Happened.BALL_BOUNCED, spot, text="Dead ball")

    def _finish(self) -> None:
        winner = self.goals.index(max(self.goals))
        detail = f"{max(self.goals)} : {min(self.goals)}"
        strength = STRENGTHS.get(self._opponent)
        if not strength:
            title, summary = f"{FRIENDS[winner]} wins!", f"{FRIENDS[winner].lower()} won {detail}"
            self.decide(Outcome(title, detail, summary=summary), won=True)
            return
        detail = f"{self.goals[0]} : {self.goals[1]} against the {self._opponent} computer"
        if winner == 0:
            self.decide(Outcome("You win!", detail, strength.stars, f"won {detail}"))
        else:
            self.decide(Outcome("The computer wins", detail, summary=f"lost {detail}"))


def pitch_lines(world: World) -> Table:
    """A layer for kinds/pitch.frag: each cell's distance beyond the part that both may throw in."""
    columns, rows = world.grid
    beyond = np.abs(np.arange(columns) - (columns - 1) / 2) - MIDDLE * columns
    return np.tile(beyond.astype(np.float32), (rows, 1))
