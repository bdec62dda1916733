"""WaveField as a library: its arithmetic on any grid, and what it refuses."""

import subprocess
import sys
from math import inf, nan
from threading import current_thread, get_ident
from threading import enumerate as all_threads

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ripples import WaveField
from ripples.water.kernels import advance
from ripples.water.shallow import ShallowTank
from ripples.water.tank import Tank

sides = st.integers(3, 40)
places = st.floats(-10, 50)
stones = st.lists(st.tuples(places, places, st.floats(0.5, 12), st.floats(-3, 3)), max_size=4)
waters = st.fixed_dictionaries(
    {
        "columns": sides,
        "rows": sides,
        "courant2": st.floats(0.01, 0.5),
        "damping": st.floats(0.9, 1),
        "stencil": st.sampled_from(["classic", "round"]),
    }
)


def build(water, stones):
    field = WaveField(**water)
    for stone in stones:
        field.drop(*stone)
    return field


def textbook(stones, steps, columns, rows, courant2, damping, stencil):
    """The formulas as they are written, in float64."""
    cur, prev = np.zeros((2, rows, columns))
    y, x = np.mgrid[1 : rows - 1, 1 : columns - 1]
    for at_x, at_y, radius, strength in stones:
        d = np.hypot(x - at_x, y - at_y)
        cur[y, x] += (d < radius) * strength * (1 + np.cos(np.pi * d / radius)) / 2
    for _ in range(steps):
        axis = cur[y - 1, x] + cur[y + 1, x] + cur[y, x - 1] + cur[y, x + 1]
        corners = cur[y - 1, x - 1] + cur[y - 1, x + 1] + cur[y + 1, x - 1] + cur[y + 1, x + 1]
        if stencil == "classic":
            laplacian = axis - 4 * cur[y, x]
        else:
            laplacian = (4 * axis + corners - 20 * cur[y, x]) / 6
        prev[y, x] = (2 * cur[y, x] - prev[y, x] + courant2 * laplacian) * damping
        cur, prev = prev, cur
    return cur


@given(waters, stones, st.integers(0, 30))
def test_equals_the_textbook_scheme(water, stones, steps):
    field = build(water, stones)
    field.step(steps)
    assert field.heights.dtype == np.float32
    expected = textbook(stones, steps, **water)
    np.testing.assert_allclose(field.heights, expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("stencil", ["classic", "round"])
@pytest.mark.parametrize(("columns", "rows"), [(333, 401), (5000, 41), (41_000, 6), (3, 30_000)])
def test_a_grid_of_many_bands_steps_the_same_in_one_call_or_many(columns, rows, stencil):
    water = {"columns": columns, "rows": rows, "courant2": 0.5, "damping": 1, "stencil": stencil}
    stones = [(columns / 3, rows / 3, columns + rows, 1), (1, rows / 2, 4, 1)]
    together, apart = build(water, stones), build(water, stones)
    together.step(15)
    for _ in range(15):
        apart.step()
    np.testing.assert_array_equal(together.heights, apart.heights)
    np.testing.assert_allclose(together.heights, textbook(stones, 15, **water), atol=1e-3)


@pytest.mark.parametrize("threads", [2, 3, 16])
@pytest.mark.parametrize(
    ("grid", "steps"), [((300, 700), 77), ((2500, 1700), 1), ((40_000, 30), 7)]
)
@pytest.mark.parametrize("model", [Tank, ShallowTank])
def test_threads_give_the_very_same_heights(monkeypatch, threads, grid, steps, model):
    heights, workers = [], set()
    monkeypatch.setattr("ripples.water.threads.THREAD_WORK", 1)
    monkeypatch.setattr(
        "ripples.water.threads.advance", lambda *work: (workers.add(get_ident()), advance(*work))
    )
    for allowed in (1, threads):
        monkeypatch.setattr("numba.config.NUMBA_NUM_THREADS", allowed)
        tank = model(grid, False, 0.999, "round")
        inner = tank.buffers[0][1:-1, 1:-1]
        inner[:] = np.random.default_rng(0).random(inner.shape, np.float32)
        tank.step(steps)
        heights.append(tank.buffers)
    assert len(workers) > 1
    assert not any(worker.ident in workers for worker in set(all_threads()) - {current_thread()})
    assert all(map(np.array_equal, *heights))


@given(waters, stones, st.lists(st.integers(0, 200), max_size=6))
def test_grouping_of_steps_changes_nothing(water, stones, calls):
    together, apart = build(water, stones), build(water, stones)
    together.step(sum(calls))
    for steps in calls:
        apart.step(steps)
    np.testing.assert_array_equal(together.heights, apart.heights)


@given(waters, stones)
def test_energy_is_conserved_on_any_grid(water, stones):
    field = build(water | {"damping": 1}, stones)
    before = field.energy()
    field.step(100)
    assert field.energy() == pytest.approx(before, rel=5e-3, abs=1e-30)


@given(st.floats(allow_nan=False, allow_infinity=False).filter(lambda v: not -4 < v < 244), places)
def test_a_stone_off_the_grid_is_harmless(far, near):
    field = WaveField()
    field.drop(far, near)
    field.drop(near, far)
    assert field.still


def test_a_stone_wider_than_the_world_leaves_the_border_dry():
    field = WaveField(5, 4)
    field.drop(1e200, -1e200, radius=1e300)
    np.testing.assert_array_equal(field.heights, np.pad(np.ones((2, 3)), 1))


def test_heights_between_steps_run_from_the_last_to_the_newest():
    field = WaveField()
    field.drop(50, 50)
    before = field.heights.copy()
    field.step()
    np.testing.assert_allclose(field.heights_between(0), before, atol=1e-6)
    np.testing.assert_allclose(field.heights_between(0.5), (before + field.heights) / 2, atol=1e-6)
    np.testing.assert_array_equal(field.heights_between(1), field.heights)


@pytest.mark.parametrize(
    ("settings", "named"),
    [({"columns": size}, "grid") for size in (2, 0, -5, 10.5, nan, "9", 10**12)]
    + [({"courant2": value}, "courant2") for value in (0, -1, nan, inf)]
    + [({"damping": value}, "damping") for value in (0, 1.01, nan)]
    + [({"stencil": "square"}, "stencil")],
)
def test_senseless_water_is_refused(settings, named):
    with pytest.raises(ValueError, match=named):
        WaveField(**settings)


@pytest.mark.parametrize(
    "misuse",
    [
        lambda field: field.drop(nan, 5),
        lambda field: field.drop(5, inf),
        lambda field: field.drop(5, 5, radius=0),
        lambda field: field.drop(5, 5, radius=nan),
        lambda field: field.drop(5, 5, strength=nan),
        lambda field: field.drop(5, 5, strength=1e39),
        lambda field: field.heights_between(2),
        lambda field: field.step(-1),
        lambda field: field.step(1.5),
        lambda field: setattr(field, "damping", nan),
    ],
)
def test_a_senseless_call_is_refused_and_changes_nothing(misuse):
    field = WaveField()
    with pytest.raises(ValueError, match="not"):
        misuse(field)
    assert field.still
    assert field.damping == 0.99


def test_the_library_loads_no_window_or_gpu_package():
    script = "import sys, ripples; ripples.WaveField().step(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "numba" in loaded
    assert not {"pygame", "moderngl", "slimgui"} & set(loaded)
