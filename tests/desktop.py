"""A private X server, and the real toy running on it under xdotool's hands."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ImageGrab

RIPPLES = [sys.executable, "-m", "ripples"]


def environment(**changes):
    """Our environment with no way to reach the user's own desktop."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYTHONDONTWRITEBYTECODE")
    kept = {k: v for k, v in os.environ.items() if k not in hidden and not k.startswith("XDG_")}
    return kept | {name: str(value) for name, value in changes.items()}


def eventually(condition, seconds=30):
    """Poll until `condition` gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the awaited thing never happened"
        time.sleep(0.02)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server():
    """Start Xvfb on a free display, and yield that display's name."""
    command = "Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset".split()
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{int(server.stdout.readline())}"


class Toy:
    """The toy in its own process, as a user meets it."""

    def __init__(self, process, env):
        self.process, self._env = process, env
        self.window = eventually(self._find_window, 60)
        self.xdotool("windowfocus", "--sync", self.window)

    def _find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).strip()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self._env, capture_output=True, text=True, timeout=30)
        return done.stdout

    def key(self, *keys):
        self.xdotool("key", *keys)

    def move(self, x, y, *then):
        self.xdotool("mousemove", "--window", self.window, x, y, *then)

    def box(self):
        """The window's left, top, width and height."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        found = dict(line.split("=") for line in lines)
        return [int(found[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def screenshot(self):
        x, y, width, height = self.box()
        shot = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self._env["DISPLAY"])
        return np.asarray(shot, int)

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self):
        return megabytes(self.process.pid)


def megabytes(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 1e6


@contextmanager
def toy(display, *options, **variables):
    env = environment(DISPLAY=display, **variables)
    with running([*RIPPLES, *options], env=env, stderr=subprocess.PIPE, text=True) as process:
        yield Toy(process, env)
