"""The endless game."""

from msgspec import structs

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.kinds.drain import Drain
from ripples.scenes.kinds.duck import Duck
from ripples.scenes.pool.scene import Pool
from ripples.scenes.rules.storm import LIVES, Storm
from tests.players import (
    STORM,
    click,
    herd,
    wait,
)


def seconds(pool):
    return pool.world.steps / STEPS_PER_SECOND


def calm_storm(**changes):
    """Storm with one place to hatch, and no current."""
    return Pool(
        structs.replace(STORM, **{"source": (), "lily": (), "duck": STORM.duck[:1], **changes})
    )


def test_the_storm_soon_beats_someone_who_does_nothing():
    pool = wait(Pool(STORM), 45)
    assert pool.rules.verdict
    assert (pool.rules.lives, pool.rules.score) == (0, 0)


def test_each_drowned_duck_costs_a_life_and_the_last_ends_the_game():
    pool = wait(calm_storm(drain=(Drain(circle=(*STORM.duck[0].centre, 12)),)), 1)
    drowned = len(pool.world.flock.leavers)
    assert 0 < pool.rules.lives == LIVES - drowned < LIVES
    assert not pool.rules.verdict
    assert wait(pool, 30).rules.verdict
    assert pool.rules.lives == 0
    stones = pool.rules.stones
    click(pool, STORM.nest[0].centre)
    assert pool.rules.stones == stones


def test_a_crowd_costs_lives_too(monkeypatch):
    monkeypatch.setattr(Storm, "CROWD", 2)
    pool = wait(calm_storm(drain=(), duck=(Duck(at=(20, 20)),)), 60)
    assert pool.rules.verdict
    assert "Too crowded!" in [label.text for label in pool.hud().labels]


def test_one_ring_for_two_ducks_scores_more_than_a_ring_each():
    x, y = STORM.nest[0].centre
    together, apart = (wait(calm_storm(), 0.5) for _ in range(2))
    for pool, places in (
        (together, [(x - 36, y - 5), (x - 36, y + 5)]),
        (apart, [(x - 45, y), (x + 45, y)]),
    ):
        ducks = pool.world.flock.afloat
        ducks["x"], ducks["y"] = zip(*places, strict=True)
    click(together, (x - 52, y))
    click(apart, (x - 56, y))
    click(wait(apart, 2), (x + 56, y))
    for pool in (together, apart):
        assert not len(wait(pool, 4).world.flock.afloat)
    assert apart.rules.score == 2 * Storm.POINTS
    assert together.rules.score > 2 * apart.rules.score


def test_a_steady_player_lasts_minutes_and_still_loses():
    pool = herd(STORM, seed=0, pace=1.2, limit=360)
    assert pool.rules.verdict
    assert pool.rules.score > 0
    assert seconds(pool) > 90
