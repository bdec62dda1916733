"""The frame of every built-in scene, the start of every fourth, and grids tiny to huge."""

from collections import defaultdict
from functools import partial
from statistics import median

import pygame

from ripples.actions import Press
from ripples.render.renderers import Renderers
from ripples.scenes.catalog import SHELVES, name_of, shelf
from ripples.scenes.reading import read_plan
from ripples.scenes.scene import build
from tests.benchmarks.frames import live_frame, open_window
from tests.benchmarks.start import first_picture
from tests.benchmarks.timing import duration, race, row
from tests.scripts import plan_of, play, run

GRIDS = ((64, 36), (777, 431), (1920, 1080), (3840, 2160))


def frame_race(size):
    """A window, and a function that times a scene's frames in it against the empty pool's.

    Both are drawn at the lowest grade, and in the scene's look.
    """
    app = open_window(size, plan_of(rain=4))
    renderers = defaultdict(lambda: Renderers(app.display.gl, quality="low"))

    def frame_of(scene, before=lambda: None):
        app.workspace.scene, app.renderers = scene, renderers[scene]
        app.controls.notice(Press(0, 0))  # which puts the hint away
        app._stale = True  # even if the last scene had come to rest
        pygame.event.clear()  # a new renderer could not say what is under the mouse
        before()
        live_frame(app)

    def against_empty(scene, *before, rounds):
        empty = play(240, rain=4, look=scene.plan.look)
        times = race(
            partial(frame_of, scene, *before), partial(frame_of, empty), calls=6, rounds=rounds
        )
        renderers.clear()
        return times

    for _ in range(480):  # the controls fade
        live_frame(app)
    return app, against_empty


def spread(name, ratios, words):
    (low, first), (high, last), middle = min(ratios), max(ratios), median(r for r, _ in ratios)
    ends = f"{low:.2f}× (`{first}`) to {high:.2f}× (`{last}`)"
    return name, f"{middle:.2f}× {words}; {ends}", "", ""


def measure():
    for name in SHELVES:
        starts = [
            (ours / plain, name_of(path))
            for path in shelf(name)[::4]
            for ours, plain in [
                race(partial(first_picture, path), first_picture, calls=1, rounds=1)
            ]
        ]
        yield spread(f"Starting the {name}", starts, "as long")
    app, against_empty = frame_race((960, 540))
    for name in SHELVES[:-1]:  # the seas have a benchmark of their own
        rates = []
        for path in shelf(name):
            ours, plain = against_empty(run(build(read_plan(path)), 240), rounds=5)
            rates.append((plain / ours, name_of(path)))
        yield spread(f"A frame of the {name}", rates, "as fast")
    for grid in GRIDS:
        name = "{}×{} cells".format(*grid)
        yield row(f"A frame of {name}", *against_empty(play(grid=grid, rain=4), rounds=9))
        (start,) = race(partial(first_picture, "--grid", "{}x{}".format(*grid)), calls=1, rounds=3)
        yield f"Starting with {name}", duration(start), "", ""
    app.display.close()
