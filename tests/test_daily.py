"""The daily level, on a few dates. tests/benchmarks/daily.py checks a whole year."""

import hashlib
import os
import subprocess
import sys
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest
from msgspec import structs

from ripples.scenes.checking import problems
from ripples.scenes.daily import daily_plan, making
from ripples.scenes.daily.pen import Pen
from ripples.scenes.daily.week import COURSES, PARS, TRICKS, blank_plan, idea_of
from ripples.scenes.kinds.duck import Duck
from ripples.scenes.kinds.nest import Nest
from ripples.scenes.kinds.wall import Wall
from ripples.scenes.plan import Move, Plan
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import parse_plan
from ripples.scenes.writing import format_plan
from ripples.water.exact import Dice
from tests.players import lucky_wins, replay, stars, wait

# These change whenever the generator or the water does, and then every day gets a new level.
HASHES = {
    date.min: "b59ea0c29558",  # scatter
    date(2027, 1, 3): "5a82327ab1cf",  # lens
    date(2027, 1, 10): "96ea651c7d34",  # brood
    date(2027, 2, 4): "e6793f2cc2c6",  # crosswind
    date(2028, 2, 29): "31f12b76c6d5",  # scatter
    date.max: "53cc1573a562",  # bank_shot
}
YEAR = [date(2027, 1, 1) + timedelta(number) for number in range(365)]

level = cache(daily_plan)
every_day = pytest.mark.parametrize("day", HASHES, ids=str)


def hash_of(plan):
    return hashlib.sha256(msgspec.json.encode(plan)).hexdigest()[:12]


@every_day
def test_a_day_has_the_same_level_on_every_machine(day):
    assert hash_of(level(day)) == HASHES[day]


@pytest.mark.slow
def test_a_processor_without_vector_or_fused_instructions_makes_the_same_levels(tmp_path):
    code = "from tests.test_daily import *; print(*(hash_of(level(day)) for day in HASHES))"
    env = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    root = Path(__file__).parents[1]
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, cwd=root, text=True)
    assert printed.split() == list(HASHES.values())


@pytest.mark.slow
@every_day
def test_the_solution_wins_at_par_also_with_its_last_stone_a_cell_off(day):
    plan = level(day)
    *earlier, last = plan.solution
    assert len(plan.solution) == plan.game.par
    for dx, dy in (0, 0), (1, 0), (0, -1):
        slipped = structs.replace(last, at=(last.at[0] + dx, last.at[1] + dy))
        assert stars(replay(plan, [*earlier, slipped])) == 3


@pytest.mark.slow
@every_day
def test_neither_waiting_nor_luck_nor_a_pile_of_stones_wins(day):
    plan = level(day)
    assert not wait(Pool(plan), 10).rules.verdict
    assert not lucky_wins(plan, games=2, patience=2)
    pile = [Move(0.3 * number, at=plan.solution[0].at) for number in range(12)]
    assert not stars(replay(plan, pile, patience=3))


@every_day
def test_a_level_is_a_sound_scene_file_with_its_weekdays_par(day):
    plan, (least, most) = level(day), PARS[day.weekday()]
    assert parse_plan(format_plan(plan)) == plan
    assert not problems(plan)
    assert least <= plan.game.par <= most


def test_the_title_is_the_date():
    assert level(date(2028, 2, 29)).title == "29 February"
    assert level(date.min).title == "1 January"


def test_a_year_has_every_idea_and_no_day_is_like_the_one_before():
    ideas = [idea_of(day) for day in YEAR]
    assert set(ideas) == {*COURSES, *TRICKS}
    assert all(a != b for a, b in pairwise(ideas))
    assert all(blank_plan(a).look != blank_plan(b).look for a, b in pairwise(YEAR))


@pytest.mark.parametrize("idea", COURSES | TRICKS, ids=lambda idea: idea.__name__)
def test_an_idea_draws_a_sound_level_on_each_of_its_weekdays(idea):
    for weekday in (COURSES | TRICKS)[idea]:
        idea(pen := Pen(Plan(), Dice(weekday), weekday))
        assert pen.plan.is_level
        assert not problems(pen.plan)


@pytest.mark.parametrize("day", [date(2027, 1, 4), date(2027, 1, 10)], ids=["Monday", "Sunday"])
def test_a_day_whose_idea_keeps_failing_still_gets_a_level(day, monkeypatch):
    def hopeless(pen):
        pen.dot(Duck, (-40, 0))
        pen.dot(Nest, (40, 0))
        pen.line(Wall, [(0, -70), (0, 70)], 5)

    monkeypatch.setattr(making, "idea_of", lambda day: hopeless)
    plan = daily_plan(day)
    assert stars(replay(plan, plan.solution)) == 3
