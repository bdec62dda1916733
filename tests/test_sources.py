"""Wave makers, in the pool and in the tank, against theory."""

import math

import numpy as np
import pytest
from pytest import approx

from ripples.actions import DAMPINGS, Adjust, Choose, Lift, Press, SetDamping
from tests import lab
from tests.scripts import play, run

each_model = pytest.mark.parametrize("model", ["pool", "tank"])


def straight(*script, model, grid=(200, 12), damping=1, **keys):
    """Straight waves that run to the right, from a source that goes from edge to edge."""
    source = {"line": [[10, 0], [10, grid[1] - 1]], **keys}
    return play(*script, model=model, grid=grid, damping=damping, edges="open", source=[source])


def trace(pool, steps, column=60):
    return np.array([run(pool, 1).world.tank.heights[6, column] for _ in range(steps)])


@each_model
@pytest.mark.parametrize("damping", DAMPINGS.values())
@pytest.mark.parametrize("wavelength", [4, 6, 12, 20, 40, 80])
def test_a_source_makes_the_wavelength_that_it_says(model, damping, wavelength):
    """The damping is changed as the water runs, as the keys 1, 2 and 3 do."""
    pool = straight(50, SetDamping(damping), 1200, model=model, wavelength=wavelength)
    phase = np.unwrap(np.angle(lab.phasor(pool, 480)[6, 20:100]))
    assert math.tau / np.polyfit(np.arange(80), phase, 1)[0] == approx(wavelength, rel=0.005)


@each_model
@pytest.mark.parametrize("wavelength", [8, 40])
def test_a_source_from_edge_to_edge_makes_a_plane_wave(model, wavelength):
    pool = straight(600, model=model, grid=(240, 135), wavelength=wavelength)
    assert abs(lab.phasor(pool, 240))[:, 20:] == approx(0.1, rel=0.1)
    assert np.ptp(pool.world.tank.heights[:, 20:], axis=0).max() < 0.002


def test_a_taper_softens_a_beams_edges():
    def aside(taper):
        source = {"line": [[20, 37], [20, 97]], "wavelength": 10, "taper": taper}
        heights = abs(lab.phasor(play(400, edges="open", damping=1, source=[source])))
        return heights[:20, 60].max() / heights[67, 60]

    assert aside(0.4) < aside(0) / 3


def test_opposite_phases_cancel_between_two_sources():
    sources = [{"at": [100, 67]}, {"at": [140, 67], "phase": 180}]
    heights = play(300, source=sources, grid=(241, 135)).frame().heights
    assert np.abs(heights[:, 120]).max() < 1e-4 < 0.05 < np.abs(heights).max()


@each_model
def test_retuning_a_source_makes_no_jolt(model):
    pool, peaks = play(300, model=model, edges="open", source=[{"at": [120, 67]}]), []
    for wavelength in np.linspace(12, 20, 100):
        peaks.append(np.abs(run(pool, Adjust("wavelength", wavelength), 2).frame().heights).max())
    assert max(peaks) < 1.5 * max(peaks[:10])


@each_model
@pytest.mark.parametrize("pulses", [1, 3])
def test_pulses_are_so_many_upright_humps(model, pulses):
    heights = trace(straight(model=model, wavelength=30, pulses=pulses), 400)
    assert len(lab.crossings(heights - 0.1)) == 2 * pulses
    assert (heights.min(), heights.max(), heights[-1]) == approx((0, 0.2, 0), abs=0.006)


@each_model
def test_a_packet_swells_and_fades_and_comes_again(model):
    heights = trace(straight(model=model, wavelength=20, pulses=6, packet=True, every=2), 560)
    share = (np.arange(240) - 50 / lab.CELLS_A_STEP) / (6 * 20 / lab.CELLS_A_STEP)
    assert abs(heights[:240]).max() == approx(0.1, rel=0.05)
    assert (abs(heights[:240]) < 0.1 * np.sin(np.pi * share.clip(0, 1)) ** 2 + 0.006).all()
    assert heights[310:550] == approx(heights[70:310], abs=0.002)


def test_after_its_last_pulse_a_tank_comes_to_rest_until_the_source_is_edited():
    pool = play(
        4000,
        model="tank",
        grid=(60, 40),
        damping=0.97,
        source=[{"at": [30, 20], "pulses": 2}],
    )
    assert pool.world.tank.still and not pool.world.parts["source"].busy
    run(pool, Choose("move"), Press(30, 20), Lift(), Adjust("pulses", 1), 30)
    assert pool.world.tank.heights.max() > 0.02


def test_a_source_does_not_fill_a_closed_tank():
    pool = play(300, model="tank", grid=(60, 40), damping=1, source=[{"at": [30, 20]}])
    early, late = (run(pool, steps).world.tank.heights.mean() for steps in (0, 6000))
    assert abs(early) < 0.02 and abs(late) < 0.02
