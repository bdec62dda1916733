"""The endless game. benchmarks/matches.py plays many more."""

import numpy as np
import pytest
from msgspec import structs

from ripples.actions import SetDamping, Throw, Watch
from ripples.clock import STEPS_PER_SECOND
from ripples.events import Happened
from ripples.export.playback import verdict
from ripples.hud import Side
from ripples.scenes.kinds.drain import Drain
from ripples.scenes.kinds.duck import Duck
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import parse_plan
from ripples.scenes.rules.squall import WARNING
from ripples.scenes.rules.storm import HUDDLE, LIVES, Storm
from ripples.scenes.writing import format_plan
from tests.players import click, wait
from tests.rivals import GAMES, herd, seconds
from tests.scripts import play, run

STORM = GAMES["storm"]
NEST = STORM.nest[0].centre


def calm_storm(**changes):
    """Storm with one place to hatch, and no rain or drains."""
    plan = structs.replace(STORM, **{"drain": (), "duck": STORM.duck[:1], **changes})
    return Pool(plan.with_water(rain=0))


def with_brood(count):
    """A calm storm whose only ducks are a brood to the left of the nest."""
    pool = run(calm_storm(), 1)
    flock = pool.world.flock
    for number in list(flock.numbers):
        flock.send(number, (0, 0), sinks=True)
    flock.add([(NEST[0] - 38 + dy, NEST[1] + dx) for dx, dy in HUDDLE[:count]])
    return pool


def test_the_first_ten_seconds_bring_three_broods_and_a_squall_but_cost_no_life():
    pool = run(Pool(STORM), 10 * STEPS_PER_SECOND)
    happened = [event.what for event in pool.heard]
    assert happened.count(Happened.DUCK_HATCHED) >= 3
    assert Happened.SQUALL_COMING in happened
    assert pool.hud().sides == [Side("Score", pool.rules.score, LIVES, "duckling")]


def test_the_storm_soon_beats_someone_who_does_nothing():
    assert wait(Pool(STORM), 45).rules.verdict


def test_each_drowned_duck_costs_a_life_and_the_last_ends_the_game():
    pool = wait(calm_storm(drain=(Drain(circle=(*STORM.duck[0].centre, 12)),)), 1)
    drowned = len(pool.world.flock.leavers)
    assert 0 < pool.rules.lives == LIVES - drowned < LIVES
    assert not pool.rules.verdict
    assert wait(pool, 30).rules.verdict
    assert pool.rules.lives == 0
    stones = pool.rules.stones
    click(pool, NEST)
    assert pool.rules.stones == stones


def test_a_crowd_costs_lives_too(monkeypatch):
    monkeypatch.setattr(Storm, "CROWD", 2)
    pool = wait(calm_storm(duck=(Duck(at=(20, 20)),)), 60)
    assert pool.rules.verdict
    assert "Too crowded!" in [label.text for label in pool.hud().labels]


@pytest.mark.parametrize("damping", [0.97, 0.999])
@pytest.mark.parametrize("seed", range(4))
def test_a_squall_is_announced_and_then_sweeps_ducks_its_way_at_any_reach(
    seed, damping, monkeypatch
):
    monkeypatch.setattr(Storm, "FIRST_GAP", 60)
    pool = run(calm_storm(seed=seed, duck=(Duck(at=(60, 67)),)), SetDamping(damping))
    side = wait(pool, Storm.FIRST_SQUALL + 0.1).hud().banner.removeprefix("Squall from the ")
    way = {"west!": (1, 0), "east!": (-1, 0), "north!": (0, 1), "south!": (0, -1)}[side]

    def middle():
        return np.mean(
            [pool.world.flock.position(number) for number in pool.world.flock.numbers], axis=0
        )

    before = middle()
    assert tuple(pool.frame().strokes["squall"][0, 5:7]) == way
    assert not run(pool, WARNING).hud().banner
    assert abs(middle() - before).max() < 4
    run(pool, 450)
    assert 0.7 < (middle() - before) @ way / Storm.FIRST_SWEEP < 2  # its rain adds a little


@pytest.mark.parametrize(("count", "points"), [(1, 100), (2, 500), (3, 1400)])
def test_the_ducks_of_one_ring_score_as_squares_and_three_win_a_life(count, points):
    pool = with_brood(count)
    pool.rules.lives = 2
    run(pool, Throw(NEST[0] - 56, NEST[1]), 300)
    assert pool.rules.score == 2 * points  # at medium reach
    assert pool.rules.lives == 2 + (count == 3)


@pytest.mark.parametrize(
    ("thrown_at", "then", "bonus"),
    [(0.97, 0.97, 1), (0.999, 0.999, 3), (0.999, 0.97, 1), (0.97, 0.999, 1)],
)
def test_a_ring_earns_the_bonus_of_the_shortest_reach_in_its_life(thrown_at, then, bonus):
    script = SetDamping(thrown_at), Throw(NEST[0] - 48, NEST[1]), 5, SetDamping(then), 300
    assert run(with_brood(1), *script).rules.score == bonus * Storm.POINTS


@pytest.mark.slow
def test_a_recorded_game_replays_to_the_same_score():
    pool = herd(STORM, seed=3, pace=2.5, damping=None)
    played = pool.rules.verdict
    assert pool.rules.score > 1000
    assert verdict(parse_plan(format_plan(pool.recording))) == played.summary
    assert run(pool, Watch(own=True), pool.world.steps).rules.verdict == played


def test_an_endless_scene_of_ones_own_needs_only_a_duck_and_a_nest():
    things = {"duck": [{"at": (12, 12)}], "nest": [{"at": (30, 12)}]}
    pool = play(Throw(3, 12), 1500, grid=(48, 24), game={"endless": True}, **things)
    assert pool.rules.score > 0


@pytest.mark.slow
def test_a_steady_player_lasts_over_a_minute_and_scores_more_at_medium_reach_than_at_short():
    short, medium = ([herd(STORM, seed, 1.2, damping=d) for seed in range(3)] for d in (0.97, 0.99))
    assert all(pool.rules.verdict for pool in short + medium)
    assert np.median([seconds(pool) for pool in medium]) > 60
    assert sum(pool.rules.score for pool in medium) > sum(pool.rules.score for pool in short)
