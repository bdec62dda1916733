"""What each key asks for, on any keyboard layout."""

import pygame

from ripples.actions import (
    DAMPINGS,
    Calm,
    Command,
    Edit,
    NextView,
    Request,
    SetDamping,
    ToggleCamera,
    ToggleRain,
)  # fmt: skip

# Digits go by the key's place, since on AZERTY the 1 key types "&". Letters go by what they type.
DIGITS = {
    getattr(pygame, f"KSCAN_{pad}{digit}"): SetDamping(damping)
    for digit, damping in enumerate(DAMPINGS.values(), 1)
    for pad in ("", "KP_")
}
KEYS: dict[int, Request] = {
    pygame.K_r: ToggleRain(),
    pygame.K_c: Calm(),
    pygame.K_v: NextView(),
    pygame.K_f: ToggleCamera(),
    pygame.K_DELETE: Edit.DELETE,
    pygame.K_SPACE: Command.PAUSE,
    pygame.K_PERIOD: Command.STEP,
    pygame.K_KP_PERIOD: Command.STEP,
    pygame.K_BACKSPACE: Command.RESTART,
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
    pygame.K_z: Edit.UNDO,
    pygame.K_y: Edit.REDO,
}
CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI  # Cmd on a Mac


def is_chord(event: pygame.Event) -> bool:
    return bool(event.mod & (CONTROL | pygame.KMOD_LALT))


def key_request(event: pygame.Event) -> Request | None:
    key = event.key
    # Cyrillic, Greek and other layouts have no Latin letters, so there the key's place decides.
    if key >= 128 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        key = pygame.K_a + event.scancode - pygame.KSCAN_A
    elif key >= 128 and event.scancode == pygame.KSCAN_PERIOD:
        key = pygame.K_PERIOD
    if is_chord(event):
        request = CHORDS.get(key) if event.mod & CONTROL else None
        return Edit.REDO if request is Edit.UNDO and event.mod & pygame.KMOD_SHIFT else request
    if event.scancode in DIGITS:
        return DIGITS[event.scancode]
    return Command.STEP if event.unicode == "." else KEYS.get(key)  # some layouts need Shift for it
