"""Turns a date into a level: which idea it gets, and what a draft must pass."""

import datetime
from collections.abc import Callable
from itertools import count
from typing import get_args

from msgspec import structs

from ripples.actions import Watch
from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Point
from ripples.scenes.daily import courses, tricks
from ripples.scenes.daily.hazards import with_hazards
from ripples.scenes.daily.herder import Herder
from ripples.scenes.daily.pen import Pen, between, pick, polar
from ripples.scenes.daily.rehearsal import Rehearsal
from ripples.scenes.plan import Plan, PoolLook
from ripples.scenes.pool.scene import Pool
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.thing import REACH
from ripples.water import exact

Idea = Callable[[Pen], None]

# `strftime` would give these in the machine's own language.
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
MONTHS = (
    "January February March April May June July August September October November December"
).split()

IDEAS: dict[Idea, range] = {  # the weekdays on which each may come up; Monday is 0
    courses.river: range(5),
    courses.island: range(5),
    courses.ponds: range(6),
    courses.whirlpool: range(5),
    courses.gates: range(6),
    courses.posts: range(5),
    courses.scatter: range(1, 7),
    courses.harbour: range(1, 7),
    courses.brood: range(2, 7),
    courses.slalom: range(3, 7),
    courses.roundup: range(3, 7),
    tricks.meadow: range(1, 7),
    tricks.crosswind: range(2, 7),
    tricks.fountain: range(2, 7),
    tricks.lens: range(2, 7),
    tricks.sandbar: range(2, 7),
    tricks.keyhole: range(3, 7),
    tricks.bank_shot: range(4, 7),
}
PARS = ((2, 3), (3, 4), (3, 5), (3, 6), (4, 7), (4, 8), (5, 9))  # least and most, from Monday on
PATIENCE = 6  # drafts of the day's idea, after which the level is a whirlpool
FIRST_STONE, PACE = 0.8, 1.6  # seconds before the herder's first stone, and after each
SHAKY_GAMES = 2


def daily_plan(day: datetime.date) -> Plan:
    """The level of a day, with its par and a solution."""
    dice, weekday, idea = exact.Dice(day.toordinal()), day.weekday(), idea_of(day)
    looks = get_args(PoolLook)
    for draft in count():
        pen = Pen(dice, weekday)
        pen.plan = Plan(
            title=f"{day.day} {MONTHS[day.month - 1]}",
            about=f"{DAYS[weekday]}'s level, the same for everyone. They grow harder until Sunday.",
            look=looks[day.toordinal() % len(looks)],
            seed=day.toordinal(),
        )
        (idea if draft < PATIENCE else courses.whirlpool)(pen)
        if plan := finished(pen):
            return plan
    raise AssertionError("count() never ends")


def idea_of(day: datetime.date) -> Idea:
    """Each week deals its days seven different ideas."""
    dice = exact.Dice(day.toordinal() - day.weekday())
    dealt: list[Idea] = []
    for weekday in range(day.weekday() + 1):
        dealt.append(pick(dice, [i for i in IDEAS if weekday in IDEAS[i] and i not in dealt]))
    return dealt[-1]


def finished(pen: Pen) -> Plan | None:
    """A draft with its hazards, par and solution, or None if it fails a trial."""
    terrain = Terrain(pen.plan.water.grid)
    terrain.lay(pen.plan)
    if not has_room(pen.plan, terrain):
        return None
    herder, (least, most) = Herder(pen.plan, terrain), PARS[pen.weekday]
    steady = herd(pen, terrain, herder, most, shake=0)
    if not steady.won or (par := len(steady.moves)) < least:
        return None
    games = [steady]
    for _ in range(SHAKY_GAMES):
        games.append(herd(pen, terrain, herder, par + 1, shake=1))
        if not games[-1].won:
            return None
    plan = with_hazards(pen, terrain, games).with_game(par=par)
    plan = structs.replace(plan, solution=tuple(steady.moves))
    return plan if not is_won_lazily(plan, terrain) and replays(plan) else None


def has_room(plan: Plan, terrain: Terrain) -> bool:
    """Whether the ducks, nests and drains all lie clear of the walls."""
    room = terrain.clearance()
    return all(
        room[round(thing.centre[1]), round(thing.centre[0])]
        >= min(thing.circle[2] + 1 if thing.circle else REACH - 1, REACH)
        for thing in plan.duck + plan.nest + plan.drain
    )


def herd(pen: Pen, terrain: Terrain, herder: Herder, stones: int, shake: float) -> Rehearsal:
    """Play a draft with at most so many stones, each of which lands `shake` cells off its aim."""
    game = Rehearsal(pen.plan, terrain)
    game.wait(FIRST_STONE)
    for stone in range(stones):
        aim = pen.place(*pen.trick) if pen.trick and stone == 0 else herder.aim(game.ducks)
        if aim:
            game.throw(polar(pen.about(0, 180), shake, centre=aim))
            game.wait(PACE)
        if game.over:
            break
    return game


def is_won_lazily(plan: Plan, terrain: Terrain) -> bool:
    """Whether waiting wins, or a pile of stones on the solution's first place or behind a duck."""
    duck, nest = plan.duck[0].centre, plan.nest[0].centre
    behind = between(duck, nest, -12 / exact.dist(duck, nest))
    piles: list[Point | None] = [plan.solution[0].at, behind]
    for at in [*piles, None] if plan.source else piles:
        game = Rehearsal(plan, terrain)
        for _ in range(12):
            if at:
                game.throw(at)
            game.wait(0.4)
        game.wait(2 if at else 10)
        if game.won:
            return True
    return False


def replays(plan: Plan) -> bool:
    """Whether the solution wins in the real game, with every one of its stones."""
    pool = Pool(plan)
    pool.tick([Watch()], round((plan.solution[-1].time + PACE) * STEPS_PER_SECOND))
    game = pool.game
    return bool(game and game.verdict and game.verdict.stars and game.stones == plan.game.par)
