"""From launching Python to the first picture."""

import os
import subprocess
import sys
import tempfile
from functools import partial

from tests.benchmarks.timing import duration, race
from tests.desktop import RIPPLES, environment

UNTIL_FIRST_PICTURE = """
import gc, os
gc.disable()
from ripples.__main__ import start
from ripples.window.display import Display
flip = Display.flip
Display.flip = lambda display: (flip(display), os._exit(0))
start()
"""


def launch(*command, **variables):
    env = environment(DISPLAY=os.environ["DISPLAY"], **variables)
    subprocess.run(command, env=env, check=True, stdout=subprocess.DEVNULL)


def first_picture(*options, **variables):
    launch(sys.executable, "-c", UNTIL_FIRST_PICTURE, *options, **variables)


def measure():
    bare = partial(launch, sys.executable, "-m", "tests.benchmarks.bare_start")
    warm, baseline = race(first_picture, bare, calls=1, rounds=11)
    yield "Warm start", duration(warm), duration(baseline), f"{warm / baseline:.2f}× as long"

    def cold():
        with tempfile.TemporaryDirectory() as empty:
            first_picture(NUMBA_CACHE_DIR=empty, MESA_SHADER_CACHE_DIR=empty)

    yield "First start, nothing compiled", duration(*race(cold, calls=1, rounds=3)), "", ""

    with tempfile.TemporaryDirectory() as folder:
        for size in ("960x540", "3840x2160"):
            export = partial(launch, *RIPPLES, "-o", f"{folder}/pool.png", "--size", size)
            yield f"`-o pool.png --size {size}`", duration(*race(export, calls=1, rounds=3)), "", ""
