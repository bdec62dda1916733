"""Stand-ins for people at polo and at Storm. They play through `tick`, as the window does."""

import math
from functools import partial

import numpy as np
from msgspec import structs

from ripples.actions import SetDamping, Throw
from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.catalog import name_of, shelf
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import read_plan
from ripples.scenes.rules.computer import STRENGTHS, Computer
from tests.players import click, wait

GAMES = {name_of(path): read_plan(path) for path in shelf("games")}
BEHIND = {0.97: 10, 0.99: 14, 0.999: 17}  # cells behind a brood that its stone lands, by reach
ARENAS = {name: plan for name, plan in GAMES.items() if plan.is_match}


def seconds(pool):
    return pool.world.steps / STEPS_PER_SECOND


class Chaser:
    """Someone on the left who knows only to drop a stone behind the ball, late and off the mark."""

    REACTION, PAUSE, SHAKE = 40, 50, 4.0  # steps, steps and cells

    def __init__(self, pool, seed):
        self._pool, self._random = pool, np.random.default_rng(seed)
        self._goal = complex(*max(goal.centre for goal in pool.world.plan.goal))
        self._target, self._due = None, 0

    def act(self, stones):
        now = self._pool.world.steps
        if now < self._due or not stones:
            return []
        if at := self._target:
            self._target, self._due = None, now + self.PAUSE
            return [Throw(*at)]
        ball = min(self._pool.world.part("ball").afloat, key=lambda ball: ball["x"])
        soon = complex(ball["x"], ball["y"]) + self.REACTION * complex(ball["vx"], ball["vy"])
        behind = soon + 13 * (soon - self._goal) / abs(soon - self._goal)
        inside = np.clip((behind.real, behind.imag), 8, np.subtract(self._pool.world.grid, 9))
        at = self._random.normal(inside, self.SHAKE).round(1).tolist()
        if self._pool.rules.allows(0, at):
            self._target, self._due = at, now + self.REACTION
        return []


def match(plan, left, right, seed, limit=900):
    """Play the computer at two strengths against each other. The pool keeps what it `heard`."""
    pool = Pool(structs.replace(plan, seed=seed).with_game(opponent=right))
    polo, pool.heard = pool.rules, []
    allowed = partial(polo.allows, 0)
    rival = (
        Chaser(pool, seed)
        if left == "chaser"
        else Computer(pool.world, 0, STRENGTHS[left], allowed)
    )
    pool.tick([Throw((plan.water.grid[0] - 1) / 2, 20)], 0)
    while not polo.verdict and seconds(pool) < limit:
        pool.heard += pool.tick(rival.act(polo.hand(0)))
    return pool


def herd(plan, seed, pace, broods=True, damping=0.99, limit=900):
    """Play Storm with a stone every `pace` seconds, a shaky aim and a late hand.

    It goes for the duck that is nearest a drain, and with `broods`, for that duck's neighbours too.
    With no `damping`, it takes short reach for one duck, and long when no others are idle.
    """
    random, pool = np.random.default_rng(seed), Pool(structs.replace(plan, seed=seed))
    nest, drains = np.array(plan.nest[0].centre), np.array([drain.centre for drain in plan.drain])
    for time in np.arange(pace, limit, pace):
        if wait(pool, time - 0.25).rules.verdict:
            break
        afloat = pool.world.flock.afloat
        idle = afloat[np.hypot(afloat["vx"], afloat["vy"]) < 0.15]
        if not len(idle):
            continue
        ducks = np.column_stack([idle["x"], idle["y"]])
        danger = np.linalg.norm(ducks[:, None] - drains, axis=2).min(axis=1)
        near = np.linalg.norm(ducks - ducks[danger.argmin()], axis=1) <= (18 if broods else 0)
        target = ducks[near].mean(axis=0)
        way = (target - nest) / math.dist(target, nest)
        reach = damping or (0.97 if near.sum() == 1 else 0.999 if near.all() else 0.99)
        back = ((ducks[near] - target) @ way).max() + (BEHIND[reach] if near.sum() > 1 else 10)
        wait(pool, time).tick([SetDamping(reach)], 0)
        click(pool, random.normal(target + back * way, 1.5).tolist())
    return pool
