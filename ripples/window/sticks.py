"""Arrow keys, WASD and game controllers, each as one direction and a button that clicks."""

import math
from contextlib import suppress

import pygame

from ripples.actions import DAMPINGS, Restart, SetDamping
from ripples.commands import Command, Request

Direction = tuple[float, float, float]  # right, down, and up out of the screen
Device = str | tuple[str, int]  # such as "mouse", "arrows", "wasd" or ("controller", 3)

SHORT, MEDIUM, LONG = map(SetDamping, DAMPINGS.values())
LEFT, RIGHT, UP, DOWN = (-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0)
KEYS: dict[int, tuple[Device, Direction]] = {  # by their place, so that WASD is always a cross
    pygame.KSCAN_LEFT: ("arrows", LEFT), pygame.KSCAN_RIGHT: ("arrows", RIGHT),
    pygame.KSCAN_UP: ("arrows", UP), pygame.KSCAN_DOWN: ("arrows", DOWN),
    pygame.KSCAN_A: ("wasd", LEFT), pygame.KSCAN_D: ("wasd", RIGHT),
    pygame.KSCAN_W: ("wasd", UP), pygame.KSCAN_S: ("wasd", DOWN),
    pygame.KSCAN_E: ("wasd", (0, 0, 1)), pygame.KSCAN_Q: ("wasd", (0, 0, -1)),
}  # fmt: skip
CLICKS = {pygame.KSCAN_RETURN: "arrows", pygame.KSCAN_KP_ENTER: "arrows", pygame.KSCAN_X: "wasd"}
CROSS: dict[int, Direction] = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
}  # fmt: skip
AXES: dict[int, Direction] = {
    pygame.CONTROLLER_AXIS_LEFTX: RIGHT, pygame.CONTROLLER_AXIS_LEFTY: DOWN,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (0, 0, 1), pygame.CONTROLLER_AXIS_TRIGGERLEFT: (0, 0, -1),
}  # fmt: skip
BUTTONS: dict[int, Request] = {
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: SHORT,
    pygame.CONTROLLER_BUTTON_Y: MEDIUM,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: LONG,
    pygame.CONTROLLER_BUTTON_X: Restart(),
    pygame.CONTROLLER_BUTTON_B: Command.CLOSE,
    pygame.CONTROLLER_BUTTON_START: Command.MENU,
    pygame.CONTROLLER_BUTTON_BACK: Command.PANEL,
}
DEAD_ZONE, FLICK = 0.2, 0.6  # of a stick's travel: what counts at all, and what counts as a press


def clicker(event: pygame.Event) -> Device | None:
    """The device whose button for clicking has just gone down or up, if one has."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return CLICKS.get(event.scancode)
    is_button = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
    if is_button and event.button == pygame.CONTROLLER_BUTTON_A:
        return "controller", event.instance_id
    return None


class Sticks:
    def __init__(self) -> None:
        self._held: dict[tuple[Device, str, int], Direction] = {}  # by the key, button or axis
        self._controllers: list[object] = []  # each reports only while it is held on to

    def directions(self) -> dict[Device, Direction]:
        """Where each device is pointing that points anywhere."""
        sums: dict[Device, Direction] = {}
        for (device, *_), held in self._held.items():
            pairs = zip(sums.get(device, (0, 0, 0)), held, strict=True)
            x, y, z = (min(max(a + b, -1), 1) for a, b in pairs)
            sums[device] = x, y, z
        return {device: direction for device, direction in sums.items() if any(direction)}

    def hear(self, event: pygame.Event) -> tuple[Device, Direction] | None:
        """Follow an event, and return a device's direction if that has just been pressed."""
        controller = "controller", getattr(event, "instance_id", 0)
        match event.type:
            case pygame.KEYDOWN if event.scancode in KEYS:
                device, direction = KEYS[event.scancode]
                self._held[device, "key", event.scancode] = direction
                return device, direction
            case pygame.KEYUP if event.scancode in KEYS:
                self._held.pop((KEYS[event.scancode][0], "key", event.scancode), None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in CROSS:
                self._held[controller, "cross", event.button] = CROSS[event.button]
                return controller, CROSS[event.button]
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((controller, "cross", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                travel, (x, y, z) = event.value / 32767, AXES[event.axis]
                tilt = math.copysign(max(abs(travel) - DEAD_ZONE, 0) / (1 - DEAD_ZONE), travel)
                before = self._held.get((controller, "axis", event.axis), (0, 0, 0))
                self._held[controller, "axis", event.axis] = now = x * tilt, y * tilt, z * tilt
                return (controller, now) if math.hypot(*before) < FLICK <= abs(tilt) else None
            case pygame.CONTROLLERDEVICEADDED:
                from pygame._sdl2.controller import Controller

                with suppress(pygame.error):  # it may be unplugged again already
                    self._controllers.append(Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None
