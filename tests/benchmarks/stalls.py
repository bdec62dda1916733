"""The longest frame, and the whole wait, after each thing that a user can do in the window."""

import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

import numpy as np
from PIL import Image

from ripples.actions import Choose, Drag, Lift, NextLook, NextView, Press, Restart, Undo
from ripples.commands import Browse, Command, Open
from ripples.scenes.catalog import built_in, daily
from ripples.scenes.reading import read_plan
from ripples.scenes.writing import format_plan
from ripples.window.app import App
from ripples.window.display import Display
from ripples.window.workspace import Launch
from tests.benchmarks.tank import crowd
from tests.desktop import environment
from tests.scripts import plan_of, stroke

AFTERWARDS = 0.6  # seconds to go on watching, once nothing is awaited


def deeds(folder):
    scenes = {name: Open(path) for name, path in built_in().items()}
    scenes |= {path.stem: Open(path) for path in folder.glob("*.*")}
    clip = [Command.CLIP, 1.0, Command.CLIP]
    return {
        "The first second": [0.4],
        "V": [NextView(), 0.2, NextView(), NextView()],
        "H, and a wall at once": [Command.PANEL, *stroke("wall", (50, 50), (90, 90))],
        "A duck, a nest and waves": [
            *(act for tool in ("duck", "nest", "source") for act in (*stroke(tool, (99, 20)), 0.1))
        ],
        "Ctrl+S, P": [Command.PANEL, Command.SAVE, Command.PICTURE],
        "G": clip,
        "L, four times": [NextLook(), 0.5] * 4,
        "The menu": [Command.MENU],
        **{f"The menu's {name}": [Browse(name)] for name in ("experiments", "levels", "seas")},
        "Opening `sea`": [scenes["sea"]],
        "A stone, the sandbank, V": [Press(0, 0.5), 0.2, Choose("Sandbank"), 0.2, NextView()],
        "P at sea": [Command.PICTURE],
        "G at sea": clip,
        "Opening `swell`": [scenes["swell"]],
        "Opening `polo`": [scenes["polo"]],
        "Opening the daily level": [Open(daily(date(2027, 1, 31)))],
        "Opening `storm`": [scenes["storm"]],
        "Opening `lens`": [scenes["lens"]],
        "Opening 10,000 things": [scenes["crowd"]],
        "Drawing among them": [Command.PANEL, *stroke("wall", (50, 50), (90, 90))],
        "Moving one": [Choose("move"), Press(70, 70), 0.1, Drag(80, 70), 0.1, Lift()],
        "Erasing": [Choose("erase"), Press(70, 70), 0.1, Drag(80, 70), 0.1, Lift()],
        "Undo": [Undo(), Command.PANEL],
        "Backspace among them": [Restart()],
        "Saving them": [Command.SAVE],
        "Opening a 1920×1080 grid": [scenes["fine"]],
        "Opening a 3840×2160 grid": [scenes["finest"]],
        "Drawing on that": [Choose("wall"), Press(50, 50), 0.1, Drag(900, 900), 0.1, Lift()],
        "Backspace on that": [Restart()],
        "Opening `pool`": [scenes["pool"]],
        "A 48-megapixel photo": [scenes["photo"]],
        "H, with that photo": [Command.PANEL],
    }


class Watched(App):
    """The real loop, which times its frames and does the deeds by itself."""

    def play(self, deeds):
        self.results, self._script = {}, self._doing(deeds)
        self.run()

    def turn(self, nanoseconds, *rest):
        start = time.perf_counter()
        self.requests.extend(next(self._script))
        drew = super().turn(nanoseconds, *rest)
        self._longest = max(self._longest, time.perf_counter() - start)
        return drew

    def _doing(self, deeds):
        for name, script in deeds.items():
            self._longest, start = 0, time.perf_counter()
            for item in script:
                yield from self._idle(item) if isinstance(item, float) else [[item]]
            while self.tasks.pending or self.requests:
                yield []
            waited = time.perf_counter() - start - sum(i for i in script if isinstance(i, float))
            yield from self._idle(AFTERWARDS)
            self.results[name] = self._longest, waited
        self.stop()
        yield []

    def _idle(self, seconds):
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            yield []


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "crowd.toml").write_text(format_plan(crowd(10_000)))
        for name, grid in (("fine", (1920, 1080)), ("finest", (3840, 2160))):
            (folder / f"{name}.toml").write_text(format_plan(plan_of(grid=grid, rain=20)))
        noise = np.random.default_rng(0).integers(0, 256, (600, 800, 3), np.uint8)
        Image.fromarray(noise).resize((8000, 6000)).save(folder / "photo.jpg")
        caches = dict.fromkeys(("NUMBA_CACHE_DIR", "MESA_SHADER_CACHE_DIR"), folder / "cache")
        runs = []
        for run in ("first", "later"):
            env = environment(DISPLAY=os.environ["DISPLAY"], HOME=folder / run, **caches)
            command = [sys.executable, "-m", __name__, folder]
            runs.append(json.loads(subprocess.check_output(command, env=env).splitlines()[-1]))
    yield "**Longest frame, and wait**", "**Later runs**", "**First run**", ""
    for name in runs[0]:
        cells = (f"{1e3 * run[name][0]:.0f} ms, {run[name][1]:.1f} s" for run in runs[::-1])
        yield name, *cells, ""


if __name__ == "__main__":
    from ripples.cli import loading

    with loading():
        path = built_in()["pool"]
        app = Watched(Display((960, 540), False), Launch(read_plan(path), path))
    app.play(deeds(Path(sys.argv[1])))
    app.close()
    print(json.dumps(app.results))
