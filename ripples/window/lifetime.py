"""Runs the window as the whole of a process, and ends that process without a hang."""

import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from ripples.window.app import App

# Seconds that another thread may keep the GIL from a frame. Windows rounds less than 1 ms to 0.
GIL_TURN = 0.001 if sys.platform == "win32" else 0.0002
STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def play(app: App) -> NoReturn:
    signalled: list[int] = []

    def stop(number: int, _: object) -> None:
        signalled.append(number)
        app.stop()

    for number in (getattr(signal, name) for name in STOPS if hasattr(signal, name)):
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, stop)
    sys.setswitchinterval(GIL_TURN)
    try:
        app.run()
    finally:
        shown = app.controls.message
        app.close()
    with suppress(OSError):  # the terminal may have gone
        if app.controls.message is not shown:
            print(app.controls.message, flush=True)
    # Every file is written by now. Python's own exit would wait for threads that only compile.
    os._exit(130 if signalled else 0)
