"""Plays the toy at random: `python -m tests.monkey MINUTES [SEED]`, in a real window under Xvfb.

Every minute it goes back to the plain pool, and prints what the process then holds.
"""

import ctypes
import gc
import os
import sys
import tempfile
import threading
import time
from datetime import date
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from ripples.actions import Adjust, Watch
from ripples.clock import SECOND
from ripples.commands import AskNumber, Browse, Command, Open
from ripples.frame import Frame
from ripples.scenes.catalog import SHELVES, built_in, daily, shelf
from ripples.scenes.reading import read_plan
from ripples.ui_model import Button, Slider
from ripples.window.display import Display
from ripples.window.workspace import Launch
from tests.desktop import megabytes, x_server
from tests.driver import Driver, click, drop, finger, key, move, tap

HIGHEST = 500  # a height that only runaway water reaches
SIZES = [(1, 1), (3, 500), (700, 2), (640, 360), (500, 400), (960, 540)]
KEYS = [
    *([key(name)] for name in "h h v l r c f m SPACE TAB BACKSPACE DELETE PERIOD ESCAPE".split()),
    *([key(name, mod=pygame.KMOD_LCTRL)] for name in "zzzy"),
    *([key(name, mod=pygame.KMOD_LCTRL)] for name in "cvd"),
    *map(tap, "1 2 3 LEFT UP w e x RETURN".split()),
]
TEXTS = [
    "",
    "12",
    "-3",
    "0",
    "0,001",
    "1e99",
    "999999",
    "5 cm",
    "été %s ##",
    "\u202e😀",
    "../x" * 70,
]
RARE_KEYS = [[key("p")], [key("g")], [key("s", mod=pygame.KMOD_LCTRL)]]


def events_of_a_turn(app, random, files):
    def one_of(choices):
        return choices[random.integers(len(choices))]

    path = [tuple(random.uniform(-0.1, 1.1, 2) * app.display.pixels) for _ in range(4)]
    down, up = click(path[0])
    match random.integers(40):
        case 0 | 1:
            return [drop(one_of([*built_in().values(), *files]))]
        case 2:
            app.display.resize(one_of(SIZES))
        case 3:
            return [pygame.Event(pygame.WINDOWMINIMIZED), down, pygame.Event(pygame.WINDOWRESTORED)]
        case 4:
            return one_of(RARE_KEYS + KEYS)
        case 5 if app.menu_open:
            app.ask(Browse(one_of([*SHELVES, "own"])))
        case 5:
            day = date.fromordinal(int(random.integers(1, date.max.toordinal())))
            return [drop(one_of([daily(day), *shelf("games"), *shelf("games")]))]
        case _ if app.display.typing:
            return [
                pygame.Event(pygame.TEXTINPUT, text=one_of(TEXTS)),
                key(one_of(["RETURN", "ESCAPE"])),
            ]
        case 25 if spots := list(app.controls.form.spots):
            app.ask(one_of(spots))
        case 26:
            app.display.clipboard = one_of([*TEXTS, one_of(list(built_in().values())).read_text()])
            app.ask(Command.PASTE)
        case 27:
            for controller in (0, 1):
                kind, axis = pygame.CONTROLLERAXISMOTION, one_of([0, 1])
                tilted = {
                    "axis": axis,
                    "value": one_of([0, 0, -32768, 32767]),
                    "instance_id": controller,
                }
                app.turn(0, [pygame.Event(kind, **tilted)])
        case 28:
            app.ask(Watch(own=one_of([False, True])))
            app.tick([], 300)
        case 6 | 7:
            return [finger(one_of(["DOWN", "MOTION", "UP"]), one_of([1, 2]), *random.random(2))]
        case 8 | 9:
            return [pygame.Event(pygame.MOUSEWHEEL, precise_y=random.normal(0, 5))]
        case number if number < 17:
            offer = one_of([offer for section in app.scene.panel() for offer in section.controls])
            if isinstance(offer, Slider) and random.random() < 0.3:
                offer = Button("", AskNumber(offer))
            is_button = isinstance(offer, Button)
            app.ask(
                offer.request
                if is_button
                else Adjust(offer.name, random.uniform(offer.low, offer.high))
            )
        case number if number < 25:
            return one_of(KEYS)
    return [down, *(move(to, held=True) for to in path[1 : random.integers(1, 5)]), up]


def monkey(app, random, turns, files=(), patience=1.0):
    """`patience` is the share of turns after which it waits for whatever is opening or saving."""
    for _ in range(turns):
        for event in events_of_a_turn(app, random, files):
            app.turn(random.integers(SECOND // 20), [event])
        if random.random() < patience:
            app.settle()
        app.running = True
        frame = app.frame()
        if isinstance(frame, Frame):
            assert np.abs(frame.heights).max() < HIGHEST and np.isfinite(frame.ducks).all()
        else:
            assert np.isfinite([*frame.pose.eye, *frame.duck]).all()
            assert all(np.abs(ring.texels).max() < HIGHEST for ring in frame.rings)
        assert app.display.gl.error == "GL_NO_ERROR"


def go_home(app):
    """The plain pool with nothing going on, so that one count can be compared with another."""
    app.display.resize((480, 270))
    requests = [Command.CLIP] * bool(app.recording) + [Command.CLOSE] * 4
    for request in [*requests, Open(built_in()["pool"])]:
        app.ask(request)
    app.finish_tasks()
    app.ask(Command.REMOVE_PHOTO)
    app.send()
    gc.collect()
    app.display.flip()


def opengl_objects():
    return sum(type(thing).__module__ == "moderngl" for thing in gc.get_objects())


def heap_in_use():
    """Megabytes that glibc has handed out. Unlike the resident size, it leaves out the gaps."""
    info = ctypes.CDLL(None).mallinfo2
    info.restype = type("Info", (ctypes.Structure,), {"_fields_": [("at", ctypes.c_size_t * 10)]})
    return (info().at[4] + info().at[7]) // 10**6  # mapped, and in the arenas


class Resizable(Display):
    def resize(self, size):
        self._window.size = tuple(map(int, size))
        pygame.event.clear()


def play(minutes, seed, home):
    Image.effect_mandelbrot((900, 700), (-2, -1, 1, 1), 50).save(home / "photo.png")
    (home / "broken.toml").write_text("[[wall]]")
    files = [home / "photo.png", home / "broken.toml", Path(__file__).with_name("format-1.toml")]
    path, random, turns = built_in()["pool"], np.random.default_rng(seed), 0
    app = Driver(Resizable((960, 540), False), Launch(read_plan(path), path), seen=True)
    print(
        "| Minute | Turns | MB | Heap MB | OpenGL objects | Python objects | Threads | Open files |"
    )
    for minute in range(1, minutes + 1):
        end = time.monotonic() + 60
        while time.monotonic() < end:
            monkey(app, random, 20, files, patience=0.3)
            turns += 20
        go_home(app)
        counts = heap_in_use(), opengl_objects(), len(gc.get_objects()), threading.active_count()
        row = (
            minute,
            turns,
            round(megabytes(os.getpid())),
            *counts,
            len([*Path("/dev/fd").iterdir()]),
        )
        print("|", " | ".join(map(str, row)), "|", flush=True)
        for saved in home.glob("Pictures/Ripples/*"):
            saved.unlink()
    app.close()
    pygame.quit()


if __name__ == "__main__":
    with x_server() as display, tempfile.TemporaryDirectory() as home:
        for name in [name for name in os.environ if name.startswith("XDG_")]:
            del os.environ[name]
        os.environ.update(
            DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy", HOME=home
        )
        minutes, seed = map(int, [*sys.argv[1:], 0][:2])
        play(minutes, seed, Path(home))
