"""How ducks float, and the rules of a level."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ripples.actions import Calm, Drag, Hover, Lift, Press, SetDamping, ToggleRain
from ripples.events import Happened
from ripples.scenes.rules.game import REACHES
from ripples.scenes.rules.level import stars_for
from ripples.water.floats import RADIUS
from tests.scripts import play, run

FAR_NEST = [{"at": [5, 5], "width": 1}]  # which makes a level, whose stones are all alike


def ducks(pool):
    return np.column_stack([pool.world.flock.afloat[axis] for axis in "xy"])


def push(gap, angle=0.6, damping=0.99):
    """How far, and which way, one stone moves a duck in open water."""
    heading = np.array([math.cos(angle), math.sin(angle)])
    keys = {"grid": (256, 256), "edges": "open", "duck": [{"at": [128, 128]}], "nest": FAR_NEST}
    moved = ducks(play(Press(*128 - gap * heading), 700, damping=damping, **keys))[0] - 128
    return np.hypot(*moved), math.degrees(math.acos(min(moved @ heading / np.hypot(*moved), 1)))


@pytest.mark.parametrize("angle", [0, 0.4, math.pi / 4, 2, 3.5, 5])
@pytest.mark.parametrize("gap", [8, 30])
def test_a_ring_pushes_a_duck_straight_away_from_its_stone(gap, angle):
    distance, stray = push(gap, angle)
    assert distance > 10
    assert stray < 1.5


@pytest.mark.parametrize(("damping", "reach"), REACHES.items())
def test_the_dotted_ring_tells_the_truth(damping, reach):
    assert 5.5 < push(reach, damping=damping)[0] < 9


def test_a_duck_left_alone_stays_put_even_by_a_wall():
    spots = [[120, 67], [7, 7], [66, 40]]
    pool = play(1200, duck=[{"at": at} for at in spots], wall=[{"line": [[60, 0], [60, 99]]}])
    assert ducks(pool).tolist() == spots
    assert not pool.world.flock.busy


def test_a_duck_leaves_a_wake_and_does_not_ride_it():
    pool, speeds = play(duck=[{"at": [60, 67]}], damping=1), []
    pool.world.flock.afloat["vx"] = 0.4
    for _ in range(600):
        speeds.append(run(pool, 1).world.flock.afloat["vx"][0])
        if len(speeds) == 40:
            assert np.abs(pool.frame().wakes).max() > 0.01
    assert (np.diff(speeds) <= 0).all()
    assert speeds[-1] == 0


def test_a_duck_turns_to_face_its_way():
    pool = play(Press(120, 80), 200, duck=[{"at": [120, 67]}])
    assert pool.frame().ducks[0, 2] == pytest.approx(-math.pi / 2, abs=0.1)


def test_ducks_bump_and_hand_on_their_momentum():
    pool = play(duck=[{"at": [100, 67]}, {"at": [112, 67]}])
    pool.world.flock.afloat["vx"][0] = 0.4
    (first, _), (second, _) = ducks(run(pool, 600))
    assert second - first > 2 * RADIUS
    assert first + second - 212 == pytest.approx(0.4 * 0.985 / 0.015, rel=0.05)
    assert Happened.DUCK_BUMPED in [event.what for event in pool.heard]


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 999), st.floats(-40, 40))
def test_no_storm_presses_a_duck_through_a_wall(seed, slant):
    crowd = [{"at": [12 + 4 * (n % 5), 10 + 8 * (n // 5)]} for n in range(40)]
    wall = {"line": [[70 - slant, -9], [70 + slant, 89]], "width": 0.1}
    keys = {"grid": (140, 80), "damping": 0.999, "rain": 100, "seed": seed}
    pool = play(duck=crowd, wall=[wall], source=[{"at": [5, 40], "strength": 10}], **keys)
    for _ in range(10):
        x, y = ducks(run(pool, 100)).T
        assert (x < 70 + slant * (y - 40) / 49).all()
        assert min(x.min(), y.min(), 79 - y.max()) > 3


@pytest.mark.parametrize("stone", [(20, 20), (24, 12), (14, 30)])
def test_a_duck_driven_into_a_corner_comes_out_far_enough_to_fetch(stone):
    pool = play(Press(*stone), 900, duck=[{"at": [12, 12]}], nest=[{"at": [200, 99]}])
    (start,) = ducks(pool)
    assert start.min() > 8
    assert (ducks(run(pool, Press(*start - 5), 600))[0] > start + 10).all()


def test_a_duck_under_a_wall_is_lifted_out():
    (duck,) = ducks(play(duck=[{"at": [100, 67]}], wall=[{"circle": [110, 67, 40]}]))
    assert duck == pytest.approx((66, 67), abs=1)


LEVEL = {"duck": [{"at": [80, 67]}], "nest": [{"at": [130, 67]}], "game": {"par": 2}}


def test_stars_fall_with_stones():
    assert [stars_for(stones, 4) for stones in (1, 4, 5, 6, 7, 99)] == [3, 3, 2, 2, 1, 1]


def test_a_stone_that_misses_the_water_is_not_counted():
    pool = play(Press(70, 67), Lift(), Press(20, 20), Lift(), Press(-9, 5), 60,
                lily=[{"at": [70, 67]}], wall=[{"at": [20, 20]}], **LEVEL)  # fmt: skip
    assert pool.rules.stones == 0
    assert pool.world.tank.still
    assert run(pool, Hover((70, 67))).hud().aims[0].blocked
    assert not run(pool, Hover((100, 67))).hud().aims[0].blocked


def test_a_drag_pays_for_its_stones_and_a_wobble_does_not():
    assert play(Press(20, 20), Drag(23, 22), Drag(21, 20), **LEVEL).rules.stones == 1
    assert play(Press(20, 20), Drag(120, 20), **LEVEL).rules.stones == 7


def test_a_drain_loses_the_level():
    pool = play(Press(70, 67), 600, drain=[{"at": [105, 67]}], **LEVEL)
    assert pool.hud().outcome.stars == 0
    assert {Happened.DUCK_SANK, Happened.GAME_LOST} <= {event.what for event in pool.heard}


def test_rain_and_calm_are_not_the_players_to_choose():
    pool = play(Press(20, 20), 9, Calm(), ToggleRain(), SetDamping(0.97), **LEVEL)
    assert (pool.world.rain, pool.world.tank.still, pool.world.tank.damping) == (0, False, 0.97)


@pytest.mark.parametrize("grid", [(9, 8), (9, 100), (100, 8)])
def test_ducks_stay_in_a_pool_that_has_no_room_for_them(grid):
    ducks = [{"at": [x, y]} for x in (0, 4, 200) for y in (0, 4, 200)] * 3
    pool = play(grid=grid, rain=50, duck=ducks, nest=[{"at": [999, 999]}])
    for _ in range(600):
        pool.tick()
        places = pool.frame().ducks[:, :2]
        assert (places >= 0).all() and (places <= np.subtract(grid, 1)).all()
