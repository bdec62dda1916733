"""The light's maps against theory. Both ways of adding up the rays must obey it."""

from dataclasses import replace

import numpy as np
import pytest

from ripples.layout import Layout
from ripples.render.pool.canvas import Canvas
from ripples.render.pool.caustics import RayCaustics, SpotCaustics
from ripples.render.pool.grades import Grade
from ripples.render.pool.surface import Surface
from tests.scripts import play

GRADE = Grade(2, spots=1.5)
WAVELENGTH = 40  # in units, which are cells here
K = 2 * np.pi / WAVELENGTH


@pytest.fixture(scope="module")
def canvas(gl):
    canvas = Canvas(gl, Layout((480, 270), (240, 135)), open_edges=True, look="sunny")
    canvas.share(clock=0.0, wall=canvas.new_map(0.1, "f4").texture)
    return canvas


@pytest.fixture(scope="module")
def places(canvas):
    """The x and y of each texel of a map."""
    (left, top, right, bottom), (columns, rows) = canvas.map_span, canvas.map_size(GRADE.detail)
    across, down = (np.arange(columns) + 0.5) / columns, (np.arange(rows) + 0.5) / rows
    return np.meshgrid(left + (right - left) * across, top + (bottom - top) * down)


def contents(target, channels):
    data = target.framebuffer.read(components=channels, dtype="f4")
    return np.frombuffer(data, np.float32).reshape(*target.texture.size[::-1], channels)


@pytest.fixture(params=[RayCaustics, SpotCaustics])
def light_under(request, canvas):
    """The light on the floor, when each ray is shifted by that much."""

    def light(shift_x, shift_y):
        slopes = canvas.new_map(GRADE.detail, "f4")
        slopes.texture.write(np.dstack([0 * shift_x, 0 * shift_y, shift_x, shift_y]).astype("f4"))
        return contents(request.param(canvas, GRADE).draw(slopes), 1)[..., 0]

    return light


def under_a_sine(light_under, places, power):
    """The light along the wave h = cos(Kx), where `power` is its depth over its focal depth."""
    x, _ = places
    along, period = light_under(-power / K * np.sin(K * x), 0 * x)[140], abs(x[0] - 120) < 20
    return x[0, period] - 120, along[period]


def test_flat_water_lights_the_floor_evenly(light_under, places):
    x, y = places
    np.testing.assert_allclose(light_under(0 * x, 0 * y)[8:-8, 8:-8], 1, atol=0.02)


@pytest.mark.parametrize("power", [0.5, 1, 3])
def test_waves_move_light_about_but_make_none(light_under, places, power):
    x, y = places
    random, shift = np.random.default_rng(1), np.zeros((2, *x.shape))
    for k, phase in zip(random.normal(0, 0.4, (12, 2)), random.uniform(0, 7, 12), strict=True):
        shift += power / 3 * (k / (k @ k))[:, None, None] * np.sin(k[0] * x + k[1] * y + phase)
    shift *= np.clip(5 - np.hypot(x - 120, y - 67) / 10, 0, 1)  # so that none leaves the middle
    light = light_under(*shift)[8:-8, 8:-8]
    assert light.max() > 1 + power
    assert light.mean() == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("power", [0.3, 0.6])
def test_short_of_its_focus_a_sine_gives_the_light_that_its_curvature_says(
    light_under, places, power
):
    x, light = under_a_sine(light_under, places, power)
    entries = np.linspace(-20, 20, 999)
    landings = entries - power / K * np.sin(K * entries)
    expected = np.interp(x, landings, 1 / (1 - power * np.cos(K * entries)))
    np.testing.assert_allclose(light, expected, rtol=0.04)


def test_a_sine_focuses_under_its_crest_at_its_focal_depth(light_under, places):
    powers = np.array([0.5, 0.75, 1, 1.25, 1.5, 2, 3])
    profiles = [under_a_sine(light_under, places, power) for power in powers]
    # A line of some width is brightest a little past the focus of infinitely thin rays.
    assert 1 <= powers[np.argmax([light.max() for _, light in profiles])] <= 1.25
    x, light = profiles[2]
    assert abs(x[light.argmax()]) < 0.5
    assert light.max() > 5


def test_past_its_focus_the_line_splits_in_two_where_the_rays_fold(light_under, places):
    x, light = under_a_sine(light_under, places, power := 2.0)
    fold = (np.sqrt(power**2 - 1) - np.arccos(1 / power)) / K
    for side in (-1, 1):
        assert x[np.where(side * x > 0, light, 0).argmax()] == pytest.approx(side * fold, abs=0.6)


def test_the_filtered_slope_of_a_sine_is_a_cosine_with_no_trace_of_the_grid(canvas, places):
    still, surface = play(breeze=0).frame(), Surface(canvas, GRADE)
    heights = np.tile(1e-4 * np.sin(K * np.arange(240)), (135, 1)).astype(np.float32)
    surface.draw(replace(still, heights=heights, wavelength=1.0), strength=1)
    assert surface.heights.dtype == "f4"
    assert surface.heights.filter == (canvas.gl.NEAREST, canvas.gl.NEAREST)
    middle = np.s_[140, 60:-60]
    slope, expected = contents(surface.slopes, 4)[middle][:, 0], np.cos(K * places[0][middle])
    np.testing.assert_allclose(slope / slope.max(), expected, atol=0.003)
