"""The live toy: events in, pictures out, and the only wall clock.

pygame is set up and checked here, before any module of this package can use it.
"""

import os
import sys

from ripples.errors import UserError

HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",  # sharp on dense Windows screens
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that focuses drops a stone
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}
if sys.platform == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
    HINTS["SDL_VIDEODRIVER"] = "x11"  # looking for Wayland would only print an error
os.environ.update(HINTS | os.environ)

import pygame  # noqa: E402

if not getattr(pygame, "IS_CE", False):
    raise UserError(
        "the pygame package has replaced pygame-ce: run "
        "'pip uninstall pygame', then 'pip install --force-reinstall pygame-ce'"
    )
