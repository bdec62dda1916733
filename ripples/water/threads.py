r"""Shares the steps of a large grid among threads, which run the same kernel as a small one.

A row's step needs its neighbours, so a slab that never waits for the next loses a row there with
each step. The wedges left between the slabs are filled afterwards.

    steps ↑  |     \ wedge /      \ wedge /     |
             | slab \     /  slab  \     / slab |
             |       \   /          \   /       |  → rows
"""

from typing import Any

from ripples.parallel import cores, in_parallel
from ripples.water.kernels import Grid, Slab, advance

THREAD_WORK = 2_000_000  # cells times steps that are worth starting a thread for
SHARED_WORK = 2 * THREAD_WORK


def advance_together(cur: Grid, prev: Grid, steps: int, weights: tuple[Any, ...]) -> None:
    rows = len(cur) - 2
    most = min(cores(), steps * cur.size // THREAD_WORK, rows // (2 * steps))
    cuts = [1 + rows * part // most for part in range(1, most)]
    starts = [(1, 0), *((cut, 1) for cut in cuts)]
    stops = [*((cut, -1) for cut in cuts), (rows + 1, 0)]
    slabs = [(*start, *stop) for start, stop in zip(starts, stops, strict=True)]

    def run(slab: Slab) -> None:
        advance(cur, prev, steps, slab, *weights)

    in_parallel(run, slabs)
    for cut in cuts:
        run((cut, -1, cut, 1))
