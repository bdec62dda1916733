"""Writes the water as numbers, a frame at a time. This needs no OpenGL."""

import csv
from collections.abc import Iterable, Sequence
from fractions import Fraction
from io import TextIOWrapper
from typing import BinaryIO

import numpy as np

from ripples.frame import Frame, Size
from ripples.scenes.things import Probe
from ripples.water.sampling import sampler

Moments = Iterable[tuple[Fraction, Frame]]


def write_heights(file: BinaryIO, moments: Moments, count: int, grid: Size) -> None:
    header = {"descr": "<f4", "fortran_order": False, "shape": (count, grid[1], grid[0])}
    np.lib.format.write_array_header_1_0(file, header)
    for _, frame in moments:
        file.write(frame.heights.astype("<f4", copy=False).data)


def write_traces(file: BinaryIO, moments: Moments, probes: Sequence[Probe], grid: Size) -> None:
    sample = sampler(grid, np.array([probe.centre for probe in probes]))
    names = [as_text(probe.name) or f"probe {number}" for number, probe in enumerate(probes, 1)]
    # Spreadsheets read accents only after a byte-order mark, and other readers can do without one.
    encoding = "utf-8" if "".join(names).isascii() else "utf-8-sig"
    text = TextIOWrapper(file, encoding, newline="")
    rows = csv.writer(text)
    rows.writerow(["seconds", *names])
    for seconds, frame in moments:
        rows.writerow([f"{float(seconds):.6f}", *(f"{h:.7g}" for h in sample(frame.heights))])
    text.detach()


def as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
