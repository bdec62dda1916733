"""WaveField.step against the plain double loop, which is the classic stencil in every row."""

from functools import partial

from ripples import WaveField
from tests.benchmarks import plain
from tests.benchmarks.timing import race, row


def measure():
    for columns, rows in ((240, 135), (64, 36), (1001, 563), (3840, 2160)):
        for stencil in ("classic", "round"):
            field = WaveField(columns, rows, damping=1.0, stencil=stencil)
            field.drop(columns / 2, rows / 2, radius=columns)  # no zeros or subnormals anywhere
            cur, prev = field.heights.copy(), field.heights.copy()
            times = race(
                partial(field.step, 2),
                partial(plain.classic, cur, prev, 2, 0.5, 1.0),
                calls=max(100_000_000 // (columns * rows), 1),
            )
            yield row(f"Two steps, {columns}×{rows}, {stencil}", *times)
