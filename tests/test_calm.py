"""Long and careless play: a monkey, a fuzzer, scribbling and sleep."""

import subprocess
import sys

import numpy as np
import pygame
import pytest

from ripples.actions import Drag, Press
from ripples.clock import SECOND
from ripples.scenes.catalog import built_in
from tests.driver import drop
from tests.monkey import go_home, monkey, opengl_objects
from tests.scripts import play

SMALL = (480, 270)


@pytest.mark.slow
def test_a_monkey_breaks_nothing(start):
    monkey(start(SMALL, seen=True), np.random.default_rng(0), 400, patience=0.5)


@pytest.mark.slow
def test_changing_scene_leaks_no_opengl_objects(start):
    app, counts = start(SMALL, seen=True), []
    for _ in range(3):
        for name in ("pond", "lens", "grating", "sea", "storm"):
            app.send(drop(built_in()[name]), frames=2)
        go_home(app)
        counts.append(opengl_objects())
    assert counts[2] <= counts[1]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.slow
def test_mangled_files_open_or_are_explained():
    done = subprocess.run(
        [sys.executable, "-m", "tests.fuzz", "150"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert "scenes opened" in done.stdout and "scenes refused" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("size", [4, 12])
def test_a_minute_of_scribbling_leaves_the_level_and_the_picture_alone(renderers, size):
    pool, levels = play(damping=0.999), []
    pool.size = size
    pool.tick([Press(120, 67)], 0)
    for step in range(7200):
        pool.tick([Drag(120 + 3 * np.cos(step), 67 + 3 * np.sin(step))], 0)
        pool.tick()
    water = np.asarray(renderers.photograph(pool.frame(), (960, 540)))[30:-30, 30:-30]
    assert (water.min(axis=2) > 240).mean() < 0.02
    assert (water.max(axis=2) < 50).mean() < 0.001
    for _ in range(3600):
        pool.tick()
        levels.append(pool.world.tank.heights.mean())
    assert abs(np.mean(levels)) < 0.1


@pytest.mark.parametrize("minimised", [False, True])
def test_after_a_minute_asleep_there_is_no_burst_of_drops_or_sound(start, minimised):
    app, heard = start(SMALL, rain=100), []
    app.speakers.play = heard.extend
    before = app.world.steps
    if minimised:
        app.turn(0, [pygame.Event(pygame.WINDOWMINIMIZED)])
        assert not any(app.turn(SECOND, []) for _ in range(60))
        assert app.turn(0, [pygame.Event(pygame.WINDOWRESTORED)])
    else:
        app.turn(60 * SECOND, [])
    assert app.world.steps - before <= (0 if minimised else 30)
    assert len(heard) < 40  # where a minute's rain is 6000
