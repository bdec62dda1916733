"""The live loop: events → requests → steps → frame → picture and sound."""

import math
import sys
import time
from collections.abc import Iterable

import pygame

from ripples.actions import Request
from ripples.clock import SECOND
from ripples.frame import Frame, Point
from ripples.layout import Layout
from ripples.render.overlay import OverlayRenderer
from ripples.ui.controls import Controls, Showing
from ripples.window.desk import Desk
from ripples.window.display import Display
from ripples.window.input import Input
from ripples.window.navigator import Launch
from ripples.window.sticks import watch_controllers

CAP = 1.1  # of the refresh rate: a little over, so that vsync sets the pace wherever it works
GIL_TURN = 0.0002  # seconds that a chore may keep the GIL from a frame
STEPPING = 0.02  # seconds of a frame
RESTING_RATE = 60  # looks at the events a second; SDL's own wait looks a thousand times


class App:
    def __init__(self, display: Display, launch: Launch) -> None:
        self.display, self.controls = display, Controls()
        self.desk = Desk(display, self.controls, launch)
        self._overlay = OverlayRenderer(display.gl)
        self._input = Input(display, self.controls, self._locate)
        self._minimised = False
        self._stale = True  # the picture on screen may be out of date
        self._draw()  # a driver compiles shaders on first use, so do that while hidden
        display.show()

    def run(self) -> None:
        sys.setswitchinterval(GIL_TURN)
        last = time.perf_counter_ns()
        self.tick(0, ())
        watch_controllers()
        while self.desk.running:
            now = time.perf_counter_ns()
            drew = self.tick(now - last, pygame.event.get(), STEPPING)
            last, spent = now, (time.perf_counter_ns() - now) / SECOND
            if drew and not self.desk.menu_open:
                self._renderer.pace(spent, self.display.refresh_rate)
            rate = CAP * self.display.refresh_rate if drew else RESTING_RATE
            time.sleep(max(1 / rate - spent, 0))

    def close(self) -> None:
        self.display.hide()
        self.desk.close()

    def tick(
        self, nanoseconds: int, events: Iterable[pygame.Event], budget: float = math.inf
    ) -> bool:
        """One turn of the loop, after that much time. Returns whether it drew a picture.

        Steps that do not fit in `budget` seconds are dropped, so heavy water runs slowly.
        """
        desk = self.desk
        for event in events:
            self._stale = True
            if event.type == pygame.WINDOWMINIMIZED:
                self._minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
                self._minimised = False
            self._obey(self._input.requests(event))
        if self._minimised:
            desk.catch_up()
            return False
        self._obey(self._input.held(nanoseconds / SECOND))
        moving = self._stale and not (desk.paused or desk.menu_open or desk.scene.resting)
        steps = desk.clock.advance(nanoseconds)
        if moving:
            deadline = time.perf_counter() + budget
            for _ in range(steps):
                desk.scene.step()
                if time.perf_counter() > deadline:
                    break
        self.controls.advance(nanoseconds / SECOND)
        drawing = self._stale or self.controls.busy or bool(desk.camera.recording)
        if drawing:
            self._stale = moving
            clicked = self._draw(nanoseconds)
            self.display.flip()
            self._obey(clicked)
        self._stale |= desk.catch_up()
        return drawing

    def _obey(self, requests: Iterable[Request]) -> None:
        for request in requests:
            self._stale = True
            self.controls.notice(request)
            self.desk.obey(request)

    def _locate(self, pixel: Point) -> Point:
        return self._renderer.point_at(pixel, self.desk.view)

    def _draw(self, nanoseconds: int = 0) -> list[Request]:
        """Draw the scene and the controls, and return what was clicked among them."""
        display, desk, controls = self.display, self.desk, self.controls
        pixels, frame = display.pixels, desk.frame()
        view = desk.view = controls.fit(pixels, display.density)
        desk.renderers.margins = (0, controls.foot if desk.scene.plan.is_level else 0)
        self._renderer = desk.renderers
        menu = desk.gallery.menu(desk.stage.document.path) if desk.menu_open else None
        desk.camera.film(frame, desk.renderers.photo, nanoseconds)
        if not menu:
            self._renderer.draw(frame, display.screen, view)
        layout = (
            Layout(view, frame.grid, desk.renderers.margins) if isinstance(frame, Frame) else None
        )
        notes = desk.notes(controls.pointer and self._locate(controls.pointer))
        self._input.flying = notes.flying and not controls.panel_open
        panel = desk.panel() if controls.panel_open else ()
        has_next = desk.stage.next_level is not None
        showing = Showing(desk.scene.bar(), panel, menu, notes, layout, desk.paused, has_next)
        clicked = controls.lay_out(showing, pixels, view)
        self._overlay.draw(display.screen, pixels, desk.gallery.pictures if menu else ())
        display.show_mouse(bool(controls.form.covered))
        return clicked
