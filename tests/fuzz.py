"""Mangles scene files and saved progress: `python -m tests.fuzz CASES [SEED]`.

Each case must open or get a one-line message, under a cap on memory and on processor time.
"""

import faulthandler
import json
import random
import re
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

from ripples.actions import Lift, Press
from ripples.errors import UserError
from ripples.frame import Frame
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import parse_plan, read_plan
from ripples.scenes.warmup import build_warm
from ripples.scenes.writing import format_plan
from ripples.store.progress import NAMES, Progress
from tests.scripts import run

MEMORY, SECONDS = 4 * 2**30, 20  # of address space; for a case, compiling included
SCENES = [
    path.read_bytes() for path in (Path(__file__).with_name("format-1.toml"), *built_in().values())
]
PROGRESS = json.dumps({"format": 1, "stars": {"hello": 3}, "best": {"storm": 9}, "muted": True})
NUMBERS = b"0 -0.0 -1 0.01 0.1 1 4 8 20 400 999 4096 99999 -1e5 1e-320 1e308 1e999 nan inf".split()
NUMBERS += [b"9" * 19, b"9" * 400, b"0x10", b"1_0"]
SCRAPS = [b"\0", b"\xff", b"\xef\xbb\xbf", b"\r", b"\n", b'"', b"'''", b"\\ud800", b"[", b"{", b"."]
SCRAPS += [b"true", b"null", b"[]", b"{}", b"2027-01-02", "\u2028\u202e\x1b".encode()]
NUMBER = re.compile(rb"(?<![\w\"])-?\d[\d.]*")


def mangled(data, others, choose):
    for _ in range(choose.randint(1, 4)):
        lines, at = data.splitlines(keepends=True) or [b""], choose.randint(0, len(data))
        line, numbers = choose.randrange(len(lines)), list(NUMBER.finditer(data))
        match choose.randrange(12):
            case 0:
                data = data[:at] + choose.choice(SCRAPS) * choose.choice([1, 1, 50_000]) + data[at:]
            case 1:
                data = data[:at] + choose.randbytes(2) + data[at + choose.randrange(9) :]
            case 2:
                data = b"".join(lines[:line] + lines[line + choose.choice([1, 999]) :])
            case 3 | 4:  # a table from another file, once or as often as a scene may hold it
                table = choose.choice(choose.choice(others).split(b"\n\n"))
                data += (b"\n" + table + b"\n") * choose.choice([1, 1, 1, 100, 1990, 9900])
            case 5 if data.startswith(b"format"):
                grid = tuple(choose.choices([8, 9, 100, 1000, 4096], k=2))
                data = data.replace(b"[water]", b"[water]\ngrid = [%d, %d]" % grid)
            case _ if numbers:
                found = choose.choice(numbers)
                data = data[: found.start()] + choose.choice(NUMBERS) + data[found.end() :]
    return data


def try_scene(path):
    try:
        plan = read_plan(path)
    except UserError as error:
        assert str(error).isprintable() and len(str(error)) < 600, ascii(error)
        return "scenes refused"
    scene = run(build_warm(plan), Press(0.2, 0.3), Lift(), 3)
    frame = scene.frame()
    assert np.isfinite(frame.heights if isinstance(frame, Frame) else frame.pose.eye).all()
    scene.hud(), scene.panel()
    assert parse_plan(format_plan(plan)) == plan
    return "scenes opened"


def try_progress(path):
    data, progress = path.read_bytes(), Progress(path.parent)
    progress.win("new", 2)
    assert progress.stars["new"] == 2
    if not list(progress.news()):
        assert Progress(path.parent).stars == progress.stars
        return "progress files opened"
    assert data in [kept.read_bytes() for kept in path.parent.iterdir()]
    return "progress files kept aside"


def fuzz(cases, seed):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    faulthandler.register(signal.SIGPROF, chain=True)  # says where it was, and then dies
    tally, slowest = Counter(), (0, 0)
    for case in range(seed, seed + cases):
        choose, is_scene = random.Random(case), case % 4
        seeds = SCENES if is_scene else [PROGRESS.encode()]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / ("case.toml" if is_scene else choose.choice(NAMES))
            path.write_bytes(mangled(choose.choice(seeds), seeds, choose))
            print(f"case {case}", end="\r", file=sys.stderr)
            signal.setitimer(signal.ITIMER_PROF, SECONDS)
            start = time.process_time()
            tally[(try_scene if is_scene else try_progress)(path)] += 1
            slowest = max(slowest, (time.process_time() - start, case))
    signal.setitimer(signal.ITIMER_PROF, 0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(", ".join(f"{number} {outcome}" for outcome, number in sorted(tally.items())))
    print("The slowest took {:.1f} s (case {}), and the peak was {:.0f} MB".format(*slowest, peak))


if __name__ == "__main__":
    fuzz(*map(int, [*sys.argv[1:], 0][:2]))
