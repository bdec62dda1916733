"""--grid shows the same scene, finer or coarser."""

import numpy as np
import pytest
from PIL import Image

import ripples
from ripples.errors import UserError
from ripples.opening import revised
from ripples.scenes.catalog import built_in
from ripples.scenes.checking import problems
from ripples.scenes.reading import read_plan
from tests.scripts import plan_of

SLITS = """
water = {damping = 0.995, edges = "open"}
source = [{line = [[20, 0], [20, 134]], wavelength = 20}]
wall = [
    {line = [[60, 0], [60, 36]]}, {line = [[60, 52], [60, 82]]}, {line = [[60, 98], [60, 134]]},
]
shallow = [{circle = [170, 30, 25], speed = 0.8}]
"""


@pytest.mark.parametrize("grid", [(160, 90), (480, 270)])
def test_two_slits_make_the_same_fringes(tmp_path, grid):
    (path := tmp_path / "slits.toml").write_text(SLITS)

    def intensity(grid):
        scene, slower = ripples.load(path, grid=grid), grid[0] / 240
        scene.run(4 * slower)
        squares = [scene.run(slower / 120) or np.square(scene.heights) for _ in range(57)]
        cells = Image.fromarray(np.mean(squares, axis=0))
        return np.asarray(cells.resize((80, 45), Image.Resampling.BOX))[:, 25:].ravel()

    usual, other = intensity((240, 135)), intensity(grid)
    assert np.corrcoef(usual, other)[0, 1] > 0.95
    assert other.mean() == pytest.approx(usual.mean(), rel=0.25)


def test_stones_keep_their_places_in_the_waves():
    plan = revised(plan_of(stone=[{"at": [59.5, 9.5], "time": 1, "every": 2}]), grid=(480, 270))
    (stone,) = plan.stone
    assert (stone.at, stone.radius, stone.time, stone.every) == ((119.5, 19.5), 8, 2, 4)


def test_a_real_tank_keeps_its_centimetres_and_its_seconds():
    keys = {"stone": [{"at": [9, 9]}], "probe": [{"at": [50, 9]}]}
    plan = plan_of(units={"cell_cm": 0.2, "speed_cm_s": 25}, **keys)
    units = revised(plan, grid=(480, 270)).units
    assert (units.length(480), 2 * units.second) == (plan.units.length(240), plan.units.second)


def test_damping_is_scaled_only_in_a_scene_with_things_and_never_over_the_option():
    walled = plan_of(wall=[{"at": [9, 9]}], damping=0.81)
    assert revised(walled, grid=(480, 270)).water.damping == pytest.approx(0.9)
    assert revised(walled, grid=(480, 270), damping=0.5).water.damping == 0.5
    assert revised(plan_of(damping=0.81), grid=(480, 270)).water.damping == 0.81


def test_every_built_in_scene_works_on_a_finer_grid():
    for path in built_in().values():
        if not (plan := read_plan(path)).at_sea:
            finer = revised(plan, grid=[2 * cells for cells in plan.water.grid])
            assert (len(finer.things), problems(finer), finer.solution) == (
                len(plan.things),
                [],
                (),
            )


def test_a_grid_too_coarse_for_the_waves_is_refused():
    with pytest.raises(UserError, match="on a grid of 24×14, wavelength in source 1 must be"):
        revised(plan_of(source=[{"at": [9, 9]}]), grid=(24, 14))
