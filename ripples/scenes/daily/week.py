"""What the calendar decides: a day's name, look and idea, and how hard it may be."""

import datetime
from collections.abc import Callable
from typing import get_args

from ripples.scenes.daily import courses, tricks
from ripples.scenes.daily.pen import Pen, pick
from ripples.scenes.plan import Plan, PoolLook
from ripples.water.exact import Dice

Idea = Callable[[Pen], None]

# `strftime` would give these in the machine's own language.
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
MONTHS = (
    "January February March April May June July August September October November December"
).split()
LOOKS: tuple[PoolLook, ...] = get_args(PoolLook)

SEASON = 364  # days, in whole weeks, whose ideas are dealt together
PARS = ((2, 3), (3, 4), (3, 5), (4, 6), (5, 7), (5, 8), (6, 9))  # least and most, from Monday on
COURSES: dict[Idea, range] = {  # the weekdays on which each may come up; Monday is 0
    courses.pier: range(4),
    courses.island: range(5),
    courses.whirlpool: range(5),
    courses.scatter: range(3),
    courses.ponds: range(6),
    courses.gates: range(7),
    courses.posts: range(1, 7),
    courses.harbour: range(1, 7),
    courses.river: range(2, 7),
    courses.slalom: range(3, 7),
    courses.roundup: range(3, 7),
    courses.brood: range(4, 7),
}
TRICKS: dict[Idea, range] = {
    tricks.meadow: range(1, 7),
    tricks.crosswind: range(1, 4),
    tricks.keyhole: range(2, 7),
    tricks.millrace: range(3, 6),
    tricks.lens: range(2, 7),
    tricks.sandbar: range(3, 7),
    tricks.bank_shot: range(3, 7),
}
NEED_SUN = (tricks.lens, tricks.sandbar)  # which shows their shallows best


def blank_plan(day: datetime.date) -> Plan:
    """A day's plan before anything is drawn in it."""
    return Plan(
        title=f"{day.day} {MONTHS[day.month - 1]}",
        about=f"{DAYS[day.weekday()]}'s level, the same for everyone. Sunday's is the hardest.",
        look=look_of(day.toordinal()),
        seed=day.toordinal(),
    )


def look_of(ordinal: int) -> PoolLook:
    return LOOKS[ordinal % len(LOOKS)]


def idea_of(day: datetime.date) -> Idea:
    """Deal a season's ideas up to this day. Each is one of the two that have waited longest.

    Tricks grow more likely through the week. The pond gets none, as its pebbles would hide them.
    """
    season, today = divmod(day.toordinal() - 1, SEASON)  # the first of all days is a Monday
    dice, weekdays = Dice(season), COURSES | TRICKS
    queue = sorted(weekdays, key=lambda _: dice.uniform())
    for number in range(today + 1):
        weekday, look = number % 7, look_of(season * SEASON + number + 1)
        family = TRICKS if dice.below(7) < weekday and look != "pond" else COURSES
        fitting = [idea for idea in queue if idea in family and weekday in weekdays[idea]]
        fitting = [idea for idea in fitting if look == "sunny" or idea not in NEED_SUN]
        queue.remove(idea := pick(dice, fitting[:2]))
        queue.append(idea)
    return queue[-1]
