"""The solver against theory and known values. Each stone has radius 4 and strength 1."""

import numpy as np
import pytest

from ripples import WaveField

STENCILS = ["classic", "round"]


def with_stone(**settings):
    field = WaveField(**settings)
    field.drop(120, 67)
    return field


def largest_after(steps, **settings):
    field = with_stone(**settings)
    field.step(steps)
    return np.abs(field.heights).max()


def ring_radius(heights, dx, dy):
    """How far from the middle the crest is, in the direction (dx, dy), to a fraction of a cell."""
    middle, along = len(heights) // 2, np.arange(len(heights) // 2)
    ray = heights[middle + dy * along, middle + dx * along]
    top = ray.argmax()
    before, peak, after = ray[top - 1 : top + 2]
    return (top + 0.5 * (before - after) / (before - 2 * peak + after)) * np.hypot(dx, dy)


def ring(steps, stencil):
    field = WaveField(241, 241, damping=1, stencil=stencil)
    field.drop(120, 120)
    field.step(steps)
    return field.heights


def test_stable_at_the_courant_limit():
    assert largest_after(80, courant2=0.5) < 2


def test_unstable_past_the_courant_limit():
    assert largest_after(80, courant2=0.6) > 1000


@pytest.mark.parametrize(("stencil", "limit"), [("classic", 0.5), ("round", 0.75)])
def test_each_stencil_holds_up_to_its_own_limit_and_no_further(stencil, limit):
    assert largest_after(20_000, courant2=limit, damping=1, stencil=stencil) < 2
    assert largest_after(150, courant2=limit * 1.03, damping=1, stencil=stencil) > 1000


@pytest.mark.parametrize("stencil", STENCILS)
def test_undamped_water_keeps_its_energy(stencil):
    field = with_stone(damping=1, stencil=stencil)
    before = field.energy()
    field.step(300)
    assert field.energy() == pytest.approx(before, rel=1e-4)


def test_damping_leaves_the_known_share_of_the_energy():
    field = with_stone(damping=0.99)
    before = field.energy()
    field.step(200)
    assert field.energy() / before == pytest.approx(0.127, abs=0.001)


@pytest.mark.parametrize("damping", [0.97, 0.99, 0.999])
def test_damping_is_the_share_of_energy_that_a_step_keeps(damping):
    field = with_stone(damping=damping, stencil="round")
    field.step(50)
    before = field.energy()
    field.step(200)
    assert (field.energy() / before) ** (1 / 200) == pytest.approx(damping, abs=(1 - damping) / 50)


def test_a_ring_runs_at_the_square_root_of_courant2():
    travelled = ring_radius(ring(140, "round"), 1, 0) - ring_radius(ring(40, "round"), 1, 0)
    assert travelled / 100 == pytest.approx(0.5**0.5, rel=0.015)


@pytest.mark.parametrize(("stencil", "apart"), [("classic", 0.94), ("round", 0.01)])
def test_ring_radius_along_the_axis_against_the_diagonal(stencil, apart):
    heights = ring(85, stencil)
    difference = abs(ring_radius(heights, 1, 1) - ring_radius(heights, 1, 0))
    assert difference == pytest.approx(apart, abs=0.1)


def test_the_border_is_a_mirror_that_turns_waves_upside_down():
    walled, open_water = WaveField(80, 61), WaveField(159, 61)
    walled.drop(15, 30)
    open_water.drop(79 + 15, 30)
    open_water.drop(79 - 15, 30, strength=-1)
    walled.step(60)
    open_water.step(60)
    np.testing.assert_allclose(walled.heights, open_water.heights[:, 79:], atol=1e-5)


@pytest.mark.parametrize(("damping", "measured"), [(0.97, 20.4), (0.99, 17.1), (0.999, 16.1)])
def test_damping_stretches_a_driven_wave(damping, measured):
    """A line source at the frequency of an undamped wave 16 cells long."""
    field = WaveField(700, 1201, damping=damping)
    turn = 2 * np.arcsin(0.5**0.5 * np.sin(np.pi / 16))  # radians a step, on this grid
    phasor = np.zeros(700, complex)
    for step in range(800):
        field.heights[1:-1, 1] += np.sin(turn * step) * min(step / 100, 1)
        field.step()
        if step >= 800 - round(8 * 2 * np.pi / turn):
            phasor += field.heights[600] * np.exp(1j * turn * step)
    phase = np.unwrap(np.angle(phasor[5:45]))
    assert 2 * np.pi / np.polyfit(np.arange(40), phase, 1)[0] == pytest.approx(measured, abs=0.2)


@pytest.mark.parametrize("stencil", STENCILS)
@pytest.mark.parametrize(("damping", "seconds"), [(0.97, 6), (0.99, 17), (0.999, 160)])
def test_quiet_water_becomes_exactly_still(stencil, damping, seconds):
    field = with_stone(damping=damping, stencil=stencil)
    field.step(120 * seconds // 2)
    assert not field.still
    field.step(120 * seconds // 2)
    assert field.still
    assert field.energy() == 0


def test_no_height_is_ever_subnormal():
    field = WaveField(700, 700, courant2=0.1)
    field.drop(350, 350)
    for _ in range(30):
        field.step(10)
        sizes = np.abs(field.heights)
        assert sizes[sizes > 0].min() >= np.finfo(np.float32).tiny


def test_faint_waves_are_not_mistaken_for_quiet():
    field = WaveField(damping=1)
    field.drop(120, 67, strength=1e-7)
    before = field.energy()
    field.step(1000)
    assert field.energy() / before == pytest.approx(1, rel=1e-3)
