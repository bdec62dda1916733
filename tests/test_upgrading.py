"""Scene files of format 1, and the games that were recorded in them."""

import pytest
from pytest import approx

from ripples.actions import Watch
from ripples.scenes.plan import FORMAT
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import parse_plan, read_plan
from ripples.scenes.writing import format_plan
from ripples.store.saving import save_scene
from tests.scripts import run

# A level as 0.3.0 saved it. It has all that has changed since: an open edge, a source that touches
# it, one that passes through it, and a damping that stretches their waves.
LEVEL = """\
format = 1

[water]
edges = "open"
rain = 1

[game]
par = 1

[[source]]
line = [[20, 0], [20, 134]]
wavelength = 30
strength = 3

[[source]]
at = [100, 20]
velocity = [-90, 0]

[[duck]]
at = [40, 67]

[[nest]]
circle = [80, 50, 6]

[[solution]]
time = 0.5
damping = 0.97
at = [30, 75]
"""


@pytest.mark.parametrize(
    "text", [LEVEL, LEVEL.removeprefix("format = 1"), format_plan(parse_plan(LEVEL))]
)
def test_a_recorded_game_goes_as_it_did_in_the_first_release(text):
    pool = run(Pool(parse_plan(text)), Watch(), 240)
    assert pool.world.flock.afloat[["x", "y"]][0].tolist() == approx((69.8826, 47.6277), abs=1e-3)
    assert run(pool, 960).world.tank.heights[60, 50] == approx(0.004701, abs=1e-5)


def test_a_scene_with_no_recorded_game_gets_true_waves():
    plan = parse_plan(LEVEL.partition("[[solution]]")[0])
    assert (plan.format, plan.water.model) == (FORMAT, "pool")


def test_a_source_that_was_hidden_beyond_an_open_edge_still_makes_waves():
    plan = parse_plan('water.edges = "open"\n[[source]]\nline = [[-15, 0], [-15, 134]]')
    assert run(Pool(plan), 200).world.tank.heights.max() > 0.02


def test_a_file_that_the_first_release_saved_is_saved_over(tmp_path):
    (path := tmp_path / "mine.toml").write_bytes(LEVEL.encode())
    opened = read_plan(path)
    assert save_scene(opened.with_water(rain=2), path, opened) == path
    assert read_plan(path) == opened.with_water(rain=2)
