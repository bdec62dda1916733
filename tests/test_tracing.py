"""Walls and speeds from arrays, and walls from pictures."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

import ripples
from ripples.opening import revised
from ripples.scenes.checking import basins_of
from ripples.scenes.kinds.wall import THINNEST
from ripples.scenes.plan import Plan
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.reading import parse_plan
from ripples.scenes.writing import format_plan

Y, X = np.mgrid[:135, :240]
FROM_MIDDLE = np.hypot(X - 119.5, Y - 67)


def laid(plan, layer):
    terrain = Terrain(plan.water.grid)
    terrain.lay(plan)
    return terrain.layers[layer].cells


def ring(mode, paper, ink, size=400):
    """A picture of a letter O, which nearly fills it."""
    picture = Image.new(mode, (4 * size,) * 2, paper)
    ImageDraw.Draw(picture).circle((2 * size - 0.5,) * 2, 1.9 * size, outline=ink, width=size // 2)
    return picture.reduce(4)


@pytest.mark.parametrize("share", [0.02, 0.3, 0.6, 0.95])
def test_a_mask_makes_walls_of_exactly_its_cells(share):
    mask = np.random.default_rng(0).random((30, 50)) < share
    plan = revised(Plan(), walls=mask)
    np.testing.assert_array_equal(laid(plan, "wall") <= 0, mask)
    assert parse_plan(format_plan(plan)) == plan


def test_an_island_in_a_lake_in_an_island_has_no_seams():
    mask = ((FROM_MIDDLE < 60) & (FROM_MIDDLE > 30)) | (FROM_MIDDLE < 10)
    distances = laid(revised(Plan(), walls=mask.astype(np.uint8) * 255), "wall")
    np.testing.assert_array_equal(distances <= 0, mask)
    assert distances[abs(FROM_MIDDLE - 45) < 5].max() < -8


def test_waves_stay_inside_a_mask():
    scene = ripples.load("tank", walls=abs(FROM_MIDDLE - 30) < 1)
    scene.drop(120, 67)
    scene.run(1)
    assert scene.heights[FROM_MIDDLE < 29].any() and not scene.heights[FROM_MIDDLE > 29].any()


def test_each_cell_gets_its_own_speed():
    speeds = np.random.default_rng(0).uniform(0.2, 1, (30, 50))
    plan = revised(Plan(), speed=speeds)
    np.testing.assert_allclose(laid(plan, "shallow"), speeds, atol=1e-5)
    assert parse_plan(format_plan(plan)) == plan


def test_a_pulse_takes_the_time_that_the_speeds_say():
    speeds = np.interp(X, [60, 200], [1, 0.4])
    probes = [{"at": (x, 67)} for x in (60, 180)]
    stones = [{"line": [(30, -20), (30, 155)], "radius": 10}]
    scene = ripples.load("tank", speed=speeds, stone=stones, probe=probes, damping=1)
    seconds, *traces = scene.trace(3).values()
    first, second = (seconds[abs(trace).argmax()] for trace in traces)
    assert second - first == pytest.approx((1 / speeds[67, 60:180]).sum() / 84.85, rel=0.03)


@pytest.mark.parametrize(
    ("mode", "paper", "ink", "size"),
    [
        ("L", 255, 0, 400),
        ("L", 0, 255, 400),
        ("L", 255, 0, 48),
        ("RGB", "white", "yellow", 400),
        ("RGBA", (0, 0, 0, 0), "white", 400),
    ],
)
def test_a_logo_becomes_one_smooth_wall_with_its_hole(tmp_path, mode, paper, ink, size):
    ring(mode, paper, ink, size).save(path := tmp_path / "logo.png")
    plan = revised(Plan(), walls=path)
    (wall,) = plan.wall
    (hole,) = wall.holes
    for corners, share, growth in ((wall.polygon, 1.9, THINNEST), (hole, 1.4, -THINNEST)):
        radii = np.hypot(*(np.array(corners) - (119.5, 67)).T)
        assert radii.mean() + growth == pytest.approx(0.8 * 135 * share / 4, abs=60 / size + 0.2)
        assert radii.std() < 0.1 + 12 / size
    assert parse_plan(format_plan(plan)) == plan


def test_a_thin_line_is_kept_and_stays_joined_to_a_thick_one():
    picture = Image.new("L", (960, 540), 255)
    ImageDraw.Draw(picture).line((480, 0, 400, 300), 0, 1)
    ImageDraw.Draw(picture).rectangle((300, 300, 500, 540), 0)
    basins = basins_of(laid(revised(Plan(), walls=picture), "wall") > 0)
    assert 0 != basins[67, 9] != basins[67, 230] != 0


def test_a_map_of_the_pools_shape_covers_it_and_keeps_its_dark_frame():
    picture = Image.new("1", (480, 270), 1)
    ImageDraw.Draw(picture).rectangle((0, 0, 479, 269), outline=0, width=20)
    dry = laid(revised(Plan(), walls=picture), "wall") <= 0
    assert dry[:10].all() and dry[:, -10:].all() and not dry[11:-11, 11:-11].any()


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"walls": np.zeros(9)}, "rows, columns"),
        ({"walls": np.zeros((4, 4))}, "8 to 4096"),
        ({"walls": [["a"] * 9] * 9}, "numbers"),
        ({"walls": [[0] * 9, [0]]}, "rows, columns"),
        ({"walls": np.full((9, 9), np.nan)}, "NaN"),
        ({"walls": np.zeros((9, 12)), "grid": (9, 12)}, r"shape \(12, 9\), not \(9, 12\)"),
        ({"walls": np.zeros((9, 9)), "speed": np.ones((8, 8))}, "speed must have the shape"),
        ({"speed": np.full((9, 9), 340)}, "from 0.2 to 1"),
        ({"speed": 0.5}, "rows, columns"),
        ({"walls": "lost.png"}, "lost.png"),
        ({"walls": Image.new("L", (9, 9), 200)}, "no shapes"),
        ({"walls": np.random.default_rng(0).random((500, 500)) < 0.4}, "too much detail"),
        ({"scene": "sea", "walls": np.zeros((9, 9))}, "walls is for pools"),
    ],
)
def test_what_cannot_be_traced_says_why(keys, named):
    with pytest.raises(ValueError, match=named):
        ripples.load(**keys)
