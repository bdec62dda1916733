"""The live loop on made-up events and made-up time, drawing off screen."""

from concurrent.futures import wait
from functools import cache
from unittest.mock import patch

import numpy as np
import pygame

from ripples.clock import SECOND
from ripples.frame import Frame
from ripples.layout import Layout
from ripples.render.gl import Target
from ripples.render.offscreen import open_context
from ripples.render.renderers import Renderers
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
from ripples.window.app import App
from ripples.window.display import Display
from ripples.window.screens.edit import EditScreen
from ripples.window.screens.menu import MenuScreen
from ripples.window.workspace import Launch
from tests.scripts import plan_of

FRAME = SECOND // 60


@cache
def spare_context():
    return open_context()


class OffscreenDisplay(Display):
    fullscreen = typing = False
    clipboard = ""

    def __init__(self, gl, size, density):
        self.gl, self._density = gl, density
        self.resize(size)

    def resize(self, size):
        self._target = Target(self.gl, tuple(round(side * self._density) for side in size), "f1")
        self.screen = self._target.framebuffer

    def toggle_fullscreen(self):
        self.fullscreen = not self.fullscreen

    pixels = property(lambda self: self.screen.size)
    density = property(lambda self: self._density)
    show = hide = flip = show_mouse = keep_awake = lambda self, *_: None
    spare_context = staticmethod(spare_context)


class Unseen(Renderers):
    """Draws no pool until a test looks at one, as that is most of a frame's time."""

    seen = False

    def draw(self, frame, into, pixels):
        self._grid = None if self.seen or not isinstance(frame, Frame) else frame.grid
        if not self._grid:
            super().draw(frame, into, pixels)

    def point_at(self, pixel, pixels):
        if self._grid:
            return Layout(pixels, self._grid, self.margins).cell_at(pixel)
        return super().point_at(pixel, pixels)


class Driver(App):
    """The toy as a test meets it: buttons go by their names, and places by their cells."""

    def __init__(self, display, launch, seen=False):
        with patch("ripples.window.app.Renderers", Renderers if seen else Unseen):
            super().__init__(display, launch)

    world = property(lambda self: self.scene.world)
    tank = property(lambda self: self.world.tank)
    path = property(lambda self: self.workspace.document.path)
    progress = property(lambda self: self.scoring.progress)
    message = property(lambda self: self.controls.message)
    buttons = property(lambda self: self.controls.form.named)
    menu_open = property(lambda self: bool(self.screen(MenuScreen)))
    panel_open = property(lambda self: bool(self.screen(EditScreen)))

    def send(self, *events, frames=5):
        for batch in [events, *[()] * (frames - 1)]:
            self.turn(FRAME, batch)
            self.settle()

    def ask(self, *requests):
        """Make requests as if by their keys or buttons, and let no time pass."""
        self.requests.extend(requests)
        self.turn(0, ())

    def settle(self):
        """Made-up time stands still for whatever the user would be waiting for, and for files."""
        while waits := [
            task.future
            for task in self.tasks.pending
            if task.label or self.requests or (task.saves and not self.recording)
        ]:
            wait(waits, return_when="FIRST_COMPLETED")
            self.turn(0, ())

    def finish_tasks(self):
        while self.tasks.pending:
            wait([task.future for task in self.tasks.pending])
            self.turn(0, ())

    def spot(self, name, share=0.5):
        """The place of a button or slider in the window's units, this share of the way along it."""
        (left, top), (right, bottom) = self.buttons[name]
        density = self.display.density
        return round((left + share * (right - left)) / density), round((top + bottom) / 2 / density)

    def wait(self, seconds):
        """Let a long time pass in few frames, and return which of those were drawn."""
        return [self.turn(SECOND // 4, []) for _ in range(4 * seconds)]

    def press(self, name):
        self.send(*click(self._scrolled_to(name)))

    def slide(self, name, share):
        down, up = click(self._scrolled_to(name))
        self.send(down)
        self.send(move(self.spot(name, share), held=True), up)

    def type(self, text):
        """Fill in the prompt that is open."""
        rubbing = [key("BACKSPACE")] * len(self.screens[-1].text)
        self.send(*rubbing, pygame.Event(pygame.TEXTINPUT, text=text), key("RETURN"))

    def drag(self, start, end):
        """Drag between two cells."""
        down, up = click(self.pixel_of(start))
        self.send(down, move(self.pixel_of(end), held=True), up)

    def pixel_of(self, cell):
        return self.layout.pixel_at(cell)

    def picture(self):
        if not getattr(self.renderers, "seen", True):
            self.renderers.seen = True
            self._draw()
        bottom_up = np.frombuffer(self.display.screen.read(components=4), np.uint8)
        return bottom_up.reshape(*self.display.pixels[::-1], 4)[::-1, :, :3].astype(int)

    def _scrolled_to(self, name):
        for _ in range(20):
            x, y = self.spot(name)
            if 0 < y * self.display.density < self.display.pixels[1] - 4:
                break
            self.send(move((x, 100)), pygame.Event(pygame.MOUSEWHEEL, precise_y=1 if y < 1 else -1))
        return x, y


def open_app(gl, size=(960, 540), density=1, scene=None, seen=False, **keys):
    """A scene by its name or path, or else the plain pool with these keys, and no weather."""
    path = built_in().get(scene or "pool", scene)
    keys = {"about": "Click or drag to drop stones", "breeze": 0} | keys
    plan = read_plan(path) if scene else plan_of(**keys)
    app = Driver(OffscreenDisplay(gl, size, density), Launch(plan, path, mute=True), seen)
    app.send()
    return app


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
