"""Plays the sounds of events. A thread of its own opens the device, mixes and closes it."""

import ctypes
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from ripples.events import Event, Happened
from ripples.window.display import Sdl

if TYPE_CHECKING:
    from ripples.sound.instruments import Samples

SILENT = (Happened.STARTED, Happened.REFUSED, Happened.RESULTS_READY)  # so they open no device
GATHER = 0.02  # seconds between mixes, so that a high frame rate makes no more work
REST = 20.0  # seconds of silence before the device is let go, and between tries to open one
CHANNELS = 256  # clips that can play at once
FLOAT32, FULL_VOLUME, AUDIO = 0x8120, 128, 0x10  # as SDL spells them


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """ALSA prints a page of complaints from C when it finds no device."""
    if sys.__stderr__ is None:  # started without one
        yield
        return
    with open(os.devnull, "wb") as nowhere, open(os.dup(2), "wb") as kept:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)


class Chunk(ctypes.Structure):
    """SDL's Mix_Chunk."""

    _fields_ = (
        ("owned", ctypes.c_int),
        ("address", ctypes.c_void_p),
        ("bytes", ctypes.c_uint32),
        ("volume", ctypes.c_uint8),
    )


class Device:
    """pygame's copy of SDL_mixer, called directly, as pygame.mixer.init() holds the GIL."""

    def __init__(self, rate: int, block: int) -> None:
        module = Path(pygame.mixer.__file__)
        library = module.with_name("SDL2_mixer.dll") if sys.platform == "win32" else module
        self._sdl = ctypes.CDLL(str(library))
        with quiet_stderr():
            if self._sdl.Mix_OpenAudioDevice(rate, FLOAT32, 2, block, None, 0) < 0:
                raise OSError("there is no sound device")
        self._sdl.Mix_AllocateChannels(CHANNELS)
        self._channels: dict[int, tuple[Chunk, Samples]] = {}  # SDL reads these where they lie

    def play(self, clip: "Samples") -> None:
        chunk = Chunk(False, clip.ctypes.data, clip.nbytes, FULL_VOLUME)
        channel = self._sdl.Mix_PlayChannelTimed(-1, ctypes.byref(chunk), 0, -1)  # any, once, whole
        self._channels[channel] = chunk, clip

    def close(self) -> None:
        self._sdl.Mix_CloseAudio()
        Sdl().SDL_QuitSubSystem(AUDIO)  # on the thread that started it, as Windows' COM requires


class Speakers:
    """Costs nothing until there is something to hear. With no device it stays silent."""

    def __init__(self) -> None:
        self._events: deque[Event] = deque(maxlen=500)
        self._muted = False
        self._wake, self._closed = threading.Event(), threading.Event()
        self._worker = threading.Thread(target=self._work, name="speakers", daemon=True)

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            self._wake.set()

    def play(self, events: Iterable[Event]) -> None:
        heard = [event for event in events if event.what not in SILENT]
        if heard and not (self._muted or self._closed.is_set()):
            self._events.extend(heard)
            self._wake.set()
            if self._worker.ident is None:
                self._worker.start()

    def close(self) -> None:
        self._closed.set()
        self._wake.set()
        if self._worker.is_alive():
            self._worker.join(2)  # a device that hangs must not keep the toy from quitting

    def _work(self) -> None:
        while not self._closed.is_set():
            self._wake.wait()
            if events := self._take():
                try:
                    self._play_until_quiet(events)
                except OSError:
                    self._closed.wait(REST)
                    self._events.clear()

    def _take(self) -> list[Event]:
        self._wake.clear()
        events = [self._events.popleft() for _ in range(len(self._events))]
        return [] if self._muted or self._closed.is_set() else events

    def _play_until_quiet(self, events: list[Event]) -> None:
        from ripples.sound.instruments import RATE
        from ripples.sound.mixer import BLOCK, Mixer

        mixer = Mixer(time.perf_counter)
        with closing(Device(RATE, BLOCK)) as device:
            while not (self._muted or self._closed.is_set()):
                for clip in mixer.mix(events):
                    device.play(clip)
                time.sleep(GATHER)
                if not self._wake.wait(REST):
                    return
                events = self._take()
            time.sleep(mixer.hush())
