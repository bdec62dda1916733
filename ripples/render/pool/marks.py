"""Sources, probes and rulers as coloured lines with round ends, for mark.vert."""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import ArrayLike

from ripples.frame import Table
from ripples.palette import INK, PROBES

WHITE, CORAL = (1.0, 1.0, 1.0), (1.0, 0.42, 0.3)
TICK_SPACING, MOST_TICKS = 5, 200  # cells; to a ruler


def mark_rows(strokes: Mapping[str, Table]) -> Table:
    """A row each: x, y, x, y, red, green, blue, radius. Later rows cover earlier ones."""
    rows = [np.zeros((0, 8), np.float32)]
    for ends, colour, radius in lines(strokes):
        rows.append(np.empty((len(ends), 8), np.float32))
        rows[-1][:, :4], rows[-1][:, 4:7], rows[-1][:, 7] = ends, colour, radius
    return np.concatenate(rows)


def lines(strokes: Mapping[str, Table]) -> Iterator[tuple[Table, ArrayLike, ArrayLike]]:
    if (rulers := strokes.get("ruler")) is not None:
        ticked = np.concatenate([rulers, *map(ticks, rulers[:100])])
        yield ticked, INK, 0.5
        yield ticked, WHITE, 0.22
    if (sources := strokes.get("source")) is not None:
        dots = (sources[:, :2] == sources[:, 2:]).all(axis=1)
        yield sources, WHITE, 1.0 + 0.8 * dots
        yield sources, CORAL, 0.6 + 0.7 * dots
    if (probes := strokes.get("probe")) is not None:
        yield probes, INK, 2.1
        yield probes, np.resize(PROBES, (len(probes), 3)), 1.65
        yield probes, INK, 0.55


def ticks(ruler: Table) -> Table:
    """One at each end and every few cells between, every other one long."""
    start, run = ruler[:2], ruler[2:] - ruler[:2]
    length = max(float(np.hypot(*run)), 1e-6)
    stops = np.append(np.arange(0, length, TICK_SPACING)[:MOST_TICKS], length)
    heights = np.resize([1.8, 1.0], len(stops))
    heights[-1] = 1.8
    middles, across = start + np.outer(stops, run / length), np.outer(heights, run[::-1] * (-1, 1))
    return np.hstack([middles - across / length, middles + across / length], dtype=np.float32)
