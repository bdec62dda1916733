"""What the window does while something slow is going on, and when that fails."""

import os
import subprocess
import sys
from functools import partial
from threading import Event

import pygame
import pytest
from PIL import Image

from ripples.actions import Adjust, Choose, SetDamping
from ripples.commands import Command, Open
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
from ripples.scenes.warmup import build_warm, compile_for_editing
from ripples.store.drafts import all_drafts
from ripples.window.workspace import Launch
from tests.desktop import eventually
from tests.driver import FRAME, Driver, OffscreenDisplay, click, drop, key
from tests.scripts import stroke

SMALL = (480, 270)


@pytest.fixture
def hold(monkeypatch):
    """Makes a function wait until the event that this returns is set."""
    gate = Event()

    def held(name, function):
        monkeypatch.setattr(name, lambda *given: gate.wait(30) and function(*given))
        return gate

    yield held
    gate.set()


def test_the_old_scene_plays_on_and_what_is_drawn_meanwhile_is_kept(start, hold, home):
    app = start(SMALL, rain=4)
    app.ask(Choose("wall"))
    app.settle()
    gate, old = hold("ripples.window.workspace.build_warm", build_warm), app.scene
    steps = old.world.steps
    app.turn(FRAME, [drop(built_in()["lens"])])
    eventually(lambda: app.turn(FRAME, []) and app.tasks.waiting_for == "Opening lens")
    app.turn(FRAME, click((100, 100)))
    assert app.scene is old and old.world.steps > steps
    gate.set()
    app.settle()
    assert app.scene.plan.title == read_plan(built_in()["lens"]).title
    (kept,) = all_drafts()
    assert len(read_plan(kept).wall) == 1


def test_escape_calls_off_an_opening_and_a_later_one_wins(start):
    app = start(SMALL)
    old = app.scene
    app.send(drop(built_in()["lens"]), key("ESCAPE"))
    assert app.scene is old and app.running
    app.send(drop(built_in()["lens"]), drop(built_in()["pond"]))
    assert app.path == built_in()["pond"]


def test_a_stroke_made_while_the_tools_compile_arrives_whole(start, hold):
    gate, app = (
        hold("ripples.window.workspace.compile_for_editing", compile_for_editing),
        start(SMALL, rain=4),
    )
    for action in stroke("straight", (10, 10), (50, 10)):
        app.ask(action)
        assert app.turn(FRAME, [])
    app.ask(SetDamping(0.97))
    assert not app.scene.plan.wall
    gate.set()
    app.settle()
    assert app.scene.plan.wall[0].line == ((10, 10), (50, 10)) and app.tank.damping == 0.97


@pytest.mark.parametrize("request_", [Command.SAVE, Open(built_in()["pond"]), Command.QUIT])
def test_a_stroke_that_is_waiting_for_the_tools_is_saved_too(start, hold, home, request_):
    gate, app = (
        hold("ripples.window.workspace.compile_for_editing", compile_for_editing),
        start(SMALL),
    )
    for action in (*stroke("straight", (10, 10), (50, 10)), request_):
        app.ask(action)
    for _ in range(9):
        app.turn(FRAME, [])
    gate.set()
    app.settle()
    (saved,) = home.rglob("*.toml")
    assert len(read_plan(saved).wall) == 1


def test_a_warning_that_was_not_seen_is_given_again(start, home):
    (home / "Data").touch()
    app = start(SMALL, scene="swell")
    app.ask(Adjust("swell", 2))
    app.send(pygame.Event(pygame.QUIT), pygame.Event(pygame.QUIT))
    assert app.running and "not saved" in app.message


def test_saves_keep_their_order_and_quitting_waits_for_them(start, home):
    app = start(SMALL)
    app.finish_tasks()
    for y in (10, 20, 30):
        for request in (*stroke("straight", (10, y), (50, y)), Command.SAVE):
            app.ask(request)
    app.close()
    (saved,) = home.glob("Documents/Ripples/*")
    assert len(read_plan(saved).wall) == 3


def test_going_back_to_the_first_scene_keeps_its_options(gl):
    def amend(plan):
        return plan.with_water(rain=77)

    path = built_in()["pool"]
    launch = Launch(amend(read_plan(path)), path, mute=True, amend=amend)
    app = Driver(OffscreenDisplay(gl, SMALL, 1), launch)
    app.send(drop(built_in()["lens"]))
    assert app.world.rain == 0
    app.send(key("ESCAPE"))
    assert app.world.rain == 77


def test_steps_that_do_not_fit_in_a_frame_are_dropped(start):
    app = start(SMALL, rain=4)
    before = app.world.steps
    app.turn(10 * FRAME, [], budget=0)
    app.turn(0, [])
    assert app.world.steps == before + 1


def test_a_scene_too_large_for_memory_is_a_message(start, monkeypatch):
    app = start(SMALL)
    monkeypatch.setattr("ripples.window.workspace.build_warm", lambda _: bytearray(2**60))
    app.send(drop(built_in()["lens"]))
    assert "not enough memory" in app.message


@pytest.mark.slow
def test_a_picture_of_the_sea_is_that_of_the_moment_and_outlives_the_window(start, renderers, home):
    app = start((160, 90), scene="sea")
    expected = renderers.photograph(app.frame(), (160, 90))
    app.turn(10 * FRAME, [key("p"), pygame.Event(pygame.QUIT)])
    app.close()
    (path,) = home.glob("Pictures/Ripples/*")
    assert Image.open(path).tobytes() == expected.tobytes()


def test_a_render_worker_that_dies_is_a_message(start):
    app = start(SMALL, scene="swell")
    app.display.spare_context = partial(os._exit, 9)
    app.send(key("p"))
    assert "has stopped" in app.message


KERNELS_ON_THE_WINDOWS_THREAD = """
import threading, numpy, numba.core.dispatcher as numba
from tests.monkey import go_home, monkey
from tests.driver import built_in, drop, open_app, spare_context
app = open_app(spare_context(), (320, 180), seen=True, rain=4)
load, late = numba.Dispatcher.compile, []
def watched(kernel, types):
    if threading.current_thread() is threading.main_thread():
        late.append(kernel.py_func.__name__)
    return load(kernel, types)
numba.Dispatcher.compile = watched
monkey(app, numpy.random.default_rng(1), 400)
go_home(app)
app.send(drop(built_in()["sea"]))
app.close()
print(late)
"""


@pytest.mark.slow
def test_the_window_never_stops_to_compile_a_kernel(gl):
    """But for the sea's mesh, which the render worker has by then left in Numba's cache."""
    command = [sys.executable, "-c", KERNELS_ON_THE_WINDOWS_THREAD]
    assert subprocess.check_output(command, text=True).splitlines()[-1] == "['_split']"
