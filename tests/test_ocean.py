"""The FFT ocean, against theory and a plain NumPy model."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from ripples import Ocean
from ripples.sea import kernels
from ripples.sea.dispersion import frequency, group_speed
from ripples.sea.limits import LIMITS
from ripples.sea.ocean import FOAM_DECAY, TILES
from ripples.sea.spectrum import Spectrum, depth_factor
from ripples.sea.spreading import spreading
from ripples.sea.weather import SWELL_HEIGHT
from tests.benchmarks.plain_ocean import PlainOcean

# Wind, fetch, and JONSWAP's significant height and peak period for them.
TABLE = [
    (3.5, 40, 0.356, 2.62),
    (7, 120, 1.423, 5.24),
    (12, 300, 4.182, 8.98),
    (20, 900, 11.617, 14.97),
]
PLACES = np.random.default_rng(0).uniform(-3000, 3000, (2, 40_000))


def significant_height(ocean):
    return 4 * np.sqrt(ocean.displacement[..., 1].var(axis=(1, 2)).sum())


@pytest.mark.parametrize(("wind", "fetch", "height", "period"), TABLE)
def test_the_wind_raises_the_height_and_period_of_theory(wind, fetch, height, period):
    ocean = Ocean(wind, fetch, swell=0, seed=3)
    ocean.update(41.5)
    assert significant_height(ocean) == pytest.approx(height, rel=0.03)
    assert 4 * ocean.height_at(*PLACES).std() == pytest.approx(height, rel=0.05)
    assert 2 * np.pi / Spectrum.of_wind(wind, 1000 * fetch, 0).peak == pytest.approx(
        period, rel=0.005
    )


def test_the_swell_scales_in_energy():
    assert significant_height(Ocean(0, swell=0.25)) == pytest.approx(SWELL_HEIGHT / 2, rel=0.03)


def test_shallow_water_slows_and_lowers_the_waves():
    k = np.geomspace(1e-3, 50, 60)
    assert frequency(k, 2.0)[0] / k[0] == pytest.approx(np.sqrt(9.81 * 2), rel=1e-4)
    slope = (frequency(k * 1.0001, 8.0) - frequency(k / 1.0001, 8.0)) / (k * 1.0001 - k / 1.0001)
    np.testing.assert_allclose(group_speed(k, 8.0), slope, rtol=1e-5)
    assert depth_factor(np.array([0.5, 1, 1.5, 3]), 9.81) == pytest.approx([0.125, 0.5, 0.875, 1])
    assert significant_height(Ocean(12, 300, 0, depth=5)) < 0.6 * 4.182


@pytest.mark.parametrize("s", [2, 3.5, 10, 25])
def test_spreading_neither_makes_nor_loses_energy(s):
    angles = np.linspace(-np.pi, np.pi, 2001)
    shares = spreading(np.cos(angles), np.array(s))
    assert np.trapezoid(shares, angles) == pytest.approx(1, rel=1e-3)


@pytest.mark.parametrize("direction", [0, 90, 215])
def test_waves_run_downwind(direction):
    """The energy flux −(∂h/∂t)·∇h points the way that the waves of each cascade run."""
    ocean = Ocean(swell=0, direction=direction)
    before, slopes = ocean.displacement[..., 1], ocean.derivatives[..., :2]
    ocean.update(0.02)
    x, z = ((before - ocean.displacement[..., 1])[..., None] * slopes).mean(axis=(1, 2)).T
    off = np.angle((x + 1j * z) * np.exp(-1j * np.radians(direction)), deg=True)
    assert np.abs(off).max() < 3


def test_crests_are_sharper_than_troughs():
    def sharpness(choppiness):
        ocean, (x, z) = Ocean(choppiness=choppiness), PLACES
        left, here, right = (ocean.height_at(x + step, z) for step in (-0.5, 0, 0.5))
        bend = 2 * here - left - right
        return np.percentile(bend, 99) / -np.percentile(bend, 1)

    assert sharpness(0) == pytest.approx(1, abs=0.05)
    assert sharpness(1.2) > 1.15


def test_the_packed_transforms_equal_eight_separate_ones():
    ocean = Ocean(12, 300, depth=30)
    plain = PlainOcean(ocean)
    ocean.update(7.3)
    plain.update(7.3)
    separate = np.fft.ifft2(np.array(plain.spectra(7.3), complex), norm="forward")
    assert np.abs(separate.imag).max() < 1e-5
    dx, dz, h, _, hx, hz, dxx, dzz = separate.real
    close = {"rtol": 1e-3, "atol": 7e-5}  # what a float16 holds
    np.testing.assert_allclose(ocean.displacement[..., :3], np.stack([dx, h, dz], -1), **close)
    np.testing.assert_allclose(ocean.derivatives, np.stack([hx, hz, dxx, dzz], -1), **close)
    assert plain.foam.mean() > 0.01  # which is where Dxz shows
    np.testing.assert_allclose(ocean.displacement[..., 3], plain.displacement[..., 3], atol=2e-3)


def test_each_read_is_an_exact_and_private_copy_of_the_latest_update():
    ocean = Ocean(wind=15)
    first = ocean.displacement
    kept = first.copy()
    ocean.update(3)
    assert np.array_equal(ocean.derivatives, ocean.textures[1])
    ocean.displacement[:] = 0
    assert np.array_equal(ocean.displacement, ocean.textures[0])
    assert first.dtype == np.float32 and np.array_equal(first, kept)


def test_the_derivatives_are_those_of_the_displacement():
    ocean = Ocean(12, 300)
    dx, h, dz, _ = np.moveaxis(ocean.displacement[1], -1, 0)
    found = [
        (np.roll(field, -1, axis) - np.roll(field, 1, axis)) / (2 * TILES[1] / 256)
        for field, axis in ((h, 1), (h, 0), (dx, 1), (dz, 0))
    ]
    assert np.std(np.stack(found, -1) - ocean.derivatives[1]) < 0.05 * ocean.derivatives[1].std()


def test_halves_are_numpys():
    values = np.float32([0, -0.0, 1, -1, 0.1, -7.3, 6.2e-5, 3e-5, 1023.9, 2047.9])
    expected = np.where(abs(values) < 2**-14, 0, values).astype(np.float16)
    assert [kernels.to_half(value) for value in values] == expected.view(np.uint16).tolist()
    assert [kernels.from_half(bits) for bits in expected.view(np.uint16)] == expected.tolist()


def test_the_waves_depend_on_the_seed_and_the_time_alone():
    straight, wandering, other = Ocean(seed=5), Ocean(seed=5), Ocean(seed=6)
    for seconds in (900, -3, 2.5):
        wandering.update(seconds)
    straight.update(2.5)
    other.update(2.5)
    assert np.array_equal(straight.derivatives, wandering.derivatives)
    assert straight.height_at(3, 4) == wandering.height_at(3, 4) != other.height_at(3, 4)
    assert isinstance(straight.height_at(3, 4), float)
    assert straight.height_at([[1], [2]], [1, 2, 3]).shape == (2, 3)


def test_a_change_of_weather_is_immediate_and_keeps_the_same_sea():
    ocean = Ocean(wind=7)
    ocean.update(20)
    before = ocean.height_at(*PLACES)
    ocean.weather = replace(ocean.weather, wind=7.3)
    after = ocean.height_at(*PLACES)
    assert after.std() > 1.03 * before.std()
    assert np.corrcoef(before, after)[0, 1] > 0.95


def test_foam_builds_at_the_same_rate_at_any_frame_rate_and_then_trails_away():
    foams = []
    for rate in (10, 60):
        ocean = Ocean(20, 900, choppiness=1.2, whitecaps=1)
        for frame in range(1, 2 * rate + 1):
            ocean.update(frame / rate)
        foams.append(ocean.displacement[:2, ..., 3])
    assert foams[0].mean() == pytest.approx(foams[1].mean(), rel=0.02)
    assert np.abs(foams[0] - foams[1]).mean() < 0.1 * foams[1].mean()
    pinch = -ocean.derivatives[:2, ..., 2:].sum(axis=-1)
    assert foams[1][pinch > 0.2].mean() > 5 * foams[1][pinch < -0.1].mean()

    ocean.weather = replace(ocean.weather, whitecaps=0)
    ocean.update(4)
    thin = foams[1] < 1
    left = ocean.displacement[:2, ..., 3][thin].sum() / foams[1][thin].sum()
    assert left == pytest.approx(np.exp(-2 * FOAM_DECAY), rel=0.01)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("wind", [0, 1e-300, 0.051])
def test_no_wind_is_a_flat_finite_sea(wind):
    ocean = Ocean(wind, swell=0)
    ocean.update(5)
    assert not ocean.displacement.any() and np.abs(ocean.derivatives).max() < 1e-3
    assert ocean.height_at(10, 20) == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", LIMITS)
def test_every_limit_is_a_finite_sea_and_past_it_is_refused(name):
    low, high = LIMITS[name]
    for value in (low, high):
        assert np.isfinite(Ocean(**{"wind": 20, name: value}).textures).all()
    for value in (low - 0.01, high + 0.01 if high < np.inf else -high, np.nan, "7"):
        with pytest.raises(ValueError, match=name):
            Ocean(**{name: value})


def test_a_bad_seed_time_or_place_is_refused():
    ocean = Ocean()
    for call in (
        lambda: Ocean(seed=-1),
        lambda: ocean.update(np.inf),
        lambda: ocean.height_at(np.nan, 0),
    ):
        with pytest.raises(ValueError, match="must be"):
            call()


def test_after_a_day_and_100_km_out_it_is_as_smooth_as_at_the_start():
    def roughness(seconds, metres):
        """How much the surface bends from step to step in time, and from inch to inch."""
        ocean, (x, z) = Ocean(), PLACES[:, :4000] + metres
        slopes = []
        for step in range(3):
            ocean.update(seconds + step / 120)
            slopes.append(ocean.derivatives[3])
        heights = [ocean.height_at(x + step / 40, z) for step in range(3)]
        return [np.diff(series, 2, axis=0).std() for series in (slopes, heights)]

    assert roughness(86_400, 100_000) == pytest.approx(roughness(0, 0), rel=0.1)


def test_the_ocean_needs_no_window_and_the_pool_needs_no_ocean():
    script = """
import sys
from ripples.scenes.scene import build
from ripples.scenes.plan import Plan
import ripples.render.renderers
build(Plan())
loaded = {name for name in sys.modules if "sea" in name.split(".")}
assert loaded <= {"ripples.sea", "ripples.sea.limits"}, "the pool loads the sea"
"""
    alone = (
        "import sys; from ripples import Ocean; assert not {'pygame', 'moderngl'} & {*sys.modules}"
    )
    for code in (script, alone):
        done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
