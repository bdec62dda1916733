"""WaveField.step against a plain double loop."""

from functools import partial

from ripples import WaveField
from tests.benchmarks import plain
from tests.benchmarks.timing import race, row

WORK = ((240, 135, 2), (64, 36, 2), (1001, 563, 2), (3840, 2160, 2), (3840, 2160, 32))
RACES = (
    ("classic", plain.classic, "classic"),
    ("round", plain.rounded, "round"),
    ("round", plain.classic, "round against the classic loop"),
)


def measure():
    for columns, rows, steps in WORK:
        for stencil, loop, label in RACES if columns == 240 else RACES[:2]:
            field = WaveField(columns, rows, damping=1.0, stencil=stencil)
            field.drop(columns / 2, rows / 2, radius=columns)  # no zeros or subnormals anywhere
            cur, prev = field.heights.copy(), field.heights.copy()
            times = race(
                partial(field.step, steps),
                partial(loop, cur, prev, steps, 0.5, 1.0),
                calls=max(200_000_000 // (columns * rows * steps), 1),
            )
            yield row(f"{steps} steps, {columns}×{rows}, {label}", *times)
