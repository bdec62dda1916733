"""The live loop: events → requests → steps → frame → picture."""

import time
from collections.abc import Iterable

import pygame

from ripples.actions import Command, Request
from ripples.clock import SECOND, Clock
from ripples.frame import Frame
from ripples.render.layout import Layout
from ripples.render.overlay import OverlayRenderer
from ripples.render.pool import PoolRenderer
from ripples.scenes.pool import Pool
from ripples.scenes.settings import Settings
from ripples.ui.controls import Controls
from ripples.window.display import Display
from ripples.window.events import Input
from ripples.window.snapshots import Snapshots

CAP = 1.1  # of the refresh rate: a little over, so that vsync sets the pace wherever it works
RESTING_RATE = 60  # looks at the events a second; SDL's own wait looks a thousand times


class App:
    def __init__(self, display: Display, settings: Settings) -> None:
        self.display = display
        self.scene = Pool(settings)
        self._renderer = PoolRenderer(self.display.gl)
        self._overlay = OverlayRenderer(self.display.gl)
        self.controls = Controls()
        self._input = Input(self.display, self.controls, settings.grid)
        self._snapshots = Snapshots()
        self._clock = Clock()
        self.running, self.paused, self._minimised = True, False, False
        self._stale = True  # the picture on screen may be out of date
        self._draw()  # a driver compiles shaders on first use, so do that while hidden
        self.display.show()

    def run(self) -> None:
        last = time.perf_counter_ns()
        while self.running:
            now = time.perf_counter_ns()
            drew = self.tick(now - last, pygame.event.get())
            last = now
            rate = CAP * self.display.refresh_rate if drew else RESTING_RATE
            time.sleep(max(1 / rate - (time.perf_counter_ns() - now) / SECOND, 0))

    def tick(self, nanoseconds: int, events: Iterable[pygame.Event]) -> bool:
        """One turn of the loop, after that much time. Returns whether it drew a picture."""
        for event in events:
            self._stale = True
            if event.type == pygame.WINDOWMINIMIZED:
                self._minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
                self._minimised = False
            for request in self._input.requests(event):
                self._obey(request)
        for message in self._snapshots.news():
            self.controls.say(message)
        if self._minimised:
            return False
        moving = self._stale and not (self.paused or self.scene.resting)
        steps = self._clock.advance(nanoseconds)
        if moving:
            for _ in range(steps):
                self.scene.step()
        self.controls.advance(nanoseconds / SECOND)
        if not (self._stale or self.controls.busy):
            return False
        self._stale = moving
        clicked = self._draw()
        self.display.flip()
        for request in clicked:
            self._obey(request)
        return True

    def _obey(self, request: Request) -> None:
        self._stale = True
        self.controls.notice(request)
        match request:
            case Command.PAUSE:
                self.paused = not self.paused
            case Command.STEP:
                self.paused = True
                self.scene.step()
            case Command.RESTART:
                self.scene, self.paused = Pool(self.scene.settings), False
            case Command.PANEL:
                self.controls.panel_open = not self.controls.panel_open
            case Command.PICTURE:
                self._save_picture()
            case Command.BACK if self.controls.panel_open:
                self.controls.panel_open = False
            case Command.BACK if self.display.fullscreen:
                self.display.toggle_fullscreen()
            case Command.FULLSCREEN:
                self.display.toggle_fullscreen()
            case Command.BACK | Command.QUIT:
                self.running = False
            case _:
                self.scene.apply(request)

    def _frame(self) -> Frame:
        return self.scene.frame(1.0 if self.paused else self._clock.blend)

    def _draw(self) -> list[Request]:
        """Draw the scene and the controls, and return what was clicked among them."""
        display, frame = self.display, self._frame()
        layout = Layout(display.pixels, frame.grid)
        clicked = self.controls.lay_out(
            frame, self.paused, layout.pixels, display.density, layout.scale
        )
        self._renderer.draw(frame, display.screen, layout.pixels)
        self._overlay.draw(display.screen, layout.pixels)
        return clicked

    def _save_picture(self) -> None:
        from ripples.render.offscreen import photograph

        gl, pixels = self.display.gl, self.display.pixels
        self._snapshots.add(photograph(gl, self._renderer, self._frame(), pixels))
