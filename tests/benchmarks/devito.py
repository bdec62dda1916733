"""WaveField.step against Devito's compiled C, with the same scheme and its kernel time alone."""

import time
from statistics import median

import numpy as np
from devito import Eq, Grid, Operator, TimeFunction, configuration

from ripples import WaveField
from tests.benchmarks.timing import race, row

WORK = ((240, 135, 2), (240, 135, 32), (1001, 563, 32), (3840, 2160, 2), (3840, 2160, 32))
DAMPING, ROUNDS = 0.9999, 15
WEIGHTS = {"classic": (-4, 1, 0), "round": (-20 / 6, 4 / 6, 1 / 6)}


def rival(heights, stencil, language):
    """Two buffers and folded weights, as in our kernel. That beats Devito's usual three."""
    grid = Grid(heights.shape, dtype=np.float32)
    u = TimeFunction(name="u", grid=grid, time_order=1, space_order=1)
    (y, x), t = grid.dimensions, grid.stepping_dim
    centre, axis, diagonal = (0.5 * DAMPING * weight for weight in WEIGHTS[stencil])
    step = (
        (2 * DAMPING + centre) * u
        + axis * sum(u[t, y + j, x + i] for j, i in ((0, 1), (0, -1), (1, 0), (-1, 0)))
        + diagonal * sum(u[t, y + j, x + i] for j in (1, -1) for i in (1, -1))
        - DAMPING * u.forward
    )
    u.data[0] = heights
    return Operator(Eq(u.forward, step, subdomain=grid.interior), language=language), u


def measure():
    configuration["log-level"] = "ERROR"
    for columns, rows, steps in WORK:
        for stencil in WEIGHTS:
            field = WaveField(columns, rows, damping=DAMPING, stencil=stencil)
            field.drop(columns / 2, rows / 2, radius=columns)  # no zeros or subnormals anywhere
            rivals = {name: rival(field.heights, stencil, name) for name in ("C", "openmp")}
            field.step(steps)
            for operator, u in rivals.values():
                operator.apply(time_M=steps - 1)
                np.testing.assert_allclose(u.data[0], field.heights, atol=1e-3)
            calls = max(20_000_000 // (columns * rows * steps), 1)
            times = {name: [] for name in ("ours", *rivals)}
            for _ in range(ROUNDS):
                time.sleep(0.03)  # until OpenMP's threads stop spinning
                times["ours"] += race(lambda f=field, n=steps: f.step(n), calls=calls, rounds=1)
                for name, (operator, _) in rivals.items():
                    runs = [operator.apply(time_M=steps - 1) for _ in range(3)]
                    times[name] += [sum(part.time for part in run.values()) for run in runs[1:]]
            ours, serial, openmp = map(median, times.values())
            build = "OpenMP" if openmp < serial else "one thread"
            name = f"{steps} steps, {columns}×{rows}, {stencil}, Devito on {build}"
            yield row(name, ours, min(serial, openmp))
