"""Floats of different hulls, and crowds of them."""

import numpy as np
import pytest

from ripples.water.floats import DUCK, Hull, drift, new_floats
from ripples.water.tank import Tank

BALL = Hull(radius=3, drag=0.997, top_speed=0.9, gain=10)


def afloat(hulls, places):
    floats = np.concatenate([new_floats(1, hull) for hull in hulls])
    floats["x"], floats["y"] = np.transpose(places)
    return floats


def sail(floats, steps, grid=(240, 135), stone=None):
    tank = Tank(grid, False, 0.99, "round")
    across, down = (np.minimum(np.arange(side), np.arange(side)[::-1]) for side in grid)
    clearance = np.minimum.outer(down, across).astype(np.float32)
    if stone:
        tank.drop(*stone, 5)
    for _ in range(steps):
        tank.step()
        drift(floats, *tank.buffers, clearance, 0)
    return floats


def test_a_ring_sends_a_light_ball_further_than_a_duck():
    duck, ball = sail(afloat([DUCK, BALL], [(108, 67), (132, 67)]), 200, stone=(120, 67))["x"]
    assert ball - 132 > 1.5 * (108 - duck) > 10


def test_floats_keep_their_own_radii_apart():
    big, small = sail(afloat([Hull(radius=9), Hull(radius=2)], [(100, 67), (103, 67)]), 600)["x"]
    assert 11 < small - big < 25


@pytest.mark.parametrize("grid", [(240, 135), (40, 30)])
def test_a_heap_of_ducks_comes_to_rest_even_with_no_room(grid):
    ducks = sail(afloat([DUCK] * 60, [np.divide(grid, 2)] * 60), 3000, grid)
    assert not ducks["vx"].any() and not ducks["vy"].any()
    assert np.ptp(ducks["y"]) > grid[1] / 4
