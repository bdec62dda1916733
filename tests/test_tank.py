"""Walls, shallows, sources and open edges, against theory."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ripples.actions import Adjust, Choose, Drag, Lift, Press, Undo
from ripples.events import Happened
from ripples.scenes.thing import Thing
from ripples.water.shallow import ShallowTank
from ripples.water.tank import FirstTank, Tank
from tests.lab import phasor
from tests.scripts import play, run, stroke

MODELS = st.sampled_from(["pool", "tank"])


def channel(wavelength, **keys):
    """Straight waves that run to the right."""
    source = {"line": [[10, -40], [10, 340]], "wavelength": wavelength}
    return play(900, grid=(160, 300), damping=1, edges="open", source=[source], **keys)


@pytest.mark.parametrize("stencil", ["classic", "round"])
def test_a_medium_steps_as_its_equation_says(stencil):
    random = np.random.default_rng(0)
    tank = FirstTank((30, 20), True, 0.99, stencil)
    cur, prev = tank.buffers
    dry, speed = random.random((20, 30)) < 0.1, random.uniform(0.2, 1, (20, 30))
    tank.reshape(dry, speed)
    dry, speed = (np.pad(cells, tank.margin, "edge") for cells in (dry, speed))
    cur[1:-1, 1:-1], prev[1:-1, 1:-1] = random.normal(size=(2, *dry.shape))[:, 1:-1, 1:-1]
    cur[dry] = prev[dry] = 0
    friction = 1 / np.where(dry, 1, tank.medium[0]) - 1
    now, before = cur.astype(float), prev.astype(float)
    for _ in range(7):
        axis = sum(np.roll(now, shift, axis) for shift in (1, -1) for axis in (0, 1))
        corners = sum(
            np.roll(now, (down, across), (0, 1)) for down in (1, -1) for across in (1, -1)
        )
        pull = axis - 4 * now if stencil == "classic" else (4 * axis + corners - 20 * now) / 6
        after = 0.99 * (2 * now - (1 - friction) * before + 0.5 * speed**2 * pull) / (1 + friction)
        before, now = now, np.pad((after * ~dry)[1:-1, 1:-1], 1)
    tank.step(7)
    np.testing.assert_allclose(tank.buffers[0], now, atol=1e-4)


def test_a_shallow_shortens_the_waves_by_its_speed():
    pool = channel(20, shallow=[{"line": [[160, -50], [160, 350]], "width": 220, "speed": 0.5}])
    phase = np.unwrap(np.angle(phasor(pool, 600)[150, 60:130]))
    assert math.tau / abs(np.polyfit(np.arange(70), phase, 1)[0]) == pytest.approx(10, rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("model", ["pool", "tank"])
@pytest.mark.parametrize("wavelength", [6, 12, 40, 100])
def test_an_open_edge_echoes_at_most_one_percent(wavelength, model):
    """The echo is all that differs from the middle of a tank too large for one to come back."""

    def waves(pad):
        source = {"at": [pad + 60, pad + 50], "wavelength": wavelength}
        keys = {"grid": (121 + 2 * pad, 101 + 2 * pad), "damping": 1, "edges": "open"}
        field = phasor(play(420, model=model, source=[source], **keys), 200)
        return field[pad : pad + 101, pad : pad + 121]

    near, alone = waves(0), waves(200)
    rim = np.ones(near.shape, bool)
    rim[12:-12, 12:-12] = False
    assert (np.abs(near - alone) / np.abs(alone))[rim].max() < 0.01


@pytest.mark.slow
@pytest.mark.parametrize("model", [Tank, ShallowTank])
@pytest.mark.parametrize("stencil", ["classic", "round"])
def test_open_edges_let_nothing_grow_in_ten_minutes_with_no_damping(model, stencil):
    tank = model((24, 16), True, 1.0, stencil)
    tank.reshape(np.eye(16, 24, dtype=bool), np.tile(np.linspace(0.2, 1, 24), (16, 1)))
    tank.drop(20, 3, radius=2)
    tank.step(72_000)
    assert np.abs(tank.buffers[0]).max() < 0.01


@given(st.floats(0, math.pi), st.floats(-0.5, 0.5), st.floats(0.01, 3), st.booleans(), MODELS)
def test_a_wall_is_watertight_however_thin_or_slanted(angle, offset, width, sliver, model):
    along, across = (np.array([math.cos(a), math.sin(a)]) for a in (angle, angle + math.pi / 2))
    middle = np.array([32, 32]) + offset * across
    ends = [(middle + reach * along).tolist() for reach in (-200, 200)]
    wall = {"polygon": [*ends, ends[0]]} if sliver else {"line": ends, "width": width}
    near = (
        middle + 2.5 * across
    ).tolist()  # so the stone, and the source's reach, overlap the wall
    keys = {"grid": (64, 64), "damping": 1, "edges": "open", "source": [{"at": near}]}
    pool = play(Adjust("size", 12), Press(*near), 150, wall=[wall], model=model, **keys)
    heights = pool.world.tank.heights
    side = (np.dstack(np.mgrid[:64, :64][::-1]) - middle) @ across
    assert heights[side > 0].any()
    assert not heights[side < 0].any()


def test_no_wave_gets_round_a_wall_that_ends_at_an_open_edge():
    pool = play(Press(90, 8), 400, edges="open", wall=[{"line": [[100, 0], [100, 134]]}])
    assert not pool.frame().heights[:, 100:].any()


def test_a_pool_can_be_any_shape():
    heights = (
        play(Press(120, 67), 400, wall=[{"circle": [120, 67, 40], "outside": True}]).frame().heights
    )
    rows, columns = np.nonzero(heights)
    assert np.hypot(columns - 120, rows - 67).max() == pytest.approx(40, abs=0.1)


@given(st.lists(st.tuples(st.floats(-20, 60), st.floats(-20, 60)), min_size=3, max_size=8))
def test_distances_equal_a_search_of_the_outline(corners):
    outline = Thing(polygon=tuple(corners)).outline
    dense, *_ = outline.along(0.05, (-99, -99, 99, 99))
    cells = np.mgrid[0:40:2, 0:40:2].T.reshape(-1, 1, 2)
    nearest = np.minimum(np.linalg.norm(cells - dense, axis=2).min(axis=1), 9)
    found = outline.distances(0, 0, (20, 20), 2.0, reach=9)
    np.testing.assert_allclose(np.abs(found).ravel(), nearest, atol=0.06)


def test_an_ellipse_is_negative_over_its_area():
    distances = Thing(ellipse=(50, 40, 30, 20)).outline.distances(0, 0, (160, 200), 0.5, 5)
    assert (distances < 0).sum() / 4 == pytest.approx(math.pi * 600, rel=0.005)


def test_a_resonance_with_no_damping_grows_in_proportion_to_time():
    wavelength = 2 / math.hypot(1 / 31, 1 / 31)  # the lowest mode
    source = {"at": [15.5, 15.5], "wavelength": wavelength, "strength": 10}
    pool = play(900, grid=(32, 32), damping=1, source=[source])
    early, late = (np.abs(phasor(run(pool, wait), 200)).max() for wait in (0, 1800))
    assert early > 100
    assert late / early == pytest.approx(3, rel=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["wall", "shallow"])
@pytest.mark.parametrize("model", ["pool", "tank"])
def test_shaking_a_thing_pumps_no_runaway(kind, model):
    pool = play(Press(30, 30), 40, Choose("move"), Press(60, 40), grid=(120, 80), damping=1,
                model=model, **{kind: [{"circle": [60, 40, 18]}]})  # fmt: skip
    before = np.abs(pool.frame().heights).max()
    for step in range(1500):
        run(pool, Drag(60 + 25 * math.sin(0.4 * step), 40), 2)
    # A tank loses no energy by it, and a shallow can gather what there is.
    assert np.abs(pool.frame().heights).max() < before * (4 if model == "tank" else 1)


def test_drawing_through_waves_leaves_no_grid_noise():
    def noise(pool):
        heights = run(pool, 120).frame().heights
        power = np.abs(np.fft.rfft2(heights * np.outer(np.hanning(135), np.hanning(240)))) ** 2
        short = np.hypot(*np.meshgrid(np.fft.rfftfreq(240), np.fft.fftfreq(135))) > 1 / 3
        return power[short].sum() / power.sum()

    pool = play(400, Choose("wall"), Press(60, 20), damping=0.999, source=[{"at": [120, 67]}])
    for step in range(30):
        run(pool, Drag(60 + 4 * step, 20 + 70 * (step % 2)), 2)
    assert noise(run(pool, Lift(), 2, Undo())) < 1e-3


def test_an_edited_terrain_equals_one_laid_afresh():
    pool = play()
    for script in (
        stroke("wall", (20, 20), (80, 40), (60, 110)),
        stroke("shallow", (50, 10), (150, 30), (100, 120)),
        stroke("round", (90, 60), (110, 60)),
        stroke("move", (90, 60), (170, 80)),
        stroke("erase", (80, 40)),
    ):
        run(pool, *script, 1)
    fresh = type(pool)(pool.plan).frame().layers
    for kind, values in pool.frame().layers.items():
        np.testing.assert_allclose(values, fresh[kind], atol=1e-3)


def test_a_planned_stone_falls_on_time_and_again():
    pool, falls = play(stone=[{"at": [120, 67], "time": 0.5, "every": 1}]), []
    for step in range(400):
        if any(event.what is Happened.STONE_LANDED for event in pool.tick([])):
            falls.append(step)
    assert falls == [60, 180, 300]


def test_the_intensity_is_half_the_amplitude_squared():
    pool = play(900, edges="open", view="intensity", source=[{"at": [120, 67]}])
    intensity = pool.frame().intensity
    np.testing.assert_allclose(intensity, np.abs(phasor(pool, 600)) ** 2 / 2, rtol=0.05)


def test_steps_that_are_put_off_give_the_same_water():
    prompt, late = (Tank((60, 40), True, 0.99, "round") for _ in range(2))
    for tank, step in ((prompt, prompt.step), (late, late.step_later)):
        for number in range(130):
            if number % 17 == 0:
                tank.drop(number % 60, 20)
            step()
        tank.step()
    assert late.heights.any()
    np.testing.assert_array_equal(late.buffers, prompt.buffers)
