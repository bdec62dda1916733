"""Side-by-side timing."""

import time
from statistics import median


def race(*runners, calls, rounds=7):
    """Median seconds a call for each runner. They take turns, so drift hits all alike."""
    times = [[] for _ in runners]
    for _ in range(rounds + 1):
        for runner, taken in zip(runners, times, strict=True):
            start = time.perf_counter()
            for _ in range(calls):
                runner()
            taken.append((time.perf_counter() - start) / calls)
    return [median(taken[1:]) for taken in times]  # the first round warms up


def duration(seconds):
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-3 else f"{seconds * 1e3:.1f} ms"


def row(name, ours, baseline):
    return name, duration(ours), duration(baseline), f"{baseline / ours:.2f}× as fast"
