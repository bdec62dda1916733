"""What is only drawn: the breeze, the lightning and the koi."""

import numpy as np
import pytest

from ripples.actions import Press
from ripples.clock import STEPS_PER_SECOND
from ripples.data import SHADERS
from ripples.events import Event, Happened
from ripples.scenery.cheer import duck_strokes
from ripples.scenery.scenery import Scenery, Setting
from ripples.scenery.weather import CLIMATES, breeze_ripples
from tests.scripts import play

GRID = (240, 135)


def scenery_of(look, layers=(), seed=0):
    return Scenery(GRID, seed, Setting(look, None, dict(layers), False))


def wait(scenery, seconds, rain=0):
    for _ in range(round(seconds * STEPS_PER_SECOND)):
        scenery.step(rain)
    return scenery


def koi_of(scenery):
    rows = scenery.frame(1).strokes["koi"]
    return (rows[:, 0] + rows[:, 2]) / 2 + 1j * (rows[:, 1] + rows[:, 3]) / 2


@pytest.mark.parametrize("look", CLIMATES)
def test_each_look_has_a_shader_and_none_changes_a_height(look):
    assert (SHADERS / "pool" / "looks" / f"{look}.glsl").is_file()
    plain, other = (
        play(Press(50, 50), 90, rain=9, **keys).frame().heights
        for keys in ({"breeze": 0}, {"breeze": 1, "look": look})
    )
    np.testing.assert_array_equal(plain, other)


@pytest.mark.parametrize("look", CLIMATES)
def test_everything_stops_within_half_a_minute_and_input_starts_it_again(look):
    scenery = scenery_of(look)
    scenery.stone_landed(50, 50, 4, 1)
    assert wait(scenery, 10).busy
    assert not wait(scenery, 18).busy
    before, after = scenery.frame(1), wait(scenery, 1).frame(0.5)
    np.testing.assert_equal(tuple(before), tuple(after))
    assert after.breeze > 0  # the water still looks wet
    scenery.notice_input()
    assert scenery.busy
    assert wait(scenery, 2).frame(1).clock > before.clock + 1


def test_rain_keeps_the_breeze_blowing():
    assert wait(scenery_of("sunny"), 40, rain=1).frame(1).clock == pytest.approx(40)


def test_the_breezes_ripples_go_as_gravity_says():
    x, y, turns, _ = np.array(list(breeze_ripples(600))).T
    speeds = turns**2 / np.hypot(x, y)  # ω² = gk
    np.testing.assert_allclose(speeds, speeds.mean(), rtol=0.01)


def test_lightning_is_rare_and_never_strobes():
    scenery = scenery_of("stormy")
    light = np.array([wait(scenery, 1 / 60, rain=1).frame(1).lightning for _ in range(3600)])
    peaks = np.flatnonzero((light[1:-1] > light[:-2]) & (light[1:-1] >= light[2:]))
    assert 3 <= len(peaks) <= 7
    assert np.diff(peaks).min() > 5 * 60
    assert np.abs(np.diff(light)).max() < 0.1


def test_only_the_pond_has_koi_and_each_has_its_own_markings():
    assert "koi" not in scenery_of("sunny").frame(1).strokes
    assert len(set(scenery_of("pond").frame(1).strokes["koi"][:, 7])) == 12


@pytest.mark.parametrize("seed", range(3))
def test_koi_keep_swimming_and_keep_off_the_land(seed):
    walls = [{"ellipse": [120, 67, 110, 60], "outside": True}, {"circle": [150, 60, 15]}]
    wall = play(wall=walls).frame().layers["wall"]
    scenery = scenery_of("pond", {"wall": wall}, seed)
    tracks = np.array([koi_of(wait(scenery, 1, rain=1)) for _ in range(40)])
    assert wall[(2 * tracks.imag).astype(int), (2 * tracks.real).astype(int)].min() > 2
    assert np.abs(np.diff(tracks[20:], axis=0)).mean(axis=0).min() > 3


def test_koi_scatter_from_a_stone_and_gather_under_a_resting_pointer():
    scenery, spot = scenery_of("pond"), 120 + 67j
    scenery.hover((spot.real, spot.imag))
    assert np.median(abs(koi_of(scenery) - spot)) > 50
    assert np.median(abs(koi_of(wait(scenery, 12)) - spot)) < 25
    scenery.stone_landed(spot.real, spot.imag, 4, 1)
    assert abs(koi_of(wait(scenery, 1.5)) - spot).min() > 25


@pytest.mark.parametrize("grid", [(8, 8), (4096, 8), (960, 540)])
def test_koi_stay_finite_in_any_pond(grid):
    scenery = Scenery(grid, 0, Setting("pond", None, {}, False))
    assert np.isfinite(wait(scenery, 3).frame(1).strokes["koi"]).all()


def test_a_bump_squashes_only_the_ducks_in_it_and_a_win_bursts():
    scenery, ducks = scenery_of("sunny"), np.float32([[50, 50, 0, 1, 0, 0], [99, 50, 0, 1, 0, 0]])
    scenery.hear(Event(Happened.DUCK_BUMPED, at=(52, 50)))
    scenery.hear(Event(Happened.GAME_WON))
    frame = wait(scenery, 0.08).frame(1)
    bumped, other = duck_strokes(ducks, frame.bumps)[:, 9]
    assert bumped > 0.5 and other == 0
    assert len(frame.strokes["confetti"]) > 100
    assert not wait(scenery, 2).frame(1).strokes


def test_a_stone_has_fine_rings_in_the_pool_but_not_in_the_tank():
    pool, tank = (play(Press(50, 50), model=model).frame().scenery for model in ("pool", "tank"))
    assert (len(pool.rings), len(tank.rings)) == (1, 0)
