"""pygame's events become requests. Pixels become cells here, and nowhere else."""

from collections.abc import Iterator

import pygame

from ripples.actions import Command, Drag, Lift, Press, Request, ResizeStone
from ripples.frame import Point, Size
from ripples.render.layout import Layout
from ripples.ui.controls import Controls
from ripples.window.display import Display
from ripples.window.keys import key_request

MOUSE = -1  # its pointer number; fingers bring their own


class Input:
    """Gives each pointer to the controls or to the water, from its press until it lifts."""

    def __init__(self, display: Display, controls: Controls, grid: Size) -> None:
        self._display, self._controls, self._grid = display, controls, grid
        self._on_water: set[int] = set()
        self._on_controls: int | None = None

    def requests(self, event: pygame.Event) -> Iterator[Request]:
        if getattr(event, "touch", False):  # a finger's echo as a mouse event
            return
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                yield Command.QUIT
            case pygame.KEYDOWN:
                if request := key_request(event):
                    self._controls.wake()
                    yield request
            case pygame.MOUSEWHEEL:
                self._controls.wake()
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
            case pygame.WINDOWLEAVE if self._on_controls is None:
                self._controls.point(None)

    def _press(self, pointer: int, pixel: Point) -> Iterator[Request]:
        if not self._controls.cover(pixel):
            self._on_water.add(pointer)
            yield Press(*self._cell(pixel), pointer)
        elif self._on_controls is None:
            self._on_controls = pointer
            self._controls.point(pixel)
            self._controls.hold(True)
        self._controls.wake()

    def _move(self, pointer: int, pixel: Point) -> Iterator[Request]:
        self._controls.wake()
        if pointer in self._on_water:
            yield Drag(*self._cell(pixel), pointer)
        elif self._on_controls in (None, pointer):
            self._controls.point(pixel)

    def _lift(self, pointer: int) -> Iterator[Request]:
        if pointer == self._on_controls:
            self._on_controls = None
            self._controls.hold(False)
            if pointer != MOUSE:
                self._controls.point(None)
        elif pointer in self._on_water:
            self._on_water.remove(pointer)
            yield Lift(pointer)

    def _finger_pixel(self, event: pygame.Event) -> Point:
        width, height = self._display.pixels
        return event.x * width, event.y * height

    def _cell(self, pixel: Point) -> Point:
        """Kept near the pool, as a drag out of a tiny window can cross a million cells."""
        reach = 4.0 * max(self._grid)
        x, y = Layout(self._display.pixels, self._grid).cell_at(pixel)
        return min(max(x, -reach), reach), min(max(y, -reach), reach)
