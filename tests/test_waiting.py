"""What the window does while something slow is going on, and when that fails."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Event
from unittest.mock import Mock

import pygame
import pytest
from PIL import Image

from ripples.actions import Adjust, Browse, Choose, Command, Open, SetDamping
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
from ripples.scenes.warmup import build_warm, warm_tools
from ripples.window.app import App
from ripples.window.navigator import Launch
from tests.desktop import eventually
from tests.puppet import FRAME, OffscreenDisplay, click, drop, key, send, settle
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


def darkrooms():
    children = (path.read_text() for path in Path("/proc/self/task").glob("*/children"))
    pids = " ".join(children).split()
    return [int(pid) for pid in pids if b"darkroom" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def test_the_old_scene_plays_on_and_what_is_drawn_meanwhile_is_kept(start, hold, home):
    app = start(SMALL, rain=4)
    app.desk.obey(Choose("wall"))
    settle(app)
    gate, old = hold("ripples.window.navigator.build_warm", build_warm), app.desk.scene
    steps = old.world.steps
    app.tick(FRAME, [drop(built_in()["lens"])])
    eventually(lambda: app.tick(FRAME, []) and app.desk.chores.waiting == "Opening lens")
    app.tick(FRAME, click((100, 100)))
    assert app.desk.scene is old and old.world.steps > steps
    gate.set()
    settle(app)
    assert app.desk.scene.plan.title == read_plan(built_in()["lens"]).title
    (kept,) = home.glob("Documents/Ripples/*")
    assert len(read_plan(kept).wall) == 1


def test_escape_calls_off_an_opening_and_a_later_one_wins(start):
    app = start(SMALL)
    old = app.desk.scene
    send(app, drop(built_in()["lens"]), key("ESCAPE"))
    assert app.desk.scene is old and app.desk.running
    send(app, drop(built_in()["lens"]), drop(built_in()["pond"]))
    assert app.desk.stage.document.path == built_in()["pond"]


def test_a_stroke_made_while_the_tools_compile_arrives_whole(start, hold):
    gate, app = hold("ripples.scenes.warmup.warm_tools", warm_tools), start(SMALL, rain=4)
    for action in stroke("straight", (10, 10), (50, 10)):
        app.desk.obey(action)
        assert app.tick(FRAME, [])
    app.desk.obey(SetDamping(0.97))
    assert not app.desk.scene.plan.wall and app.desk.scene.plan.water.damping == 0.97
    gate.set()
    settle(app)
    assert app.desk.scene.plan.wall[0].line == ((10, 10), (50, 10))


@pytest.mark.parametrize("request_", [Command.SAVE, Open(built_in()["pond"]), Command.QUIT])
def test_a_stroke_that_is_waiting_for_the_tools_is_saved_too(start, hold, home, request_):
    gate, app = hold("ripples.scenes.warmup.warm_tools", warm_tools), start(SMALL)
    for action in (*stroke("straight", (10, 10), (50, 10)), request_):
        app.desk.obey(action)
    for _ in range(9):
        app.tick(FRAME, [])
    gate.set()
    settle(app)
    (saved,) = home.glob("Documents/Ripples/*")
    assert len(read_plan(saved).wall) == 1


def test_work_is_kept_before_anything_else_is_waited_for(start, home, monkeypatch):
    app = start(SMALL, scene="swell")
    app.desk.obey(Adjust("swell", 2))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(app.desk.chores, "finish", Mock(side_effect=KeyboardInterrupt))
        app.close()
    eventually(lambda: any(path.stat().st_size for path in home.glob("Documents/Ripples/*.toml")))


def test_a_warning_that_was_not_seen_is_given_again(start, home):
    (home / "Documents").touch()
    app = start(SMALL, scene="swell")
    app.desk.obey(Adjust("swell", 2))
    send(app, pygame.Event(pygame.QUIT), pygame.Event(pygame.QUIT))
    assert app.desk.running and "not saved" in app.controls.message


def test_saves_keep_their_order_and_quitting_waits_for_them(start, home):
    app = start(SMALL)
    send(app, key("h"))
    for y in (10, 20, 30):
        for request in (*stroke("straight", (10, y), (50, y)), Command.SAVE):
            app.desk.obey(request)
    app.close()
    (saved,) = home.glob("Documents/Ripples/*")
    assert len(read_plan(saved).wall) == 3


def test_going_back_to_the_first_scene_keeps_its_options(gl):
    def amend(plan):
        return plan.with_water(rain=77)

    path = built_in()["pool"]
    launch = Launch(amend(read_plan(path)), path, mute=True, amend=amend)
    app = App(OffscreenDisplay(gl, SMALL, 1), launch)
    send(app, drop(built_in()["lens"]))
    assert app.desk.scene.world.rain == 0
    send(app, key("ESCAPE"))
    assert app.desk.scene.world.rain == 77


def test_steps_that_do_not_fit_in_a_frame_are_dropped(start):
    app = start(SMALL, rain=4)
    before = app.desk.scene.world.steps
    app.tick(10 * FRAME, [], budget=0)
    app.tick(0, [])
    assert app.desk.scene.world.steps == before + 1


def test_a_scene_too_large_for_memory_is_a_message(start, monkeypatch):
    app = start(SMALL)
    monkeypatch.setattr("ripples.window.navigator.build_warm", lambda _: bytearray(2**60))
    send(app, drop(built_in()["lens"]))
    assert "not enough memory" in app.controls.message


def test_a_picture_of_the_sea_is_that_of_the_moment_and_outlives_the_window(start, renderers, home):
    app = start((160, 90), scene="sea")
    expected = renderers.photograph(app.desk.frame(), (160, 90))
    app.tick(10 * FRAME, [key("p"), pygame.Event(pygame.QUIT)])
    app.close()
    (path,) = home.glob("Pictures/Ripples/*")
    assert Image.open(path).tobytes() == expected.tobytes()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_darkroom_that_dies_is_replaced_and_one_that_is_not_needed_goes(start):
    app = start()
    send(app, key("TAB"))
    app.desk.chores.finish()
    os.kill(*darkrooms(), 9)
    app.desk.obey(Browse("experiments"))
    app.desk.chores.finish()
    app.desk.obey(Browse("experiments"))
    app.desk.chores.finish()
    assert all(tile.picture for tile in app.desk.gallery.menu(Path()).tiles)
    app.desk.obey(Open(built_in()["lens"]))
    send(app)
    eventually(lambda: not darkrooms())


KERNELS_ON_THE_WINDOWS_THREAD = """
import threading, numpy, numba.core.dispatcher as numba
from tests.monkey import monkey
from tests.puppet import open_app, spare_context
app, load, late = open_app(spare_context(), (320, 180), rain=4), numba.Dispatcher.compile, []
def watched(kernel, types):
    if threading.current_thread() is threading.main_thread():
        late.append(kernel.py_func.__name__)
    return load(kernel, types)
numba.Dispatcher.compile = watched
monkey(app, numpy.random.default_rng(1), 400)
app.close()
print(late)
"""


def test_the_window_never_stops_to_compile_a_kernel(gl):
    """But for the sea's mesh, which the darkroom has by then left in Numba's cache."""
    command = [sys.executable, "-c", KERNELS_ON_THE_WINDOWS_THREAD]
    assert subprocess.check_output(command, text=True).splitlines()[-1] == "['_split']"
