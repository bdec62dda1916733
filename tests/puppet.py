"""The live loop on made-up events and made-up time, drawing off screen."""

from concurrent.futures import wait
from functools import cache

import numpy as np
import pygame

from ripples.clock import SECOND
from ripples.render.gl import Target
from ripples.render.offscreen import open_context
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
from ripples.window.app import App
from ripples.window.display import Display
from ripples.window.navigator import Launch
from tests.scripts import plan_of

FRAME = SECOND // 60


@cache
def spare_context():
    return open_context()


class OffscreenDisplay(Display):
    def __init__(self, gl, size, density):
        self.gl, self.fullscreen, self._density = gl, False, density
        self.resize(size)

    def resize(self, size):
        self._target = Target(self.gl, tuple(round(side * self._density) for side in size), "f1")
        self.screen = self._target.framebuffer

    pixels = property(lambda self: self.screen.size)
    density = property(lambda self: self._density)
    show = hide = flip = show_mouse = lambda self, *_: None
    spare_context = staticmethod(spare_context)

    def picture(self):
        bottom_up = np.frombuffer(self.screen.read(components=4), np.uint8)
        return bottom_up.reshape(*self.pixels[::-1], 4)[::-1, :, :3].astype(int)


def open_app(gl, size=(960, 540), density=1, scene=None, **keys):
    """A scene by its name or path, or else the plain pool with these keys and no rain."""
    path = built_in().get(scene or "pool", scene)
    plan = read_plan(path) if scene else plan_of(about="Click or drag to drop stones", **keys)
    app = App(OffscreenDisplay(gl, size, density), Launch(plan, path, mute=True))
    send(app)
    return app


def send(app, *events, frames=5):
    for batch in [events, *[()] * (frames - 1)]:
        app.tick(FRAME, batch)
        settle(app)


def settle(app):
    """Made-up time stands still for whatever the user would be waiting for."""
    while waits := [chore.awaited for chore in app.desk.chores.pending if chore.label]:
        wait(waits)
        app.tick(0, ())


def key(name="", *, code=0, scancode=0, unicode="", mod=0):
    code = getattr(pygame, f"K_{name}") if name else code
    return pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, unicode=unicode, mod=mod)


def move(at, held=False):
    return pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(held, 0, 0), touch=False)


def click(at, touch=False):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [pygame.Event(kind, pos=at, button=1, touch=touch) for kind in kinds]


def finger(kind, number, x, y):
    return pygame.Event(getattr(pygame, f"FINGER{kind}"), finger_id=number, x=x, y=y)


def drop(path):
    return pygame.Event(pygame.DROPFILE, file=str(path))


def tap(name):
    codes = {
        "key": getattr(pygame, f"K_{name}"),
        "scancode": getattr(pygame, f"KSCAN_{name.upper()}"),
    }
    return [pygame.Event(k, unicode="", mod=0, **codes) for k in (pygame.KEYDOWN, pygame.KEYUP)]
