"""Draws drafts of a day's level until one passes every trial."""

import datetime

from msgspec import structs

from ripples.scenes.daily import courses, trials
from ripples.scenes.daily.additions import add_hazards, add_stray
from ripples.scenes.daily.herder import Herder
from ripples.scenes.daily.pen import Pen, pick
from ripples.scenes.daily.trials import herd
from ripples.scenes.daily.week import PARS, blank_plan, idea_of
from ripples.scenes.plan import Plan
from ripples.scenes.pool.terrain import Terrain
from ripples.water import exact

# The time that a level takes to make is counted in seconds of play, which all machines agree on.
PATIENCE = 80.0  # for the day's own idea
DRAWING, OPEN_WATER = 3.0, 2.0  # what drawing a draft counts for, and each second in open water
STANDBYS = (courses.island, courses.whirlpool)  # ideas whose drafts nearly always pass
SHAKY_GAMES = 2  # which must be won within two stones of par, with every stone a cell off its aim


def daily_plan(day: datetime.date) -> Plan:
    """The level of a day, with its par and a solution."""
    dice, idea, spent = exact.Dice(day.toordinal()), idea_of(day), 0.0
    while True:
        pen = Pen(blank_plan(day), dice, day.weekday())
        draw = idea if spent < PATIENCE else pick(dice, STANDBYS)
        draw(pen)
        if plan := finished(pen):
            return plan
        spent += DRAWING + pen.rehearsed * (OPEN_WATER if pen.plan.water.edges == "open" else 1)


def finished(pen: Pen) -> Plan | None:
    """A draft with its hazards, par and solution, or None if it fails a trial."""
    terrain = Terrain(pen.plan.water.grid)
    terrain.lay(pen.plan)
    if not trials.has_room(pen.plan, terrain) or trials.drifts(pen.plan, terrain):
        return None
    herder, (least, most) = Herder(pen.plan, terrain), PARS[pen.weekday]
    steady = herd(pen, terrain, herder, most)
    while steady.won and (short := least - len(steady.moves)) > 0 and add_stray(pen, terrain):
        if short > 2:  # which is more stones than one stray needs
            add_stray(pen, terrain)
        steady = herd(pen, terrain, herder, most)
    if not steady.won or (par := len(steady.moves)) < least:
        return None
    games = [steady]
    for _ in range(SHAKY_GAMES):
        games.append(herd(pen, terrain, herder, par + 2, shake=1))
        if not games[-1].won:
            return None
    add_hazards(pen, terrain, games)
    plan = structs.replace(pen.plan.with_game(par=par), solution=tuple(steady.moves))
    if trials.yields_to_a_pile(plan, terrain) or not trials.forgives_a_slip(plan, terrain):
        return None
    return plan if trials.replays(plan) else None
