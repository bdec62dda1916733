"""What each key asks for, on any keyboard layout."""

import pygame

from ripples.actions import DAMPINGS, Calm, Command, Request, SetDamping, ToggleRain

# Digits go by the key's place, since on AZERTY the 1 key types "&". Letters go by what they type.
DIGITS = {
    getattr(pygame, f"KSCAN_{pad}{digit}"): SetDamping(damping)
    for digit, damping in enumerate(DAMPINGS.values(), 1)
    for pad in ("", "KP_")
}
KEYS: dict[int, Request] = {
    pygame.K_r: ToggleRain(),
    pygame.K_c: Calm(),
    pygame.K_SPACE: Command.PAUSE,
    pygame.K_PERIOD: Command.STEP,
    pygame.K_KP_PERIOD: Command.STEP,
    pygame.K_BACKSPACE: Command.RESTART,
    pygame.K_h: Command.PANEL,
    pygame.K_p: Command.PICTURE,
    pygame.K_F11: Command.FULLSCREEN,
    pygame.K_ESCAPE: Command.BACK,
}


def key_request(event: pygame.Event) -> Request | None:
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI):
        return None
    if event.scancode in DIGITS:
        return DIGITS[event.scancode]
    if event.unicode == ".":  # which some layouts type with Shift
        return Command.STEP
    if event.key in KEYS or event.key < 128:
        return KEYS.get(event.key)
    # Cyrillic, Greek and other layouts have no Latin letters, so there the key's place decides.
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return KEYS.get(pygame.K_a + event.scancode - pygame.KSCAN_A)
    return Command.STEP if event.scancode == pygame.KSCAN_PERIOD else None
