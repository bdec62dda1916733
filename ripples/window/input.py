"""pygame's events become requests. Pixels become the scene's own units here, and nowhere else."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import pygame
from msgspec import structs

from ripples.actions import Action, Drag, Hover, Lift, Press, ResizeStone, Steer
from ripples.commands import Command, Open, Request, Type
from ripples.frame import Point
from ripples.hud import Hud
from ripples.ui.controls import Controls
from ripples.window.display import Display
from ripples.window.keys import is_chord, key_request, typed_request
from ripples.window.sticks import BUTTONS, Device, Direction, Sticks, clicker

# A held arrow starts slowly, for fine aim. In heights of the window a second, and each second:
CREEP, SPEEDING, RUSH = 0.12, 2.0, 1.0
HURRY = 0.4  # seconds of that start to skip when two play, as a match has no time for it
NUDGE = 0.004  # heights for the briefest tap


class Input:
    """Gives each device to a player, and each press to the controls or the water until it lifts.

    Arrows and sticks move their player's pointer, or the focus in a menu, or a flying camera.
    """

    def __init__(
        self, display: Display, controls: Controls, locate: Callable[[Point], Point]
    ) -> None:
        self._display, self._controls, self._locate = display, controls, locate
        self._hud = Hud()  # the last one shown
        self._sticks = Sticks()
        self._seats: dict[Device, int] = {}  # in a game for two
        self._pointers: dict[int, Point] = {}  # by player, in pixels
        self._on_water: dict[Device, tuple[int, int]] = {}  # each press's number, and its player
        self._on_controls: Device | None = None
        self._presses = count()
        self._held_for: dict[Device, float] = {}  # seconds

    def follow(self, hud: Hud) -> None:
        """When a second player joins or leaves, every device and pointer starts afresh."""
        if hud.players != self._hud.players:
            for state in (self._seats, self._pointers, self._controls.cursors):
                state.clear()
        self._hud = hud

    def requests(self, event: pygame.Event) -> Iterator[Request]:
        if getattr(event, "touch", False):  # a finger's echo as a mouse event
            return
        match event.type:
            case pygame.QUIT:
                yield Command.QUIT
            case pygame.DROPFILE:
                yield Open(Path(event.file))
            case pygame.TEXTINPUT if self._display.typing:
                yield Type(event.text)
            case pygame.KEYDOWN if self._display.typing:
                yield from typed_request(event)
            case pygame.KEYDOWN if (request := key_request(event, self._hud)) or is_chord(event):
                self._controls.wake()
                yield from [request] if request else []
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self._controls.wake()
                if isinstance(request := BUTTONS[event.button], Action):
                    player = self._player(("controller", event.instance_id))
                    request = structs.replace(request, player=player)
                yield request
            case pygame.KEYDOWN | pygame.CONTROLLERBUTTONDOWN if clicking := clicker(event):
                yield from self._click(clicking)
            case pygame.KEYUP | pygame.CONTROLLERBUTTONUP if clicking := clicker(event):
                yield from self._lift(clicking)
            case _:
                if tapped := self._sticks.hear(event):
                    yield from self._tap(*tapped)
                yield from self._pointer_requests(event)

    def held(self, seconds: float) -> Iterator[Request]:
        """What the directions ask for by being held this much longer."""
        directions, seconds = self._sticks.directions(), min(seconds, 0.1)
        self._held_for = {device: self._held_for.get(device, 0) + seconds for device in directions}
        for device, (x, y, z) in {} if self._controls.choosing else directions.items():
            if self._hud.flying:
                yield Steer(x * seconds, -y * seconds, z * seconds)
            elif x or y:
                held = self._held_for[device] + (HURRY if self._hud.players > 1 else 0)
                pace = min(CREEP + SPEEDING * max(held - 0.15, 0), RUSH) * seconds
                yield from self._steer(device, x * pace, y * pace)

    def _player(self, device: Device, pixel: Point | None = None) -> int:
        """When two play, a device takes the side that it starts on, or else the free one."""
        if self._hud.players == 1:
            return 0
        side = int(2 * pixel[0] > self._display.pixels[0] if pixel else device == "arrows")
        if device[0] == "finger":
            return side
        return self._seats.setdefault(
            device, 1 - side if [*self._seats.values()] == [side] else side
        )

    def _pointer_requests(self, event: pygame.Event) -> Iterator[Request]:
        controls, display = self._controls, self._display
        match event.type:
            case pygame.MOUSEWHEEL:
                controls.wake()
                if controls.pointer and controls.cover(controls.pointer):
                    controls.scroll(event.precise_y)
                else:
                    yield ResizeStone(event.precise_y)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield from self._press("mouse", display.mouse_pixel(event.pos))
            case pygame.MOUSEMOTION:
                if not event.buttons[0]:  # it may have come up while another window had the mouse
                    yield from self._lift("mouse")
                yield from self._move("mouse", display.mouse_pixel(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield from self._lift("mouse")
            case pygame.FINGERDOWN:
                yield from self._press(("finger", event.finger_id), display.finger_pixel(event))
            case pygame.FINGERMOTION:
                yield from self._move(("finger", event.finger_id), display.finger_pixel(event))
            case pygame.FINGERUP | pygame.WINDOWLEAVE:
                if event.type == pygame.FINGERUP:
                    yield from self._lift(("finger", event.finger_id))
                if self._on_controls is None and not controls.cursors:
                    controls.point(None)
                    yield Hover(None)

    def _tap(self, device: Device, direction: Direction) -> Iterator[Request]:
        x, y, _ = direction
        if self._controls.choosing:
            self._controls.form.focus = self._controls.form.neighbour(x, y)
            self._controls.wake()
        elif not self._hud.flying and (x or y):
            yield from self._steer(device, x * NUDGE, y * NUDGE)

    def _click(self, device: Device) -> Iterator[Request]:
        if not self._controls.choosing:
            yield from self._steer(device, 0, 0)
            yield from self._press(device, self._pointers[self._player(device)])
        elif focus := self._controls.form.focus:
            yield focus

    def _steer(self, device: Device, across: float, down: float) -> Iterator[Request]:
        (width, height), player = self._display.pixels, self._player(device)
        x, y = self._pointers.get(player, (width * (player + 0.5) / self._hud.players, height / 2))
        # In a match for two, a stray click on a chip would start it again.
        edge = self._controls.margins[0] if self._hud.players > 1 else 0
        x, y = x + across * height, y + down * height
        to = min(max(x, 0), width - 1), min(max(y, edge), height - 1 - edge)
        yield from self._move(device, to)
        self._controls.cursors[player] = to

    def _press(self, device: Device, pixel: Point) -> Iterator[Request]:
        if not self._controls.cover(pixel):
            number, player = next(self._presses), self._player(device, pixel)
            self._on_water[device] = number, player
            self._controls.pointer = self._pointers[player] = pixel
            yield Hover(self._locate(pixel), player=player)
            yield Press(*self._locate(pixel), number, player=player)
        elif self._on_controls is None:
            self._on_controls = device
            self._controls.point(pixel)
            self._controls.hold(True)
        self._controls.wake()

    def _move(self, device: Device, pixel: Point) -> Iterator[Request]:
        controls = self._controls
        controls.wake()
        if device in self._on_water:
            controls.pointer = pixel  # the buttons do not hear of it
            number, player = self._on_water[device]
            yield Drag(*self._locate(pixel), number, player=player)
        elif self._on_controls in (None, device):
            controls.point(pixel)
        # When two play, the mouse takes no side until it clicks.
        if device != "mouse" or self._hud.players == 1 or device in self._seats:
            player = self._player(device, pixel)
            self._pointers[player] = pixel
            controls.cursors.pop(player, None)
            yield Hover(None if controls.cover(pixel) else self._locate(pixel), player=player)

    def _lift(self, device: Device) -> Iterator[Request]:
        if device == self._on_controls:
            self._on_controls = None
            self._controls.hold(False)
        elif device in self._on_water:
            number, player = self._on_water.pop(device)
            yield Lift(number, player=player)
