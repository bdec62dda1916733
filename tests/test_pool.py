"""The pool's rules, with no window."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ripples.actions import Calm, Drag, Lift, Press, ResizeStone, SetDamping, ToggleRain
from ripples.scenery.scenery import SPLASH_STEPS
from tests.scripts import play, run


def test_the_first_frame_already_has_rings_whatever_the_seed():
    for seed in range(40):
        assert np.abs(play(rain=4, seed=seed).frame().heights).max() > 0.02


def test_the_seed_decides_the_rain():
    first, again, other = (play(200, rain=20, seed=seed).frame().heights for seed in (1, 1, 2))
    np.testing.assert_array_equal(first, again)
    assert not np.array_equal(first, other)


def test_rain_falls_at_the_rate_asked_for():
    pool, counts = play(rain=300), []
    for _ in range(2400):
        pool.tick()
        counts.append(len(pool.frame().scenery.splashes))
    assert np.mean(counts) / SPLASH_STEPS * 120 == pytest.approx(300, rel=0.05)


def test_rain_can_be_turned_on_in_a_dry_pool():
    assert not play(ToggleRain(), 600).world.tank.still


def test_a_splash_becomes_a_train_of_three_rings():
    ray = play(Press(120, 67), 70, damping=0.999).frame().heights[67, 120:]
    curvature = -np.diff(ray, 2)
    inner = curvature[1:-1]
    crests = (inner > curvature[:-2]) & (inner > curvature[2:]) & (inner > curvature.max() / 4)
    assert crests.sum() == 3


@given(st.lists(st.floats(0, 1), max_size=30))
def test_a_wake_does_not_depend_on_how_its_path_is_reported(stops):
    drags = [Drag(20 + 200.3 * stop, 30 + 70 * stop) for stop in [*sorted(stops), 1]]
    at_once = play(Press(20, 30), drags[-1]).frame().heights
    np.testing.assert_allclose(play(Press(20, 30), *drags).frame().heights, at_once, atol=1e-5)


@pytest.mark.parametrize("notches", [-20, 0, 20])
def test_the_fastest_drag_leaves_an_unbroken_even_wake(notches):
    ridge = play(ResizeStone(notches), Press(10, 67), Drag(230, 67)).frame().heights[67, 30:210]
    assert ridge.min() > 0.5
    assert ridge.max() < ridge.min() * 1.02


def test_a_slow_drag_makes_waves_and_a_resting_hand_does_not():
    creep = [item for step in range(300) for item in (Drag(100 + step / 10, 67), 2)]
    one_stone = play(Press(100, 67), 40).world.tank.energy()
    assert play(Press(100, 67), *creep).world.tank.energy() > one_stone
    assert play(Press(100, 67), 600).world.tank.energy() < one_stone / 100


def test_fingers_keep_their_own_wakes():
    script = Press(20, 30, 1), Press(20, 100, 2), Drag(200, 30, 1), Drag(200, 100, 2)
    column = play(*script).frame().heights[:, 110]
    assert min(column[30], column[100]) > 0.5
    assert not column[40:90].any()


def test_a_lifted_pointer_leaves_no_wake():
    assert not play(Press(20, 30), Lift(), Drag(200, 30)).frame().heights[:, 40:].any()


def test_a_press_beside_the_pool_does_nothing():
    assert play(Press(120, -2), 30).world.tank.still


def test_calm_leaves_nothing_to_come():
    assert play(Press(50, 50), 3, Calm(), 30).world.tank.still


def test_the_pool_comes_to_rest_by_itself_within_half_a_minute():
    assert not play(Press(50, 50), 120, damping=0.97).resting
    assert (pool := play(Press(50, 50), 960, damping=0.97)).world.tank.still
    assert run(pool, 30 * 120 - 960).resting


places = st.floats(-300, 600)
moves = st.one_of(
    st.builds(Press, places, places),
    st.builds(Drag, places, places),
    st.builds(SetDamping, st.sampled_from([0.97, 0.99, 0.999, 1.0])),
    st.builds(ResizeStone, st.floats(-1e6, 1e6)),
    st.sampled_from([Lift(), ToggleRain(), Calm()]),
    st.integers(0, 200),
)


@given(st.lists(moves, max_size=30), st.sampled_from(["round", "classic"]))
def test_no_play_makes_the_water_run_away(script, stencil):
    assert np.abs(play(*script, 600, stencil=stencil).frame().heights).max() < 200
