"""The live loop: devices → actions → `tick` → events and a frame → picture, sound and progress."""

import math
import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import wait
from functools import partial
from typing import Any, TypeVar

import pygame

from ripples.actions import (
    Action,
    Assist,
    Choose,
    Drag,
    Fit,
    InviteDuck,
    Lift,
    NextLook,
    NextView,
    Press,
    ToggleEdges,
    ToggleModel,
)
from ripples.clock import SECOND, Clock
from ripples.commands import Command, Request
from ripples.events import Event, Happened
from ripples.frame import Frame, Size
from ripples.layout import Layout
from ripples.render.overlay import OverlayRenderer
from ripples.render.renderers import Renderers
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
from ripples.scenes.scene import Scene
from ripples.store import drafts
from ripples.ui.controls import Controls
from ripples.window.capture import Recording
from ripples.window.display import Display
from ripples.window.input import Input
from ripples.window.memory import give_back_memory
from ripples.window.scoring import Scoring
from ripples.window.screens.edit import EditScreen
from ripples.window.screens.play import PlayScreen
from ripples.window.screens.results import ResultsScreen
from ripples.window.screens.screen import Screen
from ripples.window.shelves import Shelves
from ripples.window.speakers import Speakers
from ripples.window.tasks import Task, Tasks
from ripples.window.workspace import Launch, Workspace, compile_all

S = TypeVar("S", bound=Screen)

CAP = 1.1  # of the frame rate: a little over, so that vsync sets the pace wherever it works
STEPPING = 0.02  # seconds of a frame
RESTING_RATE, BACKGROUND_RATE, WAITING_RATE = 60, 30, 20  # turns of the loop a second
LAST_WORK = 180  # seconds that the toy gives its files as it ends
NEEDS_KERNELS = Choose | NextView | ToggleEdges | ToggleModel
COMPILING = "Getting ready. Only the first time is this slow"


class App:
    def __init__(self, display: Display, launch: Launch) -> None:
        self.display, self.controls, self.clock = display, Controls(), Clock()
        say = self.controls.say
        self.tasks = Tasks(say)
        self.workspace = Workspace(launch, self.tasks, display.spare_context, say, self._arrive)
        self.scoring, self.speakers = Scoring(self.tasks), Speakers()
        self.speakers.muted = launch.mute or self.scoring.progress.muted
        self.shelves = Shelves(display, self.scoring.progress, self.tasks)
        self.renderers = Renderers(display.gl, launch.photo, launch.quality)
        self.recording: Recording | None = None
        self.sharing: Task | None = None
        self._play = PlayScreen(self)
        self._play.offer = drafts.to_offer()
        self.screens: list[Screen] = [self._play]
        self.requests: deque[Request] = deque()
        self.running, self.paused = True, False
        self._overlay = OverlayRenderer(display.gl)
        self._input = Input(
            display, self.controls, lambda at: self.renderers.point_at(at, self.view)
        )
        self._fitted: Size = display.pixels
        self._plain_pool = built_in()["pool"]
        self._compiled_for: Scene | None = None
        self._stale = True  # the picture on screen may be out of date
        self.tick([Fit(display.pixels)], steps=0)
        self._draw()  # a driver compiles shaders on first use, so do that while hidden
        display.show()

    @property
    def scene(self) -> Scene:
        return self.workspace.scene

    @property
    def in_plain_pool(self) -> bool:
        return self.workspace.document.path == self._plain_pool and not self.scene.plan.is_game

    def screen(self, kind: type[S]) -> S | None:
        return next((screen for screen in self.screens if isinstance(screen, kind)), None)

    def frame(self) -> Any:
        return self.scene.frame(1.0 if self._waiting else self.clock.blend)

    def run(self) -> None:
        display, self._last = self.display, time.perf_counter_ns()
        self.turn(0, ())
        display.start_watching(while_dragged=lambda: self._turn_now(()))
        while self.running:
            start = time.perf_counter()
            drew = self._turn_now(display.events(self.controls.say))
            spent = time.perf_counter() - start
            if drew and display.focused and not self.screens[-1].opaque:
                self.renderers.pace(spent, display.refresh_rate)
            rate = CAP * display.refresh_rate if drew else RESTING_RATE
            rate = rate if display.focused else min(rate, BACKGROUND_RATE)
            if self.workspace.changing or self.requests:  # leave the GIL to what is awaited
                rate = min(rate, WAITING_RATE)
            time.sleep(max(1 / rate - spent, 0))

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        """Finish what is being saved. Messages then stay in `controls.message`."""
        self.display.hide()
        self.stop_recording()
        self.workspace.call_off()
        self.tick([request for request in self.requests if isinstance(request, Action)], steps=0)
        self.requests.clear()
        self.workspace.keep(insist=True)
        wait([task.future for task in self.tasks.pending if task.saves], LAST_WORK)
        self.tasks.pending = [task for task in self.tasks.pending if task.saves]
        self.tasks.deliver()
        if self.tasks.pending:
            self.controls.say("Not saved: a file was still being written after three minutes")
        self.speakers.close()

    def stop_recording(self) -> None:
        if self.recording:
            self.recording.stop()
        self.recording = None

    def turn(
        self, nanoseconds: int, events: Iterable[pygame.Event], budget: float = math.inf
    ) -> bool:
        """Go once round the loop, after that much time, and return whether a picture was drawn.

        Steps that do not fit in `budget` seconds are dropped, so heavy water runs slowly.
        """
        display, seconds = self.display, nanoseconds / SECOND
        for event in events:
            self._stale = True
            display.follow(event)
            self.paused |= event.type == pygame.WINDOWFOCUSLOST and self.scene.contested
            self.requests.extend(self._input.requests(event))
        self.requests.extend(self._input.held(seconds))
        self._obey()
        self._stale |= self.tasks.deliver()
        self.workspace.autosave(seconds)
        display.keep_awake(not self.paused)
        if display.minimised:
            return False
        if display.pixels != self._fitted:
            self._fitted, self._stale = display.pixels, True
            paused = self.paused
            self.tick([Fit(display.pixels)], steps=0)  # which starts an empty pool again
            self.paused = paused
        moving = self._stale and not (self._waiting or self.scene.resting)
        steps, deadline = self.clock.advance(nanoseconds), time.perf_counter() + budget
        for _ in range(steps if moving else 0):
            self.tick([Assist()] if self.clock.speed < 1 else [], steps=1)
            if time.perf_counter() > deadline:
                break
        self.controls.advance(seconds, COMPILING if self.requests else self.tasks.waiting_for)
        drawing = self._stale or self.controls.busy or bool(self.recording)
        if drawing:
            self._stale = moving
            self._draw(nanoseconds)
            display.flip()
            self._compile()
            self._obey()
        return drawing

    def tick(self, actions: list[Action], steps: int) -> None:
        """The scene is only ever changed from here. Its events go to all who follow them."""
        events = self.scene.tick(actions, steps)
        self.speakers.play(events)
        for event in events:
            self._hear(event)

    @property
    def _waiting(self) -> bool:
        return self.paused or self.screens[-1].modal

    def _turn_now(self, events: Iterable[pygame.Event]) -> bool:
        last, self._last = self._last, time.perf_counter_ns()
        return self.turn(self._last - last, events, STEPPING)

    def _hear(self, event: Event) -> None:
        self.scoring.hear(event, self.workspace.level if self.scene.earning else None)
        if event.what is Happened.REFUSED:
            self.controls.say(event.text)
        elif event.what is Happened.RESULTS_READY:
            self.screens.insert(2 if self.screen(EditScreen) else 1, ResultsScreen(self))
        elif event.what in (Happened.STARTED, Happened.TAKEN_BACK):
            self.paused = False
            if results := self.screen(ResultsScreen):
                results.close()

    def _obey(self) -> None:
        """Carry out the requests in order. They wait behind one that needs kernels not yet made."""
        actions: list[Action] = []
        while self.requests:
            if isinstance(self.requests[0], NEEDS_KERNELS) and not self._compile():
                break
            request, self._stale = self.requests.popleft(), True
            self.controls.notice(request)
            if not isinstance(request, Action):
                self.tick(actions, steps=0)
                actions = []
                self._command(request)
            elif isinstance(request, Press | Drag) and self.paused and self.scene.contested:
                # No stone is thrown while time stands still. A press starts it again.
                self.paused = isinstance(request, Drag)
            elif isinstance(request, NextLook) and self.renderers.photo and self.layout:
                self.controls.say("A photo has a light of its own. H can remove it")
            elif isinstance(request, Lift) or not self.screens[-1].modal:
                actions.append(request)
        if actions:
            self.tick(actions, steps=0)

    def _command(self, request: Request) -> None:
        closing = request in (Command.BACK, Command.CLOSE)
        if closing and self.workspace.call_off():
            self.controls.say("Called off")
        elif closing and len(self.screens) > 1:
            self.screens[-1].close()
        else:
            next(screen for screen in self.screens[::-1] if screen.handle(request))

    def _compile(self) -> bool:
        """Have a thread compile all that the scene may yet need. Return whether it has done."""
        if self._compiled_for is not self.scene:
            self._compiled_for, plan = self.scene, self.scene.plan
            self.compiling = self.tasks.start(partial(compile_all, plan), self._invite_duck)
        return self.compiling.future.done()

    def _invite_duck(self, _: None) -> None:
        """The first screen's duck comes once its kernels are ready, so that it delays no start."""
        as_made = self.in_plain_pool and self.workspace.document.saved == read_plan(
            self._plain_pool
        )
        if as_made and self.compiling.future.done() and not self.renderers.photo:
            self.tick([InviteDuck()], steps=0)

    def _arrive(self) -> None:
        """Settle in after a change of scene."""
        for screen in self.screens[:0:-1]:
            if not isinstance(screen, EditScreen):
                screen.close()
        self._hear(Event(Happened.STARTED))
        self.clock.speed, self._play.offer, self._fitted = 1.0, None, (0, 0)
        self.controls.cursors.clear()
        self.controls.wake()
        self.tasks.start(give_back_memory)

    def _draw(self, nanoseconds: int = 0) -> None:
        """Draw the scene and the screens, and queue whatever was clicked on them."""
        display, controls, renderers = self.display, self.controls, self.renderers
        frame, hud = self.frame(), self.scene.hud()
        self._input.follow(hud._replace(flying=hud.flying and not self.screen(EditScreen)))
        self.view = controls.begin(
            display.pixels, display.density, bool(self.screen(EditScreen)), hud
        )
        renderers.margins = controls.margins
        self.layout = (
            Layout(self.view, frame.grid, controls.margins) if isinstance(frame, Frame) else None
        )
        if self.recording:
            self.recording.film(frame, renderers, nanoseconds)
            if self.recording.over:
                self.stop_recording()
        lowest = max((n for n, screen in enumerate(self.screens) if screen.opaque), default=0)
        if not lowest:
            renderers.draw(frame, display.screen, self.view)
        firsts = [screen.lay_out(hud) for screen in self.screens[lowest:]]
        self.requests.extend(controls.end(firsts[-1]))
        self._overlay.draw(display.screen, display.pixels, self.shelves.pictures.values())
        display.show_mouse(bool(controls.form.covered))
