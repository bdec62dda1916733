"""Checks a year of daily levels. DAYS=28 in the environment checks fewer."""

import datetime
import os
import time
from collections import Counter, defaultdict
from statistics import mean, median
from unittest import mock

from ripples.scenes.daily import daily_plan, making
from ripples.scenes.daily.herder import Herder
from ripples.scenes.daily.pen import pick, polar
from ripples.scenes.daily.rehearsal import Rehearsal
from ripples.scenes.daily.trials import herd
from ripples.scenes.daily.week import DAYS, idea_of
from ripples.scenes.pool.scene import Pool
from ripples.scenes.pool.terrain import Terrain
from tests.players import replay, stars, wait

FIRST = datetime.date(2027, 1, 1)
LUCKY_GAMES, PILES, CLUMSY_GAMES = 6, 3, 2  # for each level
CLUMSINESS = 3  # cells by which each stone misses its aim


def wins(plan, terrain, stones):
    """Whether these stones win. Each is a place, and the seconds to wait before it."""
    game = Rehearsal(plan, terrain)
    for at, pause in stones:
        game.wait(pause)
        game.throw(at)
    game.wait(3)
    return game.won


def nudged_wins(pen, plan, terrain):
    """For each stone of the solution, whether it still wins with that one moved by a cell."""
    times = [0, *(move.time for move in plan.solution)]
    stones = [(move.at, move.time - at) for move, at in zip(plan.solution, times, strict=False)]
    for n, (at, pause) in enumerate(stones):
        moved = polar(90 * pen.dice.below(4), 1, centre=at), pause
        yield wins(plan, terrain, [*stones[:n], moved, *stones[n + 1 :]])


def open_water(pen, terrain, centre, spread):
    """A random place, near a centre, at which a stone would land."""
    while not terrain.takes_stones(*(at := tuple(pen.about(c, spread) for c in centre))):
        spread += 0.1
    return at


def trials(day):
    """Yield each figure of one day's level, by its name."""
    with (
        mock.patch.object(making, "finished", wraps=making.finished) as drafts,
        mock.patch.object(making, "pick", wraps=pick) as standbys,
    ):
        started = time.process_time()
        plan = daily_plan(day)
        yield "seconds", time.process_time() - started
    (pen,), par, terrain = drafts.call_args.args, plan.game.par, Terrain(plan.water.grid)
    terrain.lay(plan)
    yield "idea", "standby" if standbys.called else idea_of(day).__name__
    yield from (("par", par), ("ducks", len(plan.duck)), ("drains", len(plan.drain)))
    yield "The solution wins three stars", stars(replay(plan, plan.solution)) == 3
    *earlier, last = nudged_wins(pen, plan, terrain)
    yield "It wins with its last stone moved by a cell", last
    yield from (("It wins with an earlier stone moved, and the rest blind", w) for w in earlier)
    waited = wait(Pool(plan), 60 if plan.source else 1)  # without a source, the water stays still
    yield "Waiting ends the game", waited.rules.verdict is not None
    for _ in range(LUCKY_GAMES):
        stones = [(open_water(pen, terrain, (120, 67), 120), 1) for _ in range(par)]
        yield "As many random stones as par win", wins(plan, terrain, stones)
    for _ in range(PILES):
        at = open_water(pen, terrain, pick(pen.dice, plan.duck).centre, 25)
        yield "Twelve stones on one spot near a duck win", wins(plan, terrain, [(at, 0.3)] * 12)
    herder = Herder(plan, terrain)
    for _ in range(CLUMSY_GAMES):
        game = herd(pen, terrain, herder, par + 4, CLUMSINESS)
        yield from (("made par", game.won and len(game.moves) <= par), ("sank", game.lost))


def measure():
    for warm_up in range(14):
        daily_plan(FIRST - datetime.timedelta(1 + warm_up))
    year, weekdays = defaultdict(list), [defaultdict(list) for _ in DAYS]
    for number in range(int(os.environ.get("DAYS", 365))):
        day = FIRST + datetime.timedelta(number)
        for name, value in trials(day):
            year[name].append(value)
            weekdays[day.weekday()][name].append(value)

    spent = year["seconds"]
    result = f"median {median(spent):.2f} s, longest {max(spent):.2f} s"
    yield "Processor time to make a daily level", result, "under 1 s", ""
    for name, results in year.items():
        if name[0].isupper():
            yield name, f"{sum(results)} of {len(results)}", "", ""
    yield "Ideas", ", ".join(f"{i} {n}" for i, n in Counter(year["idea"]).most_common()), "", ""
    for name, figures in zip(DAYS, weekdays, strict=True):
        means = (f"{key} {mean(figures[key]):.1f}" for key in ("par", "ducks", "drains"))
        shares = (f"{key} {mean(figures[key]):.0%}" for key in ("made par", "sank"))
        yield name, f"{', '.join(means)}; a clumsy herder {', '.join(shares)}", "", ""
