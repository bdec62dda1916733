"""Each kind of export from the command line, and the window while G records."""

import tempfile
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

import pygame

from ripples.commands import Command
from tests.benchmarks.frames import open_window
from tests.benchmarks.start import launch
from tests.benchmarks.timing import duration, race
from tests.desktop import RIPPLES
from tests.scripts import plan_of


def frame_times(app, seconds):
    """What each frame took, in a window that is asked for 60 a second."""
    times, last = [], time.perf_counter()
    while len(times) < 60 * seconds:
        now = time.perf_counter()
        app.turn(round(1e9 * (now - last)), pygame.event.get())
        times.append(time.perf_counter() - now)
        last = now
        time.sleep(max(1 / 60 - times[-1], 0))
    return times


def measure():
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("gif", "webp", "mp4", "npy", "csv"):
            path = Path(folder) / f"waves.{kind}"
            export = partial(launch, *RIPPLES, "two-sources", "-o", path, "--seconds", "5")
            (seconds,) = race(export, calls=1, rounds=1)
            size = f"{path.stat().st_size / 1e6:.2f} MB"
            yield f"`two-sources -o waves.{kind} --seconds 5`", f"{seconds:.1f} s, {size}", "", ""

        with patch("platformdirs.user_pictures_path", lambda: Path(folder)):
            app = open_window((960, 540), plan_of(rain=20))
            before = frame_times(app, 8)[-120:]
            app.requests.append(Command.CLIP)
            during = frame_times(app, 5)
            with redirect_stdout(None):  # where it says that the clip is saved
                app.close()
            app.display.close()
        for name, summary in (("The median", median), ("The longest", max)):
            yield (
                f"{name} frame while G records",
                *map(duration, map(summary, (during, before))),
                "",
            )
