"""Mangles scenes, pictures, dates and saved progress: `python -m tests.fuzz CASES [SEED]`.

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
from datetime import date
from io import BytesIO
from pathlib import Path

import numpy as np
from msgspec import structs
from PIL import Image, ImageDraw

from ripples.actions import Lift, Press
from ripples.errors import UserError
from ripples.frame import Frame
from ripples.opening import read_scene, revised
from ripples.scenes.catalog import built_in, daily
from ripples.scenes.checking import problems
from ripples.scenes.kinds import KINDS
from ripples.scenes.plan import Plan
from ripples.scenes.reading import parse_plan, read_plan
from ripples.scenes.warmup import build_warm
from ripples.scenes.writing import format_plan
from ripples.store.progress import NAMES, Progress
from ripples.window.workspace import read_pasted
from tests.scripts import run

MEMORY, SECONDS = 4 * 2**30, 20  # of address space; for a case, compiling included
SCENES = [
    path.read_bytes() for path in (Path(__file__).with_name("format-1.toml"), *built_in().values())
]
UNSET = {"every": 1, "holes": [[[45, 40], [50, 40], [50, 44]]], "speeds": [[0.5, 1], [0.2, 0.9]]}
PROGRESS = json.dumps({"format": 1, "stars": {"hello": 3}, "best": {"storm": 9}, "muted": True})
NUMBERS = b"0 -0.0 -1 0.01 0.1 1 4 8 20 400 999 4096 99999 -1e5 1e-320 1e308 1e999 nan inf".split()
NUMBERS += [b"9" * 19, b"9" * 400, b"0x10", b"1_0"]
SCRAPS = [b"\0", b"\xff", b"\xef\xbb\xbf", b"\r", b"\n", b'"', b"'''", b"\\ud800", b"[", b"{", b"."]
SCRAPS += [b"true", b"null", b"[]", b"{}", b"2027-01-02", "\u2028\u202e\x1b".encode()]
NUMBER = re.compile(rb"(?<![\w\"])-?\d[\d.]*")


def every_key(table, kind):
    """A scene of one thing with all its keys spelt out, so that each of them can be mangled."""
    keys = structs.asdict(kind(polygon=((30, 30), (90, 30), (60, 70))))
    given = {key: UNSET.get(key, value) for key, value in keys.items()}
    lines = (f"{key} = {json.dumps(value)}" for key, value in given.items() if value is not None)
    return "\n".join(['format = 2\n\n[water]\nmodel = "tank"\n', f"[[{table}]]", *lines]).encode()


SCENES += [every_key(table, kind) for table, kind in KINDS.items()] * 3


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
            case 6:
                data = data.replace(b"false", b"true", choose.randint(1, 3))
            case _ if numbers:
                found = choose.choice(numbers)
                data = data[: found.start()] + choose.choice(NUMBERS) + data[found.end() :]
    return data


def try_scene(folder, choose):
    (path := folder / "case.toml").write_bytes(mangled(choose.choice(SCENES), SCENES, choose))
    return try_plan("scenes", lambda: read_plan(path))


def try_pasting(_, choose):
    text = mangled(choose.choice(SCENES), SCENES, choose).decode(errors="replace")
    return try_plan("pastes", lambda: read_pasted(choose.choice(["{}", "```\n{}```"]).format(text)))


def try_grid(_, choose):
    plan, grid = parse_plan(choose.choice(SCENES).decode()), choose.choices([8, 99, 240, 999], k=2)
    return try_plan("grids", lambda: revised(plan, grid=grid))


def try_walls(folder, choose):
    size = choose.choices([1, 2, 30, 480, 3000], k=2)
    picture = Image.new(choose.choice(["1", "L", "P", "RGB", "RGBA"]), size)
    for _ in range(choose.choice([0, 3, 300])):
        corners = [(choose.uniform(0, size[0]), choose.uniform(0, size[1])) for _ in range(4)]
        ImageDraw.Draw(picture).line(corners, "white", choose.choice([1, 9, 99]))
    picture.save(file := BytesIO(), choose.choice(["PNG", "GIF", "BMP", "TIFF", "WEBP"]))
    data = bytearray(file.getvalue())
    for _ in range(choose.choice([0, 0, 1, 9])):
        data[choose.randrange(min(len(data), 200))] = choose.randrange(256)
    (path := folder / "logo").write_bytes(data)
    return try_plan("pictures", lambda: revised(Plan(), walls=path))


def try_date(_, choose):
    day = date.fromordinal(choose.choice([1, date.max.toordinal(), choose.randint(1, 3_000_000)]))
    return try_plan("dates", lambda: read_scene(daily(day)))


def try_plan(source, read):
    try:
        plan = read()
    except UserError as error:
        assert str(error).isprintable() and len(str(error)) < 600, ascii(error)
        return f"{source} refused"
    problems(plan)
    scene = run(build_warm(plan), Press(0.2, 0.3), Lift(), 3)
    frame = scene.frame()
    assert np.isfinite(frame.heights if isinstance(frame, Frame) else frame.pose.eye).all()
    scene.hud(), scene.panel()
    assert parse_plan(format_plan(plan)) == plan
    return f"{source} opened"


def try_progress(folder, choose):
    data = mangled(PROGRESS.encode(), [PROGRESS.encode()], choose)
    (folder / choose.choice(NAMES)).write_bytes(data)
    progress = Progress(folder)
    progress.win("new", 2)
    assert progress.stars["new"] == 2
    if not list(progress.news()):
        assert Progress(folder).stars == progress.stars
        return "progress files opened"
    assert data in [kept.read_bytes() for kept in folder.iterdir()]
    return "progress files kept aside"


TRIES = (
    [try_scene] * 12 + [try_progress] * 3 + [try_pasting, try_grid, try_walls, try_walls, try_date]
)


def fuzz(cases, seed):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    faulthandler.register(signal.SIGPROF, chain=True)  # says where it was, and then dies
    tally, slowest = Counter(), (0, 0)
    for case in range(seed, seed + cases):
        with tempfile.TemporaryDirectory() as folder:
            print(f"case {case}", end="\r", file=sys.stderr)
            signal.setitimer(signal.ITIMER_PROF, SECONDS)
            start = time.process_time()
            tally[TRIES[case % len(TRIES)](Path(folder), random.Random(case))] += 1
            slowest = max(slowest, (time.process_time() - start, case))
    signal.setitimer(signal.ITIMER_PROF, 0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(", ".join(f"{number} {outcome}" for outcome, number in sorted(tally.items())))
    print("The slowest took {:.1f} s (case {}), and the peak was {:.0f} MB".format(*slowest, peak))


if __name__ == "__main__":
    fuzz(*map(int, [*sys.argv[1:], 0][:2]))
