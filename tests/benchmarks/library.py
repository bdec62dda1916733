"""Running a scene from Python, beside the command line's `-o FILE.npy`."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.start import launch
from tests.benchmarks.timing import race, row
from tests.desktop import RIPPLES

SECONDS = 30
SCRIPT = f"""import sys, ripples
scene = ripples.load(sys.argv[1])
for _ in range({SECONDS} * 30):
    scene.run(1 / 30)
    scene.heights"""


def measure():
    with tempfile.TemporaryDirectory() as folder:
        options = "-o", Path(folder) / "waves.npy", "--seconds", str(SECONDS)
        for name in ("pool", "two-slits"):
            library = partial(launch, sys.executable, "-c", SCRIPT, name)
            command = partial(launch, *RIPPLES, name, *options)
            times = race(library, command, calls=1, rounds=3)
            yield row(f"{SECONDS} s of `{name}` from Python, against `-o FILE.npy`", *times)
