"""Writes the water as numbers, a frame at a time. This needs no OpenGL."""

import csv
from collections.abc import Callable, Iterable
from fractions import Fraction
from io import TextIOWrapper
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Size, Table
from ripples.scenes.plan import Plan
from ripples.water.sampling import sampler

Moments = Iterable[tuple[Fraction, Table]]  # times, and the heights at each


def write_heights(file: BinaryIO, moments: Moments, count: int, grid: Size) -> None:
    header = {"descr": "<f4", "fortran_order": False, "shape": (count, grid[1], grid[0])}
    np.lib.format.write_array_header_1_0(file, header)
    for _, heights in moments:
        file.write(heights.astype("<f4", copy=False).data)


def write_traces(file: BinaryIO, moments: Moments, plan: Plan) -> None:
    sample = probe_sampler(plan)
    write_rows(file, ((float(seconds), sample(heights)) for seconds, heights in moments), plan)


def write_rows(file: BinaryIO, rows: Iterable[tuple[float, Iterable[float]]], plan: Plan) -> None:
    """Each row is a time on the screen and the probes' heights. A NaN leaves its cell empty."""
    names = [as_text(name) for name in probe_names(plan)]
    # Spreadsheets read accents only after a byte-order mark, and other readers can do without one.
    encoding = "utf-8" if "".join(names).isascii() else "utf-8-sig"
    text = TextIOWrapper(file, encoding, newline="")
    table = csv.writer(text)
    table.writerow(["seconds", *names])
    for seconds, heights in rows:
        cells = ("" if np.isnan(height) else f"{height:.7g}" for height in heights)
        table.writerow([f"{seconds * plan.units.second:.6f}", *cells])
    text.detach()


def probe_sampler(plan: Plan) -> Callable[[Table], NDArray[np.float64]]:
    """A function from the heights to the height at each probe."""
    return sampler(plan.water.grid, np.reshape([probe.centre for probe in plan.probe], (-1, 2)))


def probe_names(plan: Plan) -> list[str]:
    """A column's name for each probe. A missing or repeated one gets the probe's number."""
    names = {"seconds": None}  # an ordered set
    for number, probe in enumerate(plan.probe, 1):
        name = probe.name or f"probe {number}"
        while name in names:
            name += f" {number}"
        names[name] = None
    return list(names)[1:]


def as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
