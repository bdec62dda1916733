"""The shipped experiments against theory. Every length and angle comes from the scene's file."""

import math
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.pool.scene import Pool
from ripples.water.dispersion import turn_per_step
from tests import lab
from tests.lab import PLANS, WAVE_SPEED, sample

FAN = np.linspace(-36, 36, 1441)  # the angles that an arc behind a slit spans


def sin(degrees):
    return np.sin(np.radians(degrees))


def asin(ratio):
    return np.degrees(np.arcsin(ratio))


def snell(heading, normal, index):
    return normal + asin(sin(heading - normal) / index)


def wavenumber(plan):
    return math.tau / plan.source[0].wavelength


def grid_index(plan):
    """The shallows' refractive index. On a grid, short waves run a little slower than long ones."""
    half_k = math.pi / plan.source[0].wavelength
    return math.asin(math.sin(half_k) / plan.shallow[0].speed) / half_k


def hankel(order, x):
    """The Bessel functions J + iY, from their integral forms."""
    t = np.linspace(0, math.pi, 2000)
    swing = np.exp(1j * (x * np.sin(t) - order * t))
    tail = (np.exp(order * t) + (-1) ** order * np.exp(-order * t)) * np.exp(-x * np.sinh(t))
    return np.trapezoid(swing - 1j * tail, t) / math.pi


def hankel_slope(order, x):
    return order / x * hankel(order, x) - hankel(order + 1, x)


def ring_from(plan, at, points):
    """The waves of a point source, from the first two terms of its Hankel function far away."""
    kr = wavenumber(plan) * np.linalg.norm(points - at, axis=1)
    return np.exp(1j * kr) / np.sqrt(kr) * (1 - 1j / (8 * kr))


def at_probes(plan, waves):
    return abs(sample(waves, np.array([probe.at for probe in plan.probe])))


def misfit(measured, theory):
    """The root-mean-square error as a share of the signal, once height and phase are matched."""
    scale = np.vdot(theory, measured) / np.vdot(theory, theory)
    return np.linalg.norm(measured - scale * theory) / np.linalg.norm(measured)


@pytest.mark.parametrize("name", PLANS)
def test_its_words_fit_the_menu(name):
    assert 0 < len(PLANS[name].title) < 22
    assert 0 < len(PLANS[name].about) < 100


@pytest.mark.slow
@pytest.mark.parametrize("name", PLANS)
def test_it_neither_dies_away_nor_builds_up(name):
    pool = Pool(PLANS[name])
    swell = [lab.run(pool, 0.1).std() for _ in range(150)]
    assert 0.5 < max(swell[-50:]) / max(swell[:50]) < 2


def test_two_sources_cancel_where_their_paths_differ_by_half_a_wave():
    plan, waves = lab.steady("two-sources")
    one, other = plan.source
    middle, angles = np.add(one.at, other.at) / 2, np.linspace(-60, 60, 2401)
    radius, half_gap = 60, math.dist(one.at, other.at) / 2
    a = np.array([-1.5, -0.5, 0.5, 1.5]) * one.wavelength / 2  # of each hyperbola
    hyperbolas = asin(a / half_gap * np.sqrt(1 + (half_gap**2 - a**2) / radius**2))
    calm = lab.dips(abs(lab.on_arc(waves, middle, radius, angles)), angles)
    assert calm == approx(hyperbolas, abs=0.5)


@pytest.mark.parametrize("name", ["two-sources", "standing-wave"])
def test_one_probe_is_in_lively_water_and_one_in_calm(name):
    plan, waves = lab.steady(name)
    lively, calm = at_probes(plan, waves)
    assert calm / lively < 0.1


def test_one_slit_is_dark_where_its_width_holds_one_more_wave():
    plan, waves = lab.steady("one-slit")
    (slit,) = plan.slits
    first = asin(plan.source[0].wavelength / slit.gap)
    dark = lab.dips(abs(lab.on_arc(waves, slit.centre, 110, FAN)), FAN)
    assert dark == approx([-first, first], abs=1)


def test_two_slits_make_youngs_fringes():
    plan, waves = lab.steady("two-slits")
    (slits,) = plan.slits
    order = plan.source[0].wavelength / slits.spacing
    heights = abs(lab.on_arc(waves, slits.centre, 110, FAN))
    assert lab.dips(heights, FAN) == approx(asin(order * np.arange(-1.5, 2)), abs=1)
    assert lab.dips(-heights, FAN) == approx(asin(order * np.arange(-1, 2)), abs=1)


def test_a_grating_sends_a_beam_into_each_order():
    plan, waves = lab.steady("grating")
    (slits,) = plan.slits
    first = asin(plan.source[0].wavelength / slits.spacing)
    x, y = lab.cells(waves) - np.reshape(slits.centre, (2, 1, 1))
    behind = waves * (x > 5) * (np.hypot(x, y) < 120)  # as much of each beam as of the others
    beams = [lab.heading(behind, sector) for sector in pairwise([-90, -15, 15, 90])]
    assert beams == approx([-first, 0, first], abs=1)


def test_an_island_scatters_as_the_exact_series_for_a_cylinder_says():
    plan, waves = lab.steady("obstacle")
    *centre, radius = plan.wall[0].circle
    k, out, angles = wavenumber(plan), 2.5 * radius, np.arange(360)
    turns, measured = np.radians(angles), lab.on_arc(waves, centre, out, angles)

    def series(size):
        total = np.exp(1j * k * out * np.cos(turns))
        for n in range(round(2 * k * size)):
            rim = hankel_slope(n, k * size)
            total -= (1 + (n > 0)) * 1j**n * rim.real / rim * hankel(n, k * out) * np.cos(n * turns)
        return total

    error, size = min((misfit(measured, series(r)), r) for r in radius + np.linspace(-1, 1, 21))
    assert error < 0.1
    assert size == approx(radius, abs=0.75)  # the grid's island is a staircase


def test_a_beam_leaves_a_wall_at_the_angle_it_arrived():
    plan, waves = lab.steady("reflection")
    arriving, normal = lab.normal(*plan.source[0].line), lab.normal(*plan.wall[0].line)
    assert lab.heading(waves, (-90, 0)) == approx(2 * normal - 180 - arriving, abs=1)


def test_refraction_follows_snells_law():
    plan, waves = lab.steady("refraction")
    shore, index = plan.shallow[0].polygon[:2], 1 / plan.shallow[0].speed
    bent = snell(lab.normal(*plan.source[0].line), lab.normal(*shore), index)
    assert lab.heading(waves * (lab.beyond(waves, *shore) > 2)) == approx(bent, abs=1.5)


def test_past_the_critical_angle_the_beam_turns_back_and_only_a_fading_skin_crosses():
    plan, waves = lab.steady("total-reflection")
    source, shore = plan.source[0], round(plan.shallow[0].polygon[-1][1])
    arriving = lab.normal(*source.line)
    assert lab.heading(waves, (-90, 0)) == approx(-arriving, abs=1.5)

    def carried_down(row):
        return np.vdot(waves[row], waves[row + 1]).imag

    landing = abs(waves[shore]).argmax()
    fading = np.log(abs(waves[shore + 1, landing] / waves[shore + 5, landing])) / 4
    along = grid_index(plan) * sin(90 - arriving)
    assert fading == approx(math.tau / source.wavelength * math.sqrt(along**2 - 1), rel=0.05)
    assert carried_down(shore + 20) / -carried_down(0) < 0.03


def test_a_lens_focuses_where_the_lensmakers_formula_says():
    plan, waves = lab.steady("lens")
    x, y = np.transpose(plan.shallow[0].polygon)
    vertex, axis = x.max(), y.mean()
    sag = vertex - x  # on a conic, y² = 2·radius·sag + e·sag²
    (radius, _), *_ = np.linalg.lstsq(np.column_stack([2 * sag, sag**2]), (y - axis) ** 2)
    # The focus is where the crests are centred. Diffraction puts the brightest spot short of it.
    leaving, ahead = waves[:, round(vertex) + 2], np.arange(20, 150, 0.25)
    paths = np.hypot(ahead[:, None] - 2, np.arange(len(leaving)) - axis)
    in_step = abs(np.exp(1j * wavenumber(plan) * paths) @ leaving)
    assert ahead[in_step.argmax()] == approx(radius / (grid_index(plan) - 1), rel=0.03)


def test_a_prism_bends_the_beam_by_snells_law_at_both_faces():
    plan, waves = lab.steady("prism")
    (apex, right, left), index = plan.shallow[0].polygon, grid_index(plan)
    inside = snell(lab.normal(*plan.source[0].line), lab.normal(apex, left), index)
    leaving = snell(inside, lab.normal(apex, right), 1 / index)
    assert lab.heading(waves * (lab.beyond(waves, apex, right) > 2)) == approx(leaving, abs=1.5)


def test_a_parabola_gathers_the_echo_at_its_focus():
    plan, waves = lab.steady("mirror")
    x, y = np.transpose(plan.wall[0].line)
    bend, _, vertex = np.polyfit(y - y.mean(), x - plan.wall[0].width / 2, 2)
    leftwards = np.fft.fftfreq(waves.shape[1]) < 0
    echo = np.fft.ifft(np.fft.fft(waves) * leftwards)
    assert math.dist(lab.brightest(echo), (vertex + 1 / (4 * bend), y.mean())) < 3


def test_a_ring_from_one_focus_of_an_ellipse_meets_at_the_other():
    plan = PLANS["ellipse"]
    (x, y, a, b), pool = plan.wall[0].ellipse, Pool(plan)
    lab.run(pool, plan.stone[0].time + a / WAVE_SPEED)  # halfway, as every path is 2a long
    film = [abs(lab.run(pool, 1 / STEPS_PER_SECOND)) for _ in range(3 * STEPS_PER_SECOND // 2)]
    assert math.dist(lab.brightest(np.max(film, axis=0)), (x + math.sqrt(a * a - b * b), y)) < 1.5


def test_a_phased_array_steers_towards_the_sources_that_lag():
    plan, waves = lab.steady("phased-array")
    one, next_one = plan.source[:2]
    lag = (one.phase - next_one.phase) % 360 / 360
    steered = asin(lag * one.wavelength / (next_one.at[1] - one.at[1]))
    assert lab.heading(waves, (-90, 90)) == approx(steered, abs=1)


def test_doppler_shortens_the_waves_ahead_and_stretches_those_behind():
    plan, seconds = PLANS["doppler"], 3
    (source,) = plan.source
    (x, y), speed = source.at, source.velocity[0]
    zeros = lab.crossings(lab.run(Pool(plan), seconds)[round(y)]) - (x + speed * seconds)
    ahead, behind = (2 * np.diff(side).mean() for side in (zeros[zeros > 10], zeros[zeros < -10]))
    assert ahead == approx(source.wavelength * (1 - speed / WAVE_SPEED), rel=0.03)
    assert behind == approx(source.wavelength * (1 + speed / WAVE_SPEED), rel=0.03)


def test_a_bow_wave_opens_at_the_mach_angle():
    plan, aside = PLANS["bow-wave"], np.arange(8, 56)
    source, pool, intensity = plan.source[0], Pool(plan), 0
    lab.run(pool, 2.5)
    for _ in range(round(source.wavelength / WAVE_SPEED * STEPS_PER_SECOND)):  # follow it a period
        heights = lab.run(pool, 1 / STEPS_PER_SECOND)
        x, y = map(round, np.add(source.centre, pool.world.offset(source)))
        intensity += heights[y + aside, x - 100 : x] ** 2
    fronts = [np.flatnonzero(row > row.max() / 3)[-1] for row in intensity]
    opening = math.degrees(math.atan(-1 / np.polyfit(aside, fronts, 1)[0]))
    assert opening == approx(asin(WAVE_SPEED / source.velocity[0]), abs=2)


def test_a_channel_stretches_waves_and_stops_them_below_half_a_wavelength():
    plan, waves = lab.steady("waveguide", 300)
    k, mouth = wavenumber(plan), round(plan.wall[0].line[0][0])
    stopped = []
    for upper, lower in pairwise(plan.wall):
        top, bottom = upper.line[0][1], lower.line[0][1]
        across = math.pi / (bottom - top - upper.width)
        along = math.sqrt(abs(k**2 - across**2))  # the wavenumber, or else the rate of fading
        stopped.append(across > k)
        row = waves[round((top + bottom) / 2), mouth + 5 : mouth + (15 if across > k else 100)]
        change = np.log(row[1:] / row[:-1]).mean()  # from one cell to the next
        assert (-change.real if across > k else change.imag) == approx(along, rel=0.02)
    assert stopped == [False] * (len(stopped) - 1) + [True]


def test_a_standing_wave_in_a_ring_is_still_at_the_zeros_of_j0():
    plan, waves = lab.steady("standing-wave")
    x, y, radius = map(round, plan.source[0].circle)
    row = waves[y, x : x + radius - 2] / waves[y, x]
    bessel = np.array([hankel(0, wavenumber(plan) * r).real for r in range(len(row))])
    assert lab.crossings(row.real) == approx(lab.crossings(bessel), abs=0.2)
    assert misfit(row, bessel) < 0.05  # one phase throughout, so nothing travels


def test_a_spiral_has_an_arm_for_each_turn_of_phase_and_a_still_eye():
    plan, waves = lab.steady("spiral")
    arms = sum((b.phase - a.phase) % 360 for a, b in pairwise([*plan.source, plan.source[0]])) / 360
    eye, angles = np.mean([source.at for source in plan.source], axis=0), np.arange(360)
    ring = lab.on_arc(waves, eye, 50, angles)
    assert misfit(ring, np.exp(-1j * arms * np.radians(angles))) < 0.06
    assert abs(sample(waves, eye[None])[0]) / abs(ring).mean() < 0.05


def test_lloyds_mirror_makes_the_waves_of_a_source_and_its_upside_down_image():
    plan, waves = lab.steady("lloyds-mirror")
    (x, y), mirror = plan.source[0].at, plan.wall[0].polygon[0][1]
    points = lab.arc((x, mirror), 110, np.linspace(-90, 0, 361))
    theory = ring_from(plan, (x, y), points) - ring_from(plan, (x, 2 * mirror - y), points)
    assert misfit(abs(sample(waves, points)), abs(theory)) < 0.05


def test_beats_come_at_the_difference_of_the_two_frequencies():
    plan = PLANS["beats"]
    (heights,) = lab.traces(plan, 5)[:, 240:]
    period = round(plan.source[0].wavelength / lab.CELLS_A_STEP)
    loudness = np.convolve(heights**2, np.hanning(2 * period), "valid")
    lulls = lab.dips(loudness, np.arange(len(loudness)))
    one, other = (turn_per_step(source.wavelength) for source in plan.source)
    assert np.diff(lulls).mean() == approx(math.tau / (one - other), rel=0.01)


def test_a_half_plane_casts_sommerfelds_shadow():
    plan, waves = lab.steady("half-plane")
    kr, angles = wavenumber(plan) * 60, np.linspace(-85, 85, 341)

    def beam(heading):
        """A plane wave, faded by the Fresnel integral on the far side of its shadow's edge."""
        turn = np.radians(angles - heading)
        reach = math.sqrt(2 * kr) * np.sin(turn / 2) * (1 if heading else -1)
        t = np.linspace(0, reach, 400)
        share = 0.5 + np.trapezoid(np.exp(1j * t * t), t, axis=0) / np.sqrt(1j * math.pi)
        return np.exp(1j * kr * np.cos(turn)) * share

    measured = lab.on_arc(waves, plan.wall[0].line[0], 60, angles)
    assert misfit(measured, beam(0) + beam(180)) < 0.07
    lit, edge, shadow = at_probes(plan, waves)
    assert edge / abs(waves[:20, 20:40]).mean() == approx(0.5, abs=0.1)
    assert shadow < lit / 4


def test_a_zone_plate_focuses_where_its_zones_differ_by_half_a_wave():
    plan, waves = lab.steady("zone-plate")
    (x, _), (_, axis), wavelength = (
        plan.wall[0].line[0],
        plan.probe[0].at,
        plan.source[0].wavelength,
    )
    ends = [y - axis for wall in plan.wall for _, y in wall.line if axis < y < 134]
    edges = ends + plan.wall[0].width / 2 * np.resize([-1, 1], len(ends))
    detours = (np.arange(len(edges)) + 0.75) * wavelength / 2  # with a line's eighth of a wave
    focus = np.mean((edges**2 - detours**2) / (2 * detours))
    behind = abs(waves[:, round(x) + 10 :])
    assert np.add(lab.brightest(behind), (10, 0)) == approx((focus, axis), rel=0.08)
    assert behind.max() > 2 * 0.1 * plan.source[0].strength * 0.999**90


def test_a_pulse_comes_back_upright_from_a_free_end_and_upside_down_from_a_fixed_one():
    plan = PLANS["pulse-ends"]
    free, fixed = lab.traces(plan, 3.6)
    going, back = free.argmax(), 280 + free[280:].argmax()
    height = free[going] * plan.water.damping ** ((back - going) / 2)
    assert (free[back], fixed.min()) == approx((height, -height), rel=0.02)


def test_a_fish_eye_gathers_the_rings_from_a_point_on_its_rim_at_the_opposite_point():
    plan, waves = lab.steady("graded-lens")
    *centre, radius = plan.shallow[0].circle
    angles = np.linspace(-120, 120, 481)
    assert angles[abs(lab.on_arc(waves, centre, radius, angles)).argmax()] == approx(0, abs=1)
    # Every ray between the two takes as long, so halfway the crests are straight.
    across = waves[round(centre[1]) - 45 : round(centre[1]) + 46, round(centre[0])]
    assert np.ptp(np.unwrap(np.angle(across))) / math.tau < 0.1
    image = np.add(lab.brightest(waves[:, round(centre[0]) :]), (centre[0], 0))
    assert math.dist(image, plan.probe[0].at) < plan.source[0].wavelength / 2


def test_a_quarter_wave_ledge_cancels_the_echo_of_a_step():
    plan, waves = lab.steady("anti-reflection")
    step, fade = plan.shallow[1], -math.log(plan.water.damping) / 2 / lab.CELLS_A_STEP
    x = np.arange(100, 150) - step.polygon[0][0]
    going = np.exp((1j * wavenumber(plan) - fade) * x)
    bare, coated = (
        abs(np.divide(*np.linalg.lstsq(np.column_stack([1 / going, going]), waves[y, 100:150])[0]))
        for y in (33, 101)
    )
    assert bare == approx((1 - step.speed) / (1 + step.speed), rel=0.03)
    assert coated < 0.02


def test_waves_grow_up_a_beach_by_greens_law():
    plan, waves = lab.steady("beach")
    (beach,), x = plan.shallow, np.arange(20, 200)
    left = np.clip(1 - (x - beach.polygon[0][0]) / beach.slope, 0, 1)
    speed = beach.speed + (1 - beach.speed) * left**2
    assert abs(waves[67, x]) * np.sqrt(speed) == approx(0.1 * plan.source[0].strength, rel=0.04)


@pytest.mark.parametrize(("box", "across", "down"), [(0, 2, 1), (1, 3, 2), (2, 4, 2), (3, 4, 3)])
def test_each_box_rings_with_a_whole_number_of_half_waves_each_way(box, across, down):
    plan = PLANS["box-modes"]
    pool, wavelength = Pool(plan), sorted({s.wavelength for s in plan.source})[-1 - box]
    pool.tick(steps=300)
    waves = lab.phasor(pool, 300, wavelength)[1 + 36 * (box // 2) :, 1 + 64 * (box % 2) :][:34, :62]
    x, y = lab.cells(waves) + 0.5
    assert wavelength == approx(2 / math.hypot(across / 62, down / 34), rel=1e-3)
    assert misfit(waves, np.cos(across * np.pi * x / 62) * np.cos(down * np.pi * y / 34)) < 0.25


def test_a_drum_rings_as_a_bessel_function():
    plan, waves = lab.steady("drum", 240)
    *centre, radius = plan.wall[0].circle
    radii, angles = np.arange(2, radius - 1, 2), np.arange(0, 360, 5)
    measured = np.array([lab.on_arc(waves, centre, r, angles) for r in radii])
    bessel = [hankel(3, 9.761 * r / radius).real for r in radii]  # its second zero is at the rim
    assert misfit(measured.ravel(), np.outer(bessel, np.cos(3 * np.radians(angles))).ravel()) < 0.12


def test_two_sandbars_pass_the_share_that_airys_formula_gives():
    plan = PLANS["fabry-perot"]
    pool = Pool(plan)
    pool.tick(steps=1200)  # the cavity takes a while to fill to the brim
    first, *seconds = plan.shallow
    echo = ((1 - first.speed**2) / (1 + first.speed**2)) ** 2  # of a quarter-wave bar, in power
    gaps = np.array([bar.polygon[0][0] - first.polygon[1][0] for bar in seconds])
    passed = 1 / np.sqrt(1 + 4 * echo / (1 - echo) ** 2 * np.sin(wavenumber(plan) * gaps) ** 2)
    arriving = 0.1 * plan.source[0].strength
    assert at_probes(plan, lab.phasor(pool, 240)) / arriving == approx(passed, rel=0.07)


def test_a_dock_heaves_as_the_theory_of_a_narrow_bay_says():
    plan = PLANS["harbour"]
    pool = Pool(plan)
    pool.tick(steps=900)
    k, corners = wavenumber(plan), np.array(plan.wall[0].polygon)
    lengths = corners[[9, 5], 0] - corners[0, 0]
    ka, kl = k * (corners[4, 1] - corners[7, 1] - 1) / 2, k * lengths
    mouth = 2 * ka / math.pi * math.log(2 * 1.781 * ka / (math.pi * math.e)) - 1j * ka
    short = corners[[9, 5], 0] - 0.5 - [probe.at[0] for probe in plan.probe]  # of each dock's end
    gains = 2 * np.cos(k * short) / abs(np.cos(kl) + mouth * np.sin(kl))
    tuned, other = at_probes(plan, lab.phasor(pool, 360)) / (0.1 * plan.source[0].strength)
    assert tuned == approx(gains[0], rel=0.05)
    assert other == approx(gains[1], rel=0.35)  # the first dock's own waves reach it too


@pytest.mark.parametrize("name", ["dipole", "quadrupole"])
def test_close_sources_in_opposite_phases_make_lobes(name):
    plan, waves = lab.steady(name)
    angles, middle = np.arange(360), np.mean([source.at for source in plan.source], axis=0)
    lobes = sin(angles + 90) if name == "dipole" else sin(2 * angles)
    assert misfit(lab.on_arc(waves, middle, 60, angles), lobes) < 0.05
