"""Gerstner waves, against finite differences and the speed that theory gives them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ripples.sea.gerstner import BUDGET, Gerstner, Wave

WAVES = [Wave(40, 10, 0.25), Wave(17, -50, 0.2), Wave(6, 80, 0.2), Wave(2.5, 200, 0.1)]
BERTHS = np.random.default_rng(0).uniform(-100, 100, (2000, 2))


def position(sea, berths):
    return np.insert(berths, 1, 0, axis=-1) + sea.offsets(berths).sum(axis=-2)


def differences(sea, berths, step=0.01):
    return [
        (position(sea, berths + nudge) - position(sea, berths - nudge)) / (2 * step)
        for nudge in step * np.eye(2)
    ]


def test_normals_and_jacobian_agree_with_finite_differences():
    sea = Gerstner(WAVES)
    sea.update(3.7)
    tx, tz = differences(sea, BERTHS)
    across = np.cross(tz, tx)
    normals = across / np.linalg.norm(across, axis=1, keepdims=True)
    np.testing.assert_allclose(sea.normals(BERTHS), normals, atol=1e-3)
    np.testing.assert_allclose(sea.jacobian(BERTHS), across[:, 1], atol=1e-3)
    assert normals[:, 1].min() > 0 and np.ptp(across[:, 1]) > 0.8


@pytest.mark.parametrize(("length", "degrees"), [(60, 0), (9, 135), (1.5, -70)])
def test_a_crest_moves_along_its_direction_at_the_speed_of_theory(length, degrees):
    sea, along = Gerstner([Wave(length, degrees, 0.3)]), np.linspace(0, length, 4000)
    x, z = along * np.cos(np.radians(degrees)), along * np.sin(np.radians(degrees))
    crests = []
    for seconds in (0, 0.4):
        sea.update(seconds)
        crests.append(along[sea.height_at(x, z).argmax()])
    speed = (crests[1] - crests[0]) % length / 0.4
    assert speed == pytest.approx(np.sqrt(9.81 * length / (2 * np.pi)), rel=0.01)


def test_height_at_finds_the_water_that_has_moved_there():
    sea = Gerstner(WAVES)
    x, y, z = position(sea, BERTHS).T
    assert np.abs(sea.height_at(x, z) - y).max() < 0.02 * y.max()


@given(
    st.lists(
        st.tuples(st.floats(0.2, 300), st.floats(0, 30), st.floats(0, 2)), min_size=4, max_size=8
    )
)
def test_no_waves_can_fold_the_surface(waves):
    sea = Gerstner([Wave(*wave) for wave in waves])
    assert sea.steepness.sum() == pytest.approx(min(sum(wave[2] for wave in waves), BUDGET))
    assert sea.jacobian(BERTHS).min() > 0.03


def test_after_a_day_and_100_km_out_it_moves_as_smoothly_as_at_the_start():
    sea, berths = Gerstner([Wave(1.5, 30, 0.5)]), BERTHS + 100_000
    heights = []
    for tick in (-1, 0, 1):
        sea.update(86_400 + tick / 120)
        heights.append(position(sea, berths)[:, 1])
    omega = np.sqrt(9.81 * 2 * np.pi / 1.5)
    expected = 2 * np.cos(omega / 120) * heights[1]
    np.testing.assert_allclose(heights[0] + heights[2], expected, atol=1e-6)


@pytest.mark.parametrize(
    "waves", [[], WAVES * 3, [Wave(0, 0, 0.1)], [Wave(5, np.nan, 0.1)], [Wave(5, 0, -0.1)]]
)
def test_impossible_waves_are_refused(waves):
    with pytest.raises(ValueError, match="wave"):
        Gerstner(waves)
