"""WaveField.step against a plain double loop."""

from functools import partial

from ripples import WaveField
from tests.benchmarks import plain
from tests.benchmarks.timing import race, row

RACES = (
    ("classic", plain.classic, "classic"),
    ("round", plain.rounded, "round"),
    ("round", plain.classic, "round against the classic loop"),
)


def measure():
    for columns, rows in ((240, 135), (64, 36), (1001, 563), (3840, 2160)):
        for stencil, loop, label in RACES:
            field = WaveField(columns, rows, damping=1.0, stencil=stencil)
            field.drop(columns / 2, rows / 2, radius=columns)  # no zeros or subnormals anywhere
            cur, prev = field.heights.copy(), field.heights.copy()
            times = race(
                partial(field.step, 2),
                partial(loop, cur, prev, 2, 0.5, 1.0),
                calls=max(100_000_000 // (columns * rows), 1),
            )
            yield row(f"Two steps, {columns}×{rows}, {label}", *times)
