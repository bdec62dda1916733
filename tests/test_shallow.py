"""The tank's shallow water, its fixed and free walls, slits and slopes, against theory."""

import math

import numpy as np
import pytest
from pytest import approx

from ripples.actions import Adjust, Choose, Lift, Press
from ripples.scenes.kinds.slits import Slits
from ripples.water.shallow import ShallowTank
from tests import lab
from tests.scripts import plan_of, play, run, stroke
from tests.test_sources import trace

BEYOND_100 = [[100.5, -99], [400, -99], [400, 99], [100.5, 99]]


def pulse(**keys):
    """A hump 0.2 high that runs to the right along a narrow tank."""
    source = {"line": [[10, 0], [10, 11]], "wavelength": 50, "pulses": 1}
    return play(model="tank", grid=(200, 12), damping=1, edges="open", source=[source], **keys)


def test_it_steps_as_its_equation_says():
    random = np.random.default_rng(0)
    tank, speed = ShallowTank((30, 20), False, 0.9, "classic"), random.uniform(0.2, 1, (20, 30))
    dry = np.pad(random.random((18, 28)) < 0.1, 1, constant_values=True)
    tank.reshape(dry, speed.astype(np.float32))
    cur, prev = tank.buffers
    now, before = cur[:], prev[:] = random.normal(size=(2, 20, 30)) * ~dry
    depth, fade = speed**2 * ~dry + 1e-30, math.sqrt(0.9)
    for _ in range(7):
        flow = sum(
            2 / (1 / depth + 1 / np.roll(depth, *way)) * (np.roll(now, *way) - now)
            for way in ((1, 0), (-1, 0), (1, 1), (-1, 1))
        )
        before, now = now, fade * (2 * now - fade * before + flow / 2)
    tank.step(7)
    np.testing.assert_allclose(tank.heights, now, atol=1e-4)


@pytest.mark.parametrize("stencil", ["classic", "round"])
def test_among_any_walls_and_shallows_it_keeps_its_water_and_its_energy(stencil):
    random = np.random.default_rng(1)
    tank = ShallowTank((60, 40), False, 1.0, stencil)
    dry = random.random((40, 60)) < 0.2
    dry[20, 30] = dry[2, 2] = False
    tank.reshape(dry, random.uniform(0.2, 1, (40, 60)).astype(np.float32))
    tank.drop(30, 20)
    tank.drop(2, 2, radius=6)
    energy = tank.energy()
    tank.step(3000)
    assert tank.energy() == approx(energy, rel=1e-3)
    assert abs(tank.heights.sum()) < 1e-3 * abs(tank.heights).sum()


@pytest.mark.parametrize(("fixed", "echo"), [(False, 0.2), (True, -0.2)])
def test_a_free_wall_echoes_upright_and_a_fixed_one_upside_down(fixed, echo):
    heights = trace(pulse(wall=[{"polygon": BEYOND_100, "fixed": fixed}]), 320)[170:]
    assert heights[abs(heights).argmax()] == approx(echo, rel=0.02)


def test_a_pulse_that_enters_half_the_speed_is_passed_by_four_thirds_and_echoed_by_one():
    shallow = [{"polygon": BEYOND_100, "speed": 0.5}]
    assert trace(pulse(shallow=shallow), 320)[170:].max() == approx(0.2 / 3, rel=0.03)
    assert trace(pulse(shallow=shallow), 320, column=120).max() == approx(0.8 / 3, rel=0.02)


def test_waves_run_at_full_speed_along_a_channel_three_cells_wide():
    banks = [{"line": [[-50, y], [300, y]], "width": 2} for y in (3, 9)]
    arrivals = [trace(pulse(wall=walls), 330, column=190).argmax() for walls in (banks, [])]
    assert arrivals[0] == arrivals[1]


def test_damping_fades_the_waves_and_does_nothing_else():
    def ring(damping):
        return play(Press(120, 67), 100, model="tank", damping=damping).world.tank.heights

    np.testing.assert_allclose(ring(0.97) / 0.97**50, ring(1), atol=1e-4)


def test_a_click_makes_one_pulse_and_leaves_the_water_at_rest():
    pool = play(Press(120, 67), Lift(), 80, model="tank")
    row = pool.world.tank.heights[67, 120:]
    assert len(lab.crossings(row - row.max() / 4)) == 2
    assert abs(row[:35]).max() < row.max() / 20
    assert run(pool, 3000).resting


@pytest.mark.parametrize("steps", [400, 404, 408])
def test_slits_put_into_running_waves_leave_the_water_level(steps):
    tank = play(
        steps, model="tank", edges="open", damping=0.999, source=[{"line": [[20, 0], [20, 134]]}]
    )
    run(tank, *stroke("slits", (50, 67)), 480)
    assert abs(tank.world.tank.heights[:, 100:].mean()) < 0.01  # the waves were 0.1 high


def test_the_picture_has_no_cliff_at_a_free_wall():
    wall = [{"polygon": BEYOND_100}]
    pool = run(pulse(wall=wall), 160)
    assert pool.world.tank.heights[6, 101] == 0
    assert pool.frame().heights[6, 99:103] == approx(0.4, rel=0.05)


@pytest.mark.parametrize(("number", "spacing", "gap"), [(1, 9, 12), (2, 31, 6), (5, 16, 7)])
def test_slits_are_as_many_as_far_apart_and_as_wide_as_their_sliders_say(number, spacing, gap):
    sliders = (Adjust("number", number), Adjust("spacing", spacing), Adjust("gap", gap + 0.3))
    pool = play(Choose("slits"), Press(60, 67), Lift(), *sliders, 1, model="tank")
    wet = ~pool.world.terrain.mask("wall")[:, 60]
    opens, closes = (np.flatnonzero(np.diff(wet.astype(int)) == way) for way in (1, -1))
    assert (closes - opens).tolist() == [gap] * number
    assert np.diff(opens).tolist() == [spacing] * (number - 1)
    assert np.flatnonzero(wet).mean() == approx(67, abs=0.5)


def test_slits_that_overlap_leave_only_what_can_stand():
    assert len(Slits(line=((0, 0), (0, 100)), number=5, spacing=4, gap=8).walls) == 2


def test_a_ring_keeps_its_waves_until_a_gap_is_rubbed_in_it():
    pool = play(*stroke("ring", (120, 67), (150, 67)), 1, model="tank")
    pool.world.tank.drop(120, 67)
    assert not run(pool, 200).world.tank.heights[:, 152:].any()
    assert run(pool, *stroke("erase", (150, 67)), 100).world.tank.heights[:, 160:].any()


def test_a_slope_rises_from_its_foot_as_a_parabola():
    pool = play(shallow=[{"circle": [120, 67, 60], "speed": 0.4, "slope": 40}])
    left = np.clip((np.arange(100) - 20) / 40, 0, 1)
    assert pool.world.terrain.layers["shallow"].cells[67, 120:220] == approx(0.4 + 0.6 * left**2)


def test_a_table_of_speeds_and_a_wall_with_a_hole_are_laid_cell_for_cell():
    speeds = np.random.default_rng(0).uniform(0.2, 1, (10, 16))
    whole = [[-0.5, -0.5], [15.5, -0.5], [15.5, 9.5], [-0.5, 9.5]]
    wall = {"polygon": whole, "holes": [[[3, 2], [9, 2], [9, 7], [3, 7]]]}
    pool = play(grid=(16, 10), shallow=[{"polygon": whole, "speeds": speeds.tolist()}], wall=[wall])
    assert pool.world.terrain.layers["shallow"].cells == approx(speeds, abs=1e-6)
    assert np.argwhere(~pool.world.terrain.mask("wall"))[[0, -1]].tolist() == [[3, 4], [6, 8]]
    assert plan_of(wall=[wall]).wall[0].moved(1, 0).holes[0][0] == (4, 2)
