"""The computer's polo player.

It looks at a ball, imagines a few dozen stones round it, and throws the best of them after a
person's reaction time, with an unsteady hand. It sees the balls and the walls, but not the waves.
Its throws are recorded, so its arithmetic need not be exact.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ripples.actions import Throw
from ripples.clock import STEPS_PER_SECOND
from ripples.compiling import kernel
from ripples.frame import Point, Table
from ripples.scenes.pool.balls import Balls
from ripples.scenes.pool.world import World
from ripples.scenes.rules.game import RING_SPEED
from ripples.scenes.tools import rounded
from ripples.water.floats import Floats, move


class Strength(NamedTuple):
    reaction: float  # seconds from seeing a ball to the stone's landing
    pause: float  # seconds from one stone to the next look
    shake: float  # cells by which its aim errs each way, as a standard deviation
    stars: int  # for beating it


STRENGTHS = {
    "easy": Strength(reaction=0.6, pause=1.3, shake=6.0, stars=1),
    "fair": Strength(reaction=0.45, pause=0.7, shake=4.0, stars=2),
    "hard": Strength(reaction=0.3, pause=0.4, shake=2.5, stars=3),
}
GLANCE = 0.15  # seconds between looks, while no stone is worth throwing
MOST_BALLS = 2  # that it attends to: those nearest to its own end
WAYS, GAPS = 20, (11.0, 20.0)  # the stones that it imagines: directions, and cells from the ball
AROUND = np.outer(GAPS, np.exp(1j * np.linspace(0, math.tau, WAYS, endpoint=False)))
FORESIGHT = 260  # steps
GOAL_WORTH, STONE_WORTH = 250.0, 25.0  # in cells of ground gained
PUSH, RING_WIDTH = 0.22, 10.0  # a ring's energy flux one cell from its stone; cells


class Computer:
    """`allowed` says whether this player's stone would land at a place."""

    def __init__(
        self, world: World, player: int, strength: Strength, allowed: Callable[[Point], bool]
    ) -> None:
        self._world, self._player, self._strength = world, player, strength
        self._allowed, self._balls = allowed, world.part("ball")
        self._random = np.random.default_rng([world.plan.seed, 2, player])
        self._worth = worth_of_ground(world) * (-1 if player else 1)
        self._target: Point | None = None  # of the stone that it has settled on
        self._due = 0  # the step of that stone, or else of its next look
        self.pointer = (0.25 + 0.5 * player) * world.grid[0], world.grid[1] / 2
        self._choose(0, 1)  # compile the kernel now, not at the first look

    def act(self, stones: int | None) -> list[Throw]:
        """Take a step of play, with so many stones in hand, or with None while play is stopped."""
        now, strength = self._world.steps, self._strength
        if stones is None:
            self._target, self._due = None, now
        elif self._target:
            share = min(3 / (self._due - now + 1), 1)  # so the hand slows as it arrives
            (x, y), (to_x, to_y) = self.pointer, self._target
            self.pointer = x + share * (to_x - x), y + share * (to_y - y)
            if now == self._due:
                self._target, self._due = None, now + self._steps(strength.pause)
                return [Throw(to_x, to_y, player=self._player)]
        elif now >= self._due and stones:
            delay = self._steps(strength.reaction)
            self._target = self._choose(delay, stones)
            self._due = now + (delay if self._target else self._steps(GLANCE))
        return []

    def _steps(self, seconds: float) -> int:
        """At least this long, and up to 30% longer."""
        return math.ceil(seconds * STEPS_PER_SECOND * self._random.uniform(1, 1.3))

    def _choose(self, delay: int, stones: int) -> Point | None:
        """Where to land a stone in `delay` steps, if any is worth it. The last is worth most."""
        balls: Balls = self._balls
        nearest = np.argsort(balls.afloat["x"] * (-1 if self._player else 1))[:MOST_BALLS]
        gain, best = max(
            (self._best_stone(balls.afloat[[number]], delay) for number in nearest),
            key=lambda choice: choice[0],
        )
        if gain < STONE_WORTH / stones:
            return None
        shaken = rounded(self._random.normal((best.real, best.imag), self._strength.shake).tolist())
        return shaken if self._allowed(shaken) else rounded((best.real, best.imag))

    def _best_stone(self, ball: Floats, delay: int) -> tuple[float, complex]:
        """What the best stone for a ball would gain, and its place as x + iy."""
        far_off = np.array([1e9 + 0j])
        self._imagine(ball, far_off, delay)
        x, y, vx, vy = (ball[name][0] for name in ("x", "y", "vx", "vy"))
        places = complex(x, y) + AROUND + complex(vx, vy) * np.abs(AROUND) / RING_SPEED / 2
        allowed = np.array([self._allowed((at.real, at.imag)) for at in places.flat])
        stones = np.append(places.ravel()[allowed], far_off)
        worths = self._imagine(ball.repeat(len(stones)), stones, FORESIGHT)
        gains = np.zeros(places.shape)
        gains.flat[allowed] = worths[:-1] - worths[-1]
        # A shot that needs a perfect aim is worth less than one with good neighbours.
        gains = (2 * gains + np.roll(gains, 1, axis=1) + np.roll(gains, -1, axis=1)).ravel() / 4
        best = np.where(allowed, gains, -np.inf).argmax()
        return (gains[best] if allowed[best] else 0.0), complex(places.flat[best])

    def _imagine(
        self, balls: Floats, stones: NDArray[np.complex128], steps: int
    ) -> NDArray[np.float64]:
        water = self._balls.room.clearance, self._world.tank.damping
        return np.asarray(imagine(balls, stones, steps, self._worth, *water))


def worth_of_ground(world: World) -> Table:
    """What a ball in each cell is worth to the left player. Only goals reach ±1."""
    columns, rows = world.grid
    y, x = np.ogrid[:rows, :columns]
    inside = world.terrain.layers["goal"].cells <= 0
    ends = []
    for half, edge in ((x < columns / 2, 0), (x >= columns / 2, columns - 1)):
        down, across = np.nonzero(inside & half)
        middle = (across.mean(), down.mean()) if down.size else (edge, rows / 2)
        ends.append(np.hypot(x - middle[0], y - middle[1]))
    ground = (ends[0] - ends[1]) / 2 / (GOAL_WORTH + columns / 2)
    return np.where(inside, np.sign(x + 0.5 - columns / 2), ground).astype(np.float32)


@kernel()
def imagine(
    balls: Floats,
    stones: NDArray[np.complex128],
    steps: int,
    worth: Table,
    clearance: Table,
    damping: float,
) -> NDArray[np.float64]:
    """Move each ball on as one plain ring from its own stone would, and give its mean worth."""
    totals = np.zeros(len(balls))
    for number in range(len(balls)):
        ball, here, energy = balls[number], 0.0, PUSH
        for step in range(steps):
            if abs(here) < 1:  # a goal keeps the ball
                away = complex(ball["x"], ball["y"]) - stones[number]
                gap = math.sqrt(away.real * away.real + away.imag * away.imag) + 0.1
                on_ring = abs(gap - RING_SPEED * step) < RING_WIDTH / 2
                push = away * (ball["gain"] * energy / (gap * gap) if on_ring else 0.0)
                ball["vx"] = ball["drag"] * ball["vx"] + push.real
                ball["vy"] = ball["drag"] * ball["vy"] + push.imag
                move(ball, clearance)
                here, energy = worth[int(ball["y"] + 0.5), int(ball["x"] + 0.5)], energy * damping
            totals[number] += here
    totals *= (GOAL_WORTH + worth.shape[1] / 2) / max(steps, 1)
    return totals
