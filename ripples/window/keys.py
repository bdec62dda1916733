"""What each key asks for, on any keyboard layout."""

import sys

import pygame

from ripples import actions
from ripples.commands import Command, Request, Type
from ripples.hud import Hud
from ripples.window import sticks

# Digits go by the key's place, since on AZERTY the 1 key types "&". Letters go by what they type.
DIGITS: dict[int, Request] = {
    getattr(pygame, f"KSCAN_{pad}{digit}"): actions.SetDamping(damping)
    for digit, damping in enumerate(actions.DAMPINGS.values(), 1)
    for pad in ("", "KP_")
}
KEYS: dict[int, Request] = {
    pygame.K_r: actions.ToggleRain(),
    pygame.K_c: actions.Calm(),
    pygame.K_v: actions.NextView(),
    pygame.K_l: actions.NextLook(),
    pygame.K_f: actions.ToggleCamera(),
    pygame.K_DELETE: actions.Delete(),
    pygame.K_BACKSPACE: actions.Restart(),
    pygame.K_SPACE: Command.PAUSE,
    pygame.K_PERIOD: Command.STEP,
    pygame.K_KP_PERIOD: Command.STEP,
    pygame.K_TAB: Command.MENU,
    pygame.K_h: Command.PANEL,
    pygame.K_p: Command.PICTURE,
    pygame.K_g: Command.CLIP,
    pygame.K_m: Command.MUTE,
    pygame.K_F11: Command.FULLSCREEN,
    pygame.K_ESCAPE: Command.BACK,
}
CHORDS: dict[int, Request] = {
    pygame.K_s: Command.SAVE,
    pygame.K_z: actions.Undo(),
    pygame.K_y: actions.Redo(),
    pygame.K_d: actions.Duplicate(),
    pygame.K_c: Command.COPY,
    pygame.K_v: Command.PASTE,
}
SHIFTED_CHORDS: dict[int, Request] = {
    **CHORDS,
    pygame.K_s: Command.SAVE_AS,
    pygame.K_z: actions.Redo(),
}
WHILE_TYPING: dict[int, Request] = {
    pygame.K_BACKSPACE: Type("\b"),
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_ESCAPE: Command.CLOSE,
}
CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI  # Cmd on a Mac
ON_MAC = sys.platform == "darwin"


def is_chord(event: pygame.Event) -> bool:
    return bool(event.mod & (CONTROL | pygame.KMOD_LALT))


def typed_request(event: pygame.Event) -> list[Request]:
    if event.mod & CONTROL and event.key == pygame.K_v:
        return [Command.PASTE]
    return [WHILE_TYPING[event.key]] if event.key in WHILE_TYPING else []


def key_request(event: pygame.Event, hud: Hud) -> Request | None:
    key, place, shift = event.key, event.scancode, event.mod & pygame.KMOD_SHIFT
    # Cyrillic, Greek and other layouts have no Latin letters, so there the key's place decides.
    if key >= 128 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        key = pygame.K_a + place - pygame.KSCAN_A
    elif (key >= 128 and place == pygame.KSCAN_PERIOD) or (shift and key == pygame.K_SEMICOLON):
        key = pygame.K_PERIOD  # AZERTY has it above the semicolon
    if event.mod & pygame.KMOD_ALT and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return Command.FULLSCREEN
    if is_chord(event):
        return (SHIFTED_CHORDS if shift else CHORDS).get(key) if event.mod & CONTROL else None
    if key == pygame.K_BACKSPACE and ON_MAC and hud.chosen:  # there the key is called "delete"
        return actions.Delete()
    if not shift and (place in sticks.KEYS or place in sticks.CLICKS):
        return None  # a layout such as Colemak has our letters there, and Shift reaches them
    return DIGITS[place] if place in DIGITS else KEYS.get(key)
