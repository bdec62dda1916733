"""The window and its OpenGL context. What differs between platforms is kept in here."""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

import moderngl
import pygame

from ripples.data import ASSETS
from ripples.errors import UserError
from ripples.frame import Point, Size
from ripples.render.gl import NEEDS_OPENGL
from ripples.window.memory import share_one_heap

NO_DISPLAY = (
    "there is no display: start Ripples from a desktop, or write a picture with -o pool.png"
)
GL_ATTRIBUTES = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
    pygame.GL_CONTEXT_FLAGS: pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG,  # or macOS gives 2.1
    pygame.GL_DEPTH_SIZE: 0,
    # SDL's default asks for as few as 2 bits a channel, which a driver is free to give.
    pygame.GL_RED_SIZE: 8,
    pygame.GL_GREEN_SIZE: 8,
    pygame.GL_BLUE_SIZE: 8,
}
SDL_FULLSCREEN, SDL_WINDOWEVENT, SDL_EXPOSED = 1, 0x200, 3
EVENT_WATCH = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(ctypes.c_uint32))


class Sdl(ctypes.CDLL):
    """pygame's own copy of SDL, for the few things that pygame.Window does not offer."""

    def __init__(self) -> None:
        module = Path(pygame.base.__file__)
        super().__init__(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
        self.SDL_GetWindowFromID.restype = self.SDL_GL_GetProcAddress.restype = ctypes.c_void_p

    def load_opengl_function(self, name: str) -> int:
        """For moderngl, whose own loader needs a libGL.so that only developers' machines have."""
        return self.SDL_GL_GetProcAddress(name.encode()) or 0


class Display:
    """A window that stays hidden until its first picture is ready."""

    minimised, focused = False, True
    _mouse_shown, _polling = True, False

    def __init__(self, size: Size, fullscreen: bool) -> None:
        share_one_heap()
        try:
            pygame.display.init()
        except pygame.error as error:
            raise UserError(f"{NO_DISPLAY} ({error})") from error
        if pygame.display.get_driver() in ("offscreen", "dummy"):
            raise UserError(NO_DISPLAY)
        for attribute, value in GL_ATTRIBUTES.items():
            pygame.display.gl_set_attribute(attribute, value)
        try:
            self._window = pygame.Window(
                "Ripples", size, opengl=True, resizable=True, allow_high_dpi=True, hidden=True
            )
        except pygame.error as error:
            raise UserError(f"OpenGL did not start ({error}). {NEEDS_OPENGL}") from error
        self._sdl = Sdl()
        moderngl.init_context(self._sdl)
        self.gl = moderngl.get_context()
        if self.gl.version_code < 330:
            raise UserError(f"this is OpenGL {self.gl.info['GL_VERSION']}. {NEEDS_OPENGL}")
        self.gl.gc_mode = "context_gc"  # any thread may drop an object, but only ours may free it
        self.screen = self.gl.screen
        self._sdl.SDL_GL_SetSwapInterval(1)  # may fail; the loop has its own cap
        self._handle = ctypes.c_void_p(self._sdl.SDL_GetWindowFromID(self._window.id))
        self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self.typing = False
        self._find_refresh_rate()
        if fullscreen:
            self.toggle_fullscreen()

    @property
    def pixels(self) -> Size:
        """The drawable's size, which on a dense screen is more than the window's."""
        width, height = ctypes.c_int(), ctypes.c_int()
        self._sdl.SDL_GL_GetDrawableSize(self._handle, ctypes.byref(width), ctypes.byref(height))
        return max(width.value, 1), max(height.value, 1)

    @property
    def density(self) -> float:
        """Pixels to one of the window's own units."""
        return self.pixels[0] / max(self._window.size[0], 1)

    @property
    def fullscreen(self) -> bool:
        """SDL does not hear when a window manager ends full screen, but the size shows it."""
        asked = self._sdl.SDL_GetWindowFlags(self._handle) & SDL_FULLSCREEN
        screens = pygame.display.get_desktop_sizes
        return bool(asked) and any(self._window.size[0] >= width for width, _ in screens())

    @property
    def typing(self) -> bool:
        """Whether keys make text. While they do, an input method may keep the letters to itself."""
        return bool(self._sdl.SDL_IsTextInputActive())

    @typing.setter
    def typing(self, typing: bool) -> None:
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        pygame.key.set_repeat(400 if typing else 0, 35)

    @property
    def clipboard(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):  # it holds something other than text
            return ""

    @clipboard.setter
    def clipboard(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def start_watching(self, while_dragged: Callable[[], object]) -> None:
        """Look for controllers, which can be slow, so the first picture goes first.

        Windows holds up the event loop while a window is dragged, and only asks it to repaint.
        """
        from pygame._sdl2 import controller

        controller.init()

        def watch(_: int, event: "ctypes._Pointer[ctypes.c_uint32]") -> int:
            if self._polling and event[0] == SDL_WINDOWEVENT and event[3] & 0xFF == SDL_EXPOSED:
                self._polling = False
                while_dragged()
                self._polling = True
            return 0

        if sys.platform == "win32":
            self._watch = EVENT_WATCH(watch)
            self._sdl.SDL_AddEventWatch(self._watch, None)

    def events(self, say: Callable[[str], None]) -> list[pygame.Event]:
        self._polling = True
        try:
            return pygame.event.get()
        except (SystemError, UnicodeDecodeError):  # pygame cannot decode a dropped file's name
            say("That file's name is not UTF-8 text: rename it, and drop it again")
            return []
        finally:
            self._polling = False

    def follow(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.minimised = False
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.focused = event.type == pygame.WINDOWFOCUSGAINED
            case pygame.WINDOWDISPLAYCHANGED:
                self._find_refresh_rate()

    def keep_awake(self, playing: bool) -> None:
        """Hold off the screen saver only while the water plays in full screen."""
        allowed = self.minimised or not (playing and self.fullscreen)
        if allowed != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)

    def finger_pixel(self, event: pygame.Event) -> Point:
        width, height = self.pixels
        return event.x * width, event.y * height

    def mouse_pixel(self, position: Point) -> Point:
        """The middle of the spot that a mouse event names."""
        return (position[0] + 0.5) * self.density, (position[1] + 0.5) * self.density

    def toggle_fullscreen(self) -> None:
        leaving = self.fullscreen
        self._window.set_windowed()
        if not leaving:
            self._window.set_fullscreen(desktop=True)

    def show_mouse(self, wanted: bool) -> None:
        """In full screen it goes when the controls do."""
        if self._mouse_shown != (shown := wanted or not self.fullscreen):
            self._mouse_shown = shown
            pygame.mouse.set_visible(shown)

    def show(self) -> None:
        self._window.show()

    def hide(self) -> None:
        self._window.hide()

    def close(self) -> None:
        self._window.destroy()

    def flip(self) -> None:
        self._window.flip()
        self.gl.gc()

    def _find_refresh_rate(self) -> None:
        screen = max(self._sdl.SDL_GetWindowDisplayIndex(self._handle), 0)
        self.refresh_rate = pygame.display.get_desktop_refresh_rates()[screen] or 60

    @staticmethod
    def spare_context() -> moderngl.Context:
        """For another process: a context of the same driver, in a window that never shows."""
        return hidden_display().gl


@cache
def hidden_display() -> Display:
    os.environ["SDL_MAC_BACKGROUND_APP"] = "1"  # or it would get an icon in the Dock
    return Display((1, 1), False)
