"""The FFT ocean against plain NumPy, and the live sea against the bare 16-fetch pool shader."""

import os
import time
from dataclasses import replace
from itertools import count
from statistics import mode
from types import SimpleNamespace

import pygame

from ripples import Ocean
from ripples.clock import SECOND
from ripples.render.sea.grades import FULL_SIZE
from ripples.scenes.catalog import built_in
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.scenes.scene import build
from ripples.window.app import App
from ripples.window.display import Display
from ripples.window.workspace import Launch
from tests.benchmarks.frames import bare_frame
from tests.benchmarks.plain_ocean import PlainOcean
from tests.benchmarks.timing import duration, race, row
from tests.desktop import toy

SIZE = (960, 540)
SETTLING = 15  # s, by when the controls have faded too


def updates():
    ocean, frames = Ocean(), count()
    plain = PlainOcean(ocean)

    def update_and_read():
        ocean.update(next(frames) / 60)
        return ocean.displacement, ocean.derivatives

    alone, read, baseline, change = race(
        lambda: ocean.update(next(frames) / 60),
        update_and_read,
        lambda: plain.update(next(frames) / 60),
        lambda: setattr(ocean, "weather", replace(ocean.weather, wind=7 + next(frames) % 2)),
        calls=5,
        rounds=15,
    )
    yield row("`Ocean.update`, then `displacement` and `derivatives`", read, baseline)
    yield row("`Ocean.update` alone, as the window uses it", alone, baseline)
    yield "A change of weather, with its update", duration(change), "", ""


def frames(name):
    path = built_in()[name]
    app = App(Display(SIZE, False), Launch(read_plan(path), path, mute=True))
    renderer = app.renderers._renderer_for(app.frame())

    pool = SimpleNamespace(display=app.display, scene=build(Plan()))
    bare = bare_frame(pool)

    def live():
        assert app.turn(SECOND // 60, pygame.event.get())

    grades, deadline = [], time.perf_counter() + SETTLING
    while (start := time.perf_counter()) < deadline:
        live()
        renderer.pace(time.perf_counter() - start)
        grades.append(renderer.pacer.grade)
    settled = mode(grades[len(grades) // 2 :])  # and not one that it happens to be trying
    smaller = "settled at {}×{}".format(*settled.size(SIZE))
    for grade, note in ((settled, smaller), (FULL_SIZE, "held at full resolution")):
        renderer.pacer = SimpleNamespace(grade=grade)
        times = race(live, bare, calls=10, rounds=11)
        yield row(f"A frame of `{name}` at 960×540, {note}", *times)
    app.close()
    app.display.close()


def memory():
    for size in ("960x540", "1920x1080"):
        with toy(os.environ["DISPLAY"], "stormy", "--mute", "--size", size) as sea:
            time.sleep(3)
            sea.move(400, 400, "click", "--repeat", 5, 1)
            time.sleep(5)
            yield f"Memory in a storm at {size}", f"{sea.megabytes():.0f} MB", "", ""


def measure():
    yield from updates()
    for name in ("swell", "sea"):
        yield from frames(name)
    yield from memory()
