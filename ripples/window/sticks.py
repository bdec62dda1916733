"""Arrow keys and game controllers, as one direction and a few buttons."""

import math

import pygame

from ripples.actions import DAMPINGS, Command, Request, SetDamping

Direction = tuple[float, float, float]  # right, down, and up out of the screen

SHORT, MEDIUM, LONG = map(SetDamping, DAMPINGS.values())
LEFT, RIGHT, UP, DOWN = (-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0)
KEYS: dict[int, Direction] = {  # by their place, so that WASD is a cross on any layout
    pygame.KSCAN_LEFT: LEFT, pygame.KSCAN_RIGHT: RIGHT,
    pygame.KSCAN_UP: UP, pygame.KSCAN_DOWN: DOWN,
    pygame.KSCAN_A: LEFT, pygame.KSCAN_D: RIGHT, pygame.KSCAN_W: UP, pygame.KSCAN_S: DOWN,
    pygame.KSCAN_E: (0, 0, 1), pygame.KSCAN_Q: (0, 0, -1),
}  # fmt: skip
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
    pygame.CONTROLLER_BUTTON_X: Command.RESTART,
    pygame.CONTROLLER_BUTTON_B: Command.CLOSE,
    pygame.CONTROLLER_BUTTON_START: Command.MENU,
    pygame.CONTROLLER_BUTTON_BACK: Command.PANEL,
}
DEAD_ZONE, FLICK = 0.2, 0.6  # of a stick's travel: what counts at all, and what counts as a press


def watch_controllers() -> None:
    """Have SDL report them. Looking for them can be slow, so the first picture goes first."""
    from pygame._sdl2 import controller

    controller.init()


class Sticks:
    def __init__(self) -> None:
        self._held: dict[tuple[str, int], Direction] = {}
        self._controllers: list[object] = []  # each reports only while it is held on to

    @property
    def direction(self) -> Direction:
        x, y, z = (
            min(max(sum(part), -1), 1) for part in zip((0, 0, 0), *self._held.values(), strict=True)
        )
        return x, y, z

    def hear(self, event: pygame.Event) -> Direction | None:
        """Follow an event. Returns a direction if it has just been pressed."""
        match event.type:
            case pygame.KEYDOWN if event.scancode in KEYS:
                self._held["key", event.scancode] = KEYS[event.scancode]
                return KEYS[event.scancode]
            case pygame.KEYUP:
                self._held.pop(("key", event.scancode), None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in CROSS:
                self._held["cross", event.button] = CROSS[event.button]
                return CROSS[event.button]
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop(("cross", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._tilt(event.axis, event.value / 32767)
            case pygame.CONTROLLERDEVICEADDED:
                self._connect(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def _tilt(self, axis: int, travel: float) -> Direction | None:
        tilt = math.copysign(max(abs(travel) - DEAD_ZONE, 0) / (1 - DEAD_ZONE), travel)
        before, (x, y, z) = self._held.get(("axis", axis), (0, 0, 0)), AXES[axis]
        self._held["axis", axis] = now = x * tilt, y * tilt, z * tilt
        return now if math.hypot(*before) < FLICK <= abs(tilt) else None

    def _connect(self, index: int) -> None:
        from pygame._sdl2 import controller

        try:
            self._controllers.append(controller.Controller(index))
        except pygame.error:
            return  # unplugged again already
