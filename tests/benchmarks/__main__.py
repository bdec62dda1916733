"""Times Ripples beside its baselines: `python -m tests.benchmarks [NAME ...]`. Needs Xvfb."""

import os
import sys
import tempfile
from importlib import import_module

from tests.desktop import x_server

NAMES = "solver start stalls footprint frames tank scenes scaling clips sea luck daily".split()
NAMES += ["matches", "library"]

with x_server() as display, tempfile.TemporaryDirectory() as data:
    os.environ.update(XDG_DATA_HOME=data, SDL_AUDIODRIVER="dummy")
    os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11", PYGAME_HIDE_SUPPORT_PROMPT="1")
    print("| Measure | Ripples | Baseline | Ratio |\n|---|---|---|---|")
    for name in sys.argv[1:] or NAMES:
        for row in import_module(f"tests.benchmarks.{name}").measure():
            print("|", " | ".join(row), "|", flush=True)
    if "pygame" in sys.modules:
        sys.modules["pygame"].quit()  # before its X server goes
