"""Stand-ins for people at the duck game. They play through `tick`, as the window does."""

import math

import numpy as np
from msgspec import structs

from ripples.actions import Drag, Lift, Press, SetDamping, Watch
from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.catalog import built_in, name_of, shelf
from ripples.scenes.plan import Move
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import read_plan

LEVELS = {name_of(path): read_plan(path) for path in shelf("levels")}
STORM = read_plan(built_in()["storm"])
OPENING = ("hello",)  # forgiving enough that luck may win it
PATIENCE = 8.0  # seconds that a player watches after the last stone


def wait(pool, until):
    """Run to a time, or to the verdict if that comes first."""
    while not pool.rules.verdict and pool.world.steps < round(until * STEPS_PER_SECOND):
        pool.tick()
    return pool


def click(pool, at):
    pool.tick([Press(*at), Lift()], 0)


def stars(pool):
    return pool.rules.verdict.stars if pool.rules.verdict else 0


def replay(plan, moves, patience=PATIENCE):
    """The pool replays moves through its own door, as it does for the Solution chip."""
    pool = Pool(structs.replace(plan, solution=tuple(moves)))
    pool.tick([Watch()], 0)
    return wait(pool, moves[-1].time + patience)


def open_water(pool, random):
    """A place, any as likely as another, where a stone would land."""
    while True:
        at = random.uniform((0, 0), pool.world.plan.water.grid).tolist()
        if pool.world.terrain.takes_stones(*at):
            return at


def lucky_wins(plan, games, patience=PATIENCE):
    """Games won by as many random stones as par, at the level's own reach or its solution's."""
    random, pool, wins = np.random.default_rng(0), Pool(plan), 0
    reaches = [plan.water.damping, *(move.damping for move in plan.solution if move.damping)]
    for game in range(games):
        reach = reaches[game % len(reaches)]
        times = random.uniform(0.5, 1.5, plan.game.par).cumsum()
        moves = [Move(time, reach, open_water(pool, random)) for time in times]
        wins += stars(replay(plan, moves, patience)) > 0
    return wins


def scribble(plan, seed, seconds):
    """Hold the button down on open water near a duck, and wander at a hand's speed."""
    random, pool = np.random.default_rng(seed), Pool(plan)
    places = [open_water(pool, random) for _ in range(20)]
    at = np.array(min(places, key=lambda place: math.dist(place, plan.duck[0].centre)))
    heading, speed = random.uniform(0, math.tau), random.uniform(40, 300)  # cells a second
    pool.tick([Press(*at)], 0)
    for frame in range(1, round(60 * seconds)):
        if wait(pool, frame / 60).rules.verdict:
            break
        heading += random.normal(0, 0.4)
        at += speed / 60 * np.array([math.cos(heading), math.sin(heading)])
        at = np.clip(at, 0, plan.water.grid)
        pool.tick([Drag(*at)], 0)
    return pool


def herd(plan, seed, pace, broods=True, damping=0.99, limit=900):
    """Play Storm with a stone every `pace` seconds, a shaky aim and a late hand.

    It goes for the duck that is nearest a drain, and with `broods`, for that duck's neighbours too.
    """
    random, pool = np.random.default_rng(seed), Pool(plan)
    pool.tick([SetDamping(damping)], 0)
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
        near = np.linalg.norm(ducks - ducks[danger.argmin()], axis=1) <= (14 if broods else 0)
        target = ducks[near].mean(axis=0)
        behind = (target - nest) / math.dist(target, nest) * (15 if near.sum() > 1 else 11)
        click(wait(pool, time), random.normal(target + behind, 1.5).tolist())
    return pool
