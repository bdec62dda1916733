"""A scene that cannot work says why."""

import numpy as np
import pytest

from ripples.cli import main
from ripples.scenes.catalog import built_in
from ripples.scenes.checking import basins_of, problems
from ripples.scenes.reading import read_plan
from tests.scripts import plan_of

ISLAND = [{"circle": [150, 67, 30]}]
LEVEL = {"duck": [{"at": [200, 20]}, {"at": [50, 67]}], "nest": [{"at": [150, 67]}]}


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"source": [{"at": [9, 9]}, {"at": [400, 300]}]}, "source 2 lies outside the pool's 240×"),
        ({"source": [{"at": [-9, 9]}]}, "source 1 lies outside"),
        ({"source": [{"circle": [120, 67, 300]}]}, "source 1 lies outside"),
        ({"source": [{"at": [150, 67]}], "wall": ISLAND}, "source 1 lies inside a wall"),
        ({"stone": [{"at": [150, 67]}], "wall": ISLAND}, "stone 1 lies inside a wall"),
        ({"probe": [{"at": [150, 67]}], "wall": ISLAND}, "probe 1 lies inside a wall"),
        ({"probe": [{"at": [-9, 67]}], "edges": "open"}, "probe 1 lies outside"),
        ({"wall": [{"circle": [0, 0, 999]}]}, "no water"),
        (LEVEL | {"wall": ISLAND}, "every nest lies inside a wall"),
        (LEVEL | {"nest": [{"at": [999, 0]}]}, "every nest lies outside"),
        (LEVEL | {"wall": [{"line": [[80, 0], [120, 135]], "width": 1}]}, "cut duck 2 off"),
    ],
)
def test_what_cannot_work(keys, named):
    (problem,) = problems(plan_of(**keys))
    assert named in problem


@pytest.mark.parametrize(
    "keys",
    [
        {"source": [{"at": [-3, 9]}], "edges": "open"},
        {"source": [{"at": [-50, 9], "velocity": [20, 0]}]},
        {"source": [{"line": [[150, -50], [150, 67]]}], "wall": ISLAND},
        LEVEL | {"wall": [{"line": [[80, 0], [120, 115]]}]},
        LEVEL | {"wall": [{"circle": [50, 67, 9]}]},
    ],
)
def test_what_looks_odd_but_works(keys):
    assert not problems(plan_of(**keys))


def test_every_built_in_scene_works():
    found = {name: problems(read_plan(path)) for name, path in built_in().items()}
    assert found == {name: [] for name in built_in()}


def test_a_basin_is_all_that_a_flood_would_reach():
    wet = np.random.default_rng(1).random((30, 40)) < 0.6
    basins = basins_of(wet)
    assert ((basins > 0) == wet).all()
    for row, column in np.argwhere(wet)[::40]:
        flood = np.zeros((32, 42), bool)
        flood[row + 1, column + 1] = True
        for _ in range(200):
            beside = flood[:-2, 1:-1] | flood[2:, 1:-1] | flood[1:-1, :-2] | flood[1:-1, 2:]
            flood[1:-1, 1:-1] |= beside & wet
        np.testing.assert_array_equal(flood[1:-1, 1:-1], basins == basins[row, column])


@pytest.mark.parametrize(("name", "status"), [("a.csv", 1), ("a.npy", 1), ("a.png", 0)])
def test_its_picture_is_drawn_but_its_numbers_are_refused(gl, tmp_path, capsys, name, status):
    (path := tmp_path / "a.toml").write_text("[[source]]\nat = [400, 300]\n[[probe]]\nat = [9, 9]")
    assert main([str(path), "-o", str(tmp_path / name), "--size", "64x36"]) == status
    assert capsys.readouterr().err == "ripples: source 1 lies outside the pool's 240×135 cells\n"
    assert (tmp_path / name).exists() == (status == 0)
