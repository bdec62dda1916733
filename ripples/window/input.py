"""pygame's events become requests. Pixels become the scene's own units here, and nowhere else."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from ripples.actions import Command, Drag, Lift, Open, Press, Request, ResizeStone, Steer
from ripples.frame import Point
from ripples.ui.controls import Controls
from ripples.window.display import Display
from ripples.window.keys import is_chord, key_request
from ripples.window.sticks import BUTTONS, Direction, Sticks

MOUSE, CURSOR = -1, -2  # pointer numbers; fingers bring their own
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
# A held arrow starts slowly, for fine aim. In heights of the window a second, and each second:
CREEP, SPEEDING, RUSH = 0.12, 2.0, 1.0
NUDGE = 0.004  # heights for the briefest tap


class Input:
    """Gives each pointer to the controls or to the water, from its press until it lifts.

    Arrows and sticks move a pointer of their own, or the focus in a menu, or with `flying` set,
    the scene's camera.
    """

    def __init__(
        self, display: Display, controls: Controls, locate: Callable[[Point], Point]
    ) -> None:
        self._display, self._controls, self._locate = display, controls, locate
        self.flying = False
        self._sticks = Sticks()
        self._on_water: set[int] = set()
        self._on_controls: int | None = None
        self._held_for = 0.0  # seconds that a direction has been held

    def requests(self, event: pygame.Event) -> Iterator[Request]:
        if getattr(event, "touch", False):  # a finger's echo as a mouse event
            return
        match event.type:
            case pygame.QUIT:
                yield Command.QUIT
            case pygame.DROPFILE:
                yield Open(Path(event.file))
            case pygame.KEYDOWN if event.key in ENTER:
                yield from self._confirm()
            case pygame.CONTROLLERBUTTONDOWN if event.button == pygame.CONTROLLER_BUTTON_A:
                yield from self._confirm()
            case pygame.KEYUP if event.key in ENTER:
                yield from self._lift(CURSOR)
            case pygame.CONTROLLERBUTTONUP if event.button == pygame.CONTROLLER_BUTTON_A:
                yield from self._lift(CURSOR)
            case pygame.KEYDOWN if (request := key_request(event)) or is_chord(event):
                self._controls.wake()
                yield from [request] if request else []
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self._controls.wake()
                yield BUTTONS[event.button]
            case _:
                if direction := self._sticks.hear(event):
                    yield from self._tap(direction)
                yield from self._pointer_requests(event)

    def held(self, seconds: float) -> Iterator[Request]:
        """What a direction asks for by being held this much longer."""
        (x, y, z), seconds = self._sticks.direction, min(seconds, 0.1)
        self._held_for = self._held_for + seconds if x or y else 0.0
        if self._controls.choosing or not (x or y or z):
            return
        if self.flying:
            yield Steer(x * seconds, -y * seconds, z * seconds)
        elif x or y:
            pace = min(CREEP + SPEEDING * max(self._held_for - 0.15, 0), RUSH) * seconds
            yield from self._move_cursor(x * pace, y * pace)

    def _pointer_requests(self, event: pygame.Event) -> Iterator[Request]:
        controls = self._controls
        match event.type:
            case pygame.MOUSEWHEEL:
                controls.wake()
                if controls.panel_open and controls.pointer and controls.cover(controls.pointer):
                    controls.scroll(event.precise_y)
                else:
                    yield ResizeStone(event.precise_y)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield from self._press(MOUSE, self._display.mouse_pixel(event.pos))
            case pygame.MOUSEMOTION:
                if not event.buttons[0]:  # it may have come up while another window had the mouse
                    yield from self._lift(MOUSE)
                yield from self._move(MOUSE, self._display.mouse_pixel(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield from self._lift(MOUSE)
            case pygame.FINGERDOWN:
                yield from self._press(event.finger_id, self._finger_pixel(event))
            case pygame.FINGERMOTION:
                yield from self._move(event.finger_id, self._finger_pixel(event))
            case pygame.FINGERUP:
                yield from self._lift(event.finger_id)
            case pygame.WINDOWLEAVE if self._on_controls is None and not controls.cursor_shown:
                controls.point(None)

    def _tap(self, direction: Direction) -> Iterator[Request]:
        x, y, _ = direction
        if self._controls.choosing:
            self._controls.form.focus = self._controls.form.neighbour(x, y)
            self._controls.wake()
        elif not self.flying and (x or y):
            yield from self._move_cursor(x * NUDGE, y * NUDGE)

    def _confirm(self) -> Iterator[Request]:
        if not self._controls.choosing:
            yield from self._move_cursor(0, 0)
            yield from self._press(CURSOR, self._controls.pointer or (0, 0))
        elif focus := self._controls.form.focus:
            yield focus

    def _move_cursor(self, across: float, down: float) -> Iterator[Request]:
        width, height = self._display.pixels
        x, y = self._controls.pointer or (width / 2, height / 2)
        to = min(max(x + across * height, 0), width - 1), min(max(y + down * height, 0), height - 1)
        yield from self._move(CURSOR, to)

    def _press(self, pointer: int, pixel: Point) -> Iterator[Request]:
        if not self._controls.cover(pixel):
            self._on_water.add(pointer)
            self._controls.pointer = pixel
            yield Press(*self._locate(pixel), pointer)
        elif self._on_controls is None:
            self._on_controls = pointer
            self._controls.point(pixel)
            self._controls.hold(True)
        self._controls.wake()

    def _move(self, pointer: int, pixel: Point) -> Iterator[Request]:
        self._controls.wake()
        self._controls.cursor_shown = pointer == CURSOR
        if pointer in self._on_water:
            self._controls.pointer = pixel  # for the aim; the buttons do not hear of it
            yield Drag(*self._locate(pixel), pointer)
        elif self._on_controls in (None, pointer):
            self._controls.point(pixel)

    def _lift(self, pointer: int) -> Iterator[Request]:
        if pointer == self._on_controls:
            self._on_controls = None
            self._controls.hold(False)
        elif pointer in self._on_water:
            self._on_water.remove(pointer)
            yield Lift(pointer)
        if pointer not in (MOUSE, CURSOR) and self._on_controls is None:
            self._controls.point(None)

    def _finger_pixel(self, event: pygame.Event) -> Point:
        width, height = self._display.pixels
        return event.x * width, event.y * height
