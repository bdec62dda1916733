"""Every level can be won with care, and not by waiting, luck, scribbling or piling."""

import math
from itertools import pairwise
from pathlib import Path

import pytest
from msgspec import structs

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.catalog import shelf
from ripples.scenes.checking import problems
from ripples.scenes.plan import Move
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import read_plan
from ripples.scenes.rules.game import REACHES
from ripples.scenes.rules.level import WOKEN
from tests.players import (
    LEVELS,
    OPENING,
    lucky_wins,
    replay,
    scribble,
    spots_behind_ducks,
    stars,
    wait,
    winning_piles,
)

FORMAT_1 = Path(__file__).with_name("format-1-levels")  # as 0.3.0 shipped them
FIRST_NAMES = """
    hello horseshoe plughole twins lily-pond roundup lazy-river tiptoe sandbar bank-shot cloudburst
    bullseye tacking keyhole crosswind burning-glass rescue searchlight sweet-spot homecoming
""".split()
NUDGES = ((1, 0), (-1, 0), (0, 1), (0, -1))
LATER = [name for name in LEVELS if name not in OPENING]
# The levels that need a mirror, a screen, a lens or a guide: which things, from the first, make it.
OPTICS = {
    "bank-shot": ("wall", 2),
    "searchlight": ("wall", 1),
    "sweet-spot": ("wall", 1),
    "burning-glass": ("shallow", 1),
    "sandbar": ("shallow", 2),
    "whisper": ("wall", 2),
    "soft-chime": ("shallow", 1),
    "towpath": ("wall", 1),
    "cove": ("wall", 1),
}

every_level = pytest.mark.parametrize("name", LEVELS)


def nudged(move, dx, dy):
    return structs.replace(move, at=(move.at[0] + dx, move.at[1] + dy))


def stones_of(plan):
    return [move for move in plan.solution if move.at]


def at_reach(moves, damping):
    return [structs.replace(move, damping=damping) for move in moves]


def seconds(pool):
    return pool.world.steps / STEPS_PER_SECOND


def test_four_chapters_of_nine_each_have_a_look():
    places = [f"{chapter}{place}" for chapter in range(1, 5) for place in range(1, 10)]
    assert [path.name[:2] for path in shelf("levels")] == places
    looks = [look for look in ("sunny", "pond", "night", "stormy") for _ in range(9)]
    assert [plan.look for plan in LEVELS.values()] == looks


def test_the_levels_of_the_first_release_keep_the_names_that_their_stars_are_under():
    assert {*FIRST_NAMES} <= LEVELS.keys()


@every_level
def test_a_level_is_sound_and_its_words_fit(name):
    plan = LEVELS[name]
    assert not problems(plan)
    assert plan.water.model == "pool"
    assert 0 < len(plan.title) < 16
    assert all(0 < len(text) < 85 for text in (plan.about, plan.game.hint))


@every_level
def test_the_solution_beats_par_at_a_human_pace(name):
    plan = LEVELS[name]
    pool = replay(plan, plan.solution)
    assert stars(pool) == 3
    assert pool.rules.stones == len(stones_of(plan))
    assert pool.rules.stones < plan.game.par or plan.game.par == 1
    assert all(b.time - a.time >= 0.5 for a, b in pairwise(plan.solution))


@pytest.mark.parametrize("path", sorted(FORMAT_1.glob("*.toml")), ids=lambda path: path.stem)
def test_a_level_file_of_format_1_is_still_won(path):
    plan = read_plan(path)
    assert stars(replay(plan, plan.solution)) == 3


@pytest.mark.slow
@every_level
def test_the_solution_survives_a_stone_moved_by_a_cell(name):
    plan = LEVELS[name]
    each = [{number} for number, move in enumerate(plan.solution) if move.at]
    for chosen in [*each, set.union(*each)] if len(each) > 1 else each:
        for nudge in NUDGES:
            moves = [nudged(m, *nudge) if i in chosen else m for i, m in enumerate(plan.solution)]
            assert stars(replay(plan, moves)) == 3, (chosen, nudge)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in LATER if LEVELS[name].game.par > 1])
def test_a_pile_of_stones_on_one_spot_does_not_win(name):
    spots = spots_behind_ducks(LEVELS[name])
    assert spots
    assert not winning_piles(LEVELS[name], spots)


@pytest.mark.slow
@every_level
def test_doing_nothing_wins_nothing_at_any_reach(name):
    for damping in REACHES:
        pool = Pool(LEVELS[name].with_water(damping=damping))
        restless = pool.plan.source or pool.plan.water.rain
        assert not stars(wait(pool, 30 if restless else 3))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cloudburst", "rescue", "points"])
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


@pytest.mark.slow
def test_random_stones_seldom_win():
    """Too few games to judge one level finely: the `luck` benchmark does that."""
    games = 8
    wins = {name: lucky_wins(LEVELS[name], games, patience=5) for name in LATER}
    assert sum(wins.values()) < 0.05 * games * len(wins), wins
    assert max(wins.values()) <= 2, wins


@pytest.mark.slow
@pytest.mark.parametrize("name", LATER)
def test_scribbling_earns_no_three_stars(name):
    for seed in range(2):
        pool = scribble(LEVELS[name], seed, seconds=4)
        assert pool.rules.stones
        assert stars(wait(pool, 6)) < 3


@pytest.mark.slow
@pytest.mark.parametrize("name", OPTICS)
def test_the_same_stones_fail_without_the_optics(name):
    plan, (kind, count) = LEVELS[name], OPTICS[name]
    bare = structs.replace(plan, **{kind: getattr(plan, kind)[count:]}).with_water(edges="open")
    pool = replay(bare, plan.solution)
    assert pool.rules.stones == len(plan.solution) or pool.rules.verdict
    assert not stars(pool)


@pytest.mark.parametrize("name", ["lily-pond", "tiptoe"])
def test_the_same_stones_fail_at_any_other_reach(name):
    plan = LEVELS[name]
    winners = [d for d in REACHES if stars(replay(plan, at_reach(plan.solution, d)))]
    assert winners == [plan.solution[0].damping] != [plan.water.damping]


def test_the_calm_lane_lasts_only_while_both_gaps_are_open():
    plan = LEVELS["calm-lane"]
    assert not wait(Pool(plan), 8).rules.verdict
    one_gap = structs.replace(plan, gate=(structs.replace(plan.gate[0], open=False),))
    assert wait(Pool(one_gap), 8).rules.verdict == WOKEN


def test_a_gap_pushes_the_duck_away_from_itself_and_not_from_the_stone():
    plan = LEVELS["keyhole"]
    (x, y), ends = plan.duck[0].centre, (plan.wall[0].line[0], plan.wall[1].line[-1])
    gap_x, gap_y = (sum(pair) / 2 for pair in zip(*ends, strict=True))
    stone = gap_x - 8, gap_y - 9  # the wall hides the duck from here
    to_x, to_y = replay(plan, [Move(0, at=stone)], 3).world.flock.position(0)
    went, from_gap, from_stone = (
        math.atan2(b - d, a - c)
        for a, b, c, d in ((to_x, to_y, x, y), (x, y, gap_x, gap_y), (x, y, *stone))
    )
    assert math.dist((x, y), (to_x, to_y)) > 3
    assert abs(went - from_gap) < abs(went - from_stone)
