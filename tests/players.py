"""Stand-ins for people at the duck game. They play through `tick`, as the window does."""

import cmath
import math
from itertools import product

import numpy as np
from msgspec import structs

from ripples.actions import Drag, Lift, Press, Watch
from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.catalog import name_of, shelf
from ripples.scenes.plan import Move
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import read_plan
from ripples.scenes.rules.game import REACHES

LEVELS = {name_of(path): read_plan(path) for path in shelf("levels")}
OPENING = ("hello", "twins")  # forgiving enough that luck or a pile of stones may win them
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


def spots_behind_ducks(plan, turns=(0,)):
    """Where the solution's stones fall, and places behind each duck as seen from its nest.

    `turns` swings those places round the duck, in degrees. Near neighbours are left out.
    """
    spots = [complex(*move.at) for move in plan.solution if move.at]
    for duck in plan.duck:
        at = complex(*duck.centre)
        nests = [complex(*nest.centre) for nest in plan.nest if nest.colour == duck.colour]
        behind = min(cmath.polar(at - nest) for nest in nests)[1]
        for turn, gap in product(turns, (9, 18, 36)):
            spots.append(at + cmath.rect(gap, behind + math.radians(turn)))
    terrain, kept = Pool(plan).world.terrain, []
    for spot in ((round(spot.real), round(spot.imag)) for spot in spots):
        if terrain.takes_stones(*spot) and all(math.dist(spot, other) > 6 for other in kept):
            kept.append(spot)
    return kept


def winning_piles(plan, spots):
    """The spots and reaches at which as many stones as par, all dropped at once, win."""
    return [
        (at, reach)
        for at, reach in product(spots, REACHES)
        if stars(replay(plan, [Move(0.8, reach, at)] * plan.game.par))
    ]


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
