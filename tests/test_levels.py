"""Every level can be won with care, and not by waiting, luck or scribbling."""

import math
from itertools import pairwise

import pytest
from msgspec import structs

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.catalog import shelf
from ripples.scenes.plan import Move
from ripples.scenes.pool.scene import Pool
from ripples.scenes.rules.game import REACHES
from tests.players import (
    LEVELS,
    OPENING,
    STORM,
    lucky_wins,
    replay,
    scribble,
    stars,
    wait,
)

NUDGES = ((1, 0), (-1, 0), (0, 1), (0, -1))
LATER = [name for name in LEVELS if name not in OPENING]
# The levels that need a reflector, a lens or a guide: which things, from the first, make it.
OPTICS = {
    "bank-shot": ("wall", 1),
    "searchlight": ("wall", 1),
    "sweet-spot": ("wall", 1),
    "burning-glass": ("shallow", 1),
    "sandbar": ("shallow", 2),
}

every_level = pytest.mark.parametrize("name", LEVELS)


def nudged(move, dx, dy):
    return structs.replace(move, at=(move.at[0] + dx, move.at[1] + dy))


def at_reach(moves, damping):
    return [structs.replace(move, damping=damping) for move in moves]


def seconds(pool):
    return pool.world.steps / STEPS_PER_SECOND


def test_the_levels_fill_the_map_and_their_words_fit():
    plans = [*LEVELS.values(), STORM]
    assert len(LEVELS) == len(shelf("levels")) >= 20
    assert [plan for plan in plans if plan.game.endless] == [STORM]
    assert all(0 < len(plan.title) < 16 and 0 < len(plan.about) < 85 for plan in plans)


@every_level
def test_the_solution_makes_par_at_a_human_pace(name):
    plan = LEVELS[name]
    pool = replay(plan, plan.solution)
    assert stars(pool) == 3
    assert pool.rules.stones == len(plan.solution) <= plan.game.par
    assert all(b.time - a.time >= 0.5 for a, b in pairwise(plan.solution))


@every_level
def test_the_solution_survives_a_stone_moved_by_a_cell(name):
    plan = LEVELS[name]
    each = [{number} for number in range(len(plan.solution))]
    for chosen in [*each, set.union(*each)] if len(each) > 1 else each:
        for nudge in NUDGES:
            moves = [nudged(m, *nudge) if i in chosen else m for i, m in enumerate(plan.solution)]
            assert stars(replay(plan, moves)) == 3, (chosen, nudge)


@every_level
def test_doing_nothing_wins_nothing_at_any_reach(name):
    for damping in REACHES:
        pool = Pool(LEVELS[name].with_water(damping=damping))
        while not (pool.rules.verdict or pool.resting) and seconds(pool) < 30:
            wait(pool, seconds(pool) + 3)
        assert not stars(pool)


@pytest.mark.parametrize("name", ["cloudburst", "rescue"])
def test_a_level_that_drowns_idle_ducks_leaves_time_to_read(name):
    pool = wait(Pool(LEVELS[name]), 60)
    assert pool.rules.verdict
    assert seconds(pool) > 10


def test_a_sloppy_click_wins_the_first_level():
    plan = LEVELS["hello"]
    x, y = plan.duck[0].centre
    for distance in (8, 15, 22):
        for angle in map(math.radians, (-60, -30, 0, 30, 60)):
            at = x - distance * math.cos(angle), y + distance * math.sin(angle)
            assert stars(replay(plan, [Move(1, at=at)])) == 3, at


def test_random_stones_seldom_win():
    """Too few games to judge one level finely: the `luck` benchmark does that."""
    games = 8
    wins = {name: lucky_wins(LEVELS[name], games, patience=5) for name in LATER}
    assert sum(wins.values()) < 0.05 * games * len(wins), wins
    assert max(wins.values()) <= 2, wins


@pytest.mark.parametrize("name", LATER)
def test_scribbling_earns_no_three_stars(name):
    for seed in range(2):
        pool = scribble(LEVELS[name], seed, seconds=4)
        assert pool.rules.stones
        assert stars(wait(pool, 6)) < 3


@pytest.mark.parametrize("name", OPTICS)
def test_the_same_stones_fail_without_the_optics(name):
    plan, (kind, count) = LEVELS[name], OPTICS[name]
    bare = structs.replace(plan, **{kind: getattr(plan, kind)[count:]}).with_water(edges="open")
    pool = replay(bare, plan.solution)
    assert pool.rules.stones == len(plan.solution)
    assert not stars(pool)


@pytest.mark.parametrize("name", ["lily-pond", "tiptoe"])
def test_the_same_stones_fail_at_any_other_reach(name):
    plan = LEVELS[name]
    winners = [d for d in REACHES if stars(replay(plan, at_reach(plan.solution, d)))]
    assert winners == [plan.solution[0].damping] != [plan.water.damping]


def test_a_gate_pushes_the_duck_away_from_itself_and_not_from_the_stone():
    plan = LEVELS["keyhole"]
    (x, y), ends = plan.duck[0].centre, (plan.wall[0].line[0], plan.wall[1].line[-1])
    gate_x, gate_y = (sum(pair) / 2 for pair in zip(*ends, strict=True))
    stone = gate_x - 8, gate_y - 9  # the wall hides the duck from here
    to_x, to_y = replay(plan, [Move(0, at=stone)], 3).world.flock.position(0)
    went, from_gate, from_stone = (
        math.atan2(b - d, a - c)
        for a, b, c, d in ((to_x, to_y, x, y), (x, y, gate_x, gate_y), (x, y, *stone))
    )
    assert math.dist((x, y), (to_x, to_y)) > 3
    assert abs(went - from_gate) < abs(went - from_stone)
