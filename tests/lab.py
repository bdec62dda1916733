"""Runs the shipped experiments, and measures their waves. Angles are degrees from +x towards +y."""

import math

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.catalog import name_of, shelf
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import read_plan
from ripples.water.sampling import sampler

PLANS = {name_of(path): read_plan(path) for path in shelf("experiments")}
CELLS_A_STEP = math.sqrt(0.5)
WAVE_SPEED = CELLS_A_STEP * STEPS_PER_SECOND  # cells a second


def run(pool, seconds):
    """Go on for so long, and return the heights."""
    for _ in range(round(seconds * STEPS_PER_SECOND)):
        pool.tick()
    return pool.world.tank.heights


def phasor(pool, steps=STEPS_PER_SECOND, wavelength=None):
    """The complex U of `height = Re(U·exp(−iωt))` over the next steps, at a source's frequency."""
    tank, window, total = pool.world.tank, np.hanning(steps), 0
    turn = tank.turn_per_step(wavelength or pool.plan.source[0].wavelength)
    for weight in 2 * window / window.sum() * np.exp(1j * turn * np.arange(steps)):
        pool.tick()
        total += np.complex64(weight) * tank.heights
    return total


def steady(name, steps=STEPS_PER_SECOND):
    """An experiment's plan, and its `phasor` over the steps that end its fifth second."""
    pool = Pool(PLANS[name])
    pool.tick(steps=5 * STEPS_PER_SECOND - steps)
    return PLANS[name], phasor(pool, steps)


def cells(waves):
    """The x and the y of every cell."""
    return np.indices(waves.shape)[::-1]


def arc(centre, radius, angles):
    turns = np.radians(angles)
    return centre + radius * np.column_stack([np.cos(turns), np.sin(turns)])


def on_arc(waves, centre, radius, angles):
    return sample(waves, arc(centre, radius, angles))


def traces(plan, seconds):
    """A row of heights for each probe, with one for each step."""
    pool, points = Pool(plan), np.array([probe.at for probe in plan.probe])
    steps = range(round(seconds * STEPS_PER_SECOND))
    return np.transpose([sample(run(pool, 1 / STEPS_PER_SECOND), points) for _ in steps])


def dips(values, places):
    """The places where the values are lower than anywhere within a thirtieth of their span."""
    reach = len(values) // 30
    around = np.lib.stride_tricks.sliding_window_view(values, 2 * reach + 1)
    return places[reach:-reach][around.argmin(axis=1) == reach]


def crossings(row):
    """Where a row of heights passes through zero, to a fraction of a cell."""
    before = np.flatnonzero(row[:-1] * row[1:] < 0)
    return before + row[before] / (row[before] - row[before + 1])


def brightest(values):
    return np.array(np.unravel_index(np.abs(values).argmax(), values.shape)[::-1])


def heading(waves, between=(-180, 180)):
    """Which way the strongest beam runs: the centre of the top half of its peak in the spectrum."""
    power = np.abs(np.fft.fft2(waves, (512, 512))) ** 2
    across, down = np.meshgrid(*[np.fft.fftfreq(512)] * 2)
    angles = np.degrees(np.arctan2(down, across))
    power *= (between[0] <= angles) & (angles <= between[1])
    return np.average(angles, weights=np.maximum(power - power.max() / 2, 0))


def normal(start, end):
    """The direction across a segment that leads to the right, or straight down."""
    dx, dy = np.subtract(end, start)
    return 90 - -math.degrees(math.atan2(dy, dx)) % 180


def beyond(waves, start, end):
    """Each cell's distance past a segment's line, along its `normal`."""
    (x, y), turn = cells(waves), math.radians(normal(start, end))
    return (x - start[0]) * math.cos(turn) + (y - start[1]) * math.sin(turn)


def sample(values, points):
    return sampler(values.shape[::-1], points)(values)
